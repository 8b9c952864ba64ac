/** A policy as a flat list of settings. It is read from the server's answer, so a new setting needs no code here. */

import { number } from "../../js/i18n.js";
import { h } from "../../js/ui/dom.js";
import { gameName, gameOf } from "../games.js";
import { named, optionsOf, t } from "../phrases.js";

/**
 * @typedef {number | string | boolean | number[]} Value
 * @typedef {Map<string, Value>} Settings by path, such as `grants.daily_chips`
 * @typedef {{path: string, from?: Value, to?: Value}} Change
 */

/** The groups of phrases that hold the values of the settings that are a choice. */
const CHOICES = ["who", "hints"];

/**
 * @param {object} policy or overrides
 * @returns {Settings}
 */
export function flatten(policy, prefix = "") {
  const entries = Object.entries(policy).flatMap(([name, value]) =>
    typeof value === "object" && !Array.isArray(value)
      ? [...flatten(value, `${prefix}${name}.`)]
      : [[prefix + name, value]],
  );
  return new Map(/** @type {[string, Value][]} */ (entries));
}

/** @param {Settings} settings */
export function nest(settings) {
  /** @type {Record<string, any>} */
  const nested = {};
  for (const [path, value] of settings) {
    const names = path.split(".");
    names.slice(0, -1).reduce((group, name) => (group[name] ??= {}), nested)[leafOf(path)] = value;
  }
  return nested;
}

/**
 * @param {Settings} before
 * @param {Settings} after
 * @returns {Change[]}
 */
export const changesBetween = (before, after) =>
  [...new Set([...before.keys(), ...after.keys()])]
    .map((path) => ({ path, from: before.get(path), to: after.get(path) }))
    .filter(({ from, to }) => String(from) !== String(to));

/** @param {string} path */
const leafOf = (path) => path.slice(path.lastIndexOf(".") + 1);

/** @param {string} path */
export const groupOf = (path) => (path.includes(".") ? path.split(".")[0] : "general");

/** @param {string} group */
export const groupName = (group) => named("setting_group", group, gameName(group));

/** @param {string} path a game may name its own settings, with phrases `setting.NAME` */
export function settingName(path) {
  const leaf = leafOf(path);
  return gameOf(groupOf(path))?.words.named("setting", leaf, "") || named("setting", leaf);
}

/** @param {string} path */
export const settingHint = (path) => named("setting_hint", leafOf(path), "");

/**
 * The values that a setting can have, if it is a choice.
 * @param {Value} value its present one
 * @returns {[value: string, text: string][] | undefined}
 */
export function choicesLike(value) {
  if (typeof value === "boolean") return optionsOf("switch");
  return CHOICES.map(optionsOf).find((options) => options.some(([option]) => option === value));
}

/** @param {Value | undefined} value */
export function valueText(value) {
  if (value === undefined) return t("policy.preset_value");
  if (Array.isArray(value)) return value.map(number).join(t("list_separator"));
  if (typeof value === "number") return number(value);
  return choicesLike(value)?.find(([option]) => option === String(value))?.[1] ?? String(value);
}

/** @param {Change[]} changes */
export function changeList(changes) {
  const lines = changes.map(({ path, from, to }) =>
    h(
      "li",
      {},
      h("span", "muted", `${groupName(groupOf(path))} · `),
      t("labelled", { label: settingName(path) }),
      `${valueText(from)} → `,
      h("b", {}, valueText(to)),
    ),
  );
  return h("ul", {}, lines);
}
