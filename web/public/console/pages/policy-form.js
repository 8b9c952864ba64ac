/** The form that edits the policy's overrides. */

/** @import { PolicyInForce } from "#api" */
/** @import { Settings, Value } from "./policy-settings.js" */
import { redraw } from "../../js/routes.js";
import { button } from "../../js/ui/controls.js";
import { fill, h } from "../../js/ui/dom.js";
import { read, write } from "../api.js";
import { explanation, Mistake } from "../errors.js";
import { may } from "../key.js";
import { t } from "../phrases.js";
import { wholeNumberIn, wholeNumbersIn } from "../typed.js";
import { begin } from "../ui/action.js";
import { select } from "../ui/fields.js";
import { aside } from "../ui/parts.js";
import { table } from "../ui/table.js";
import {
  changeList,
  changesBetween,
  choicesLike,
  flatten,
  groupName,
  groupOf,
  nest,
  settingHint,
  settingName,
  valueText,
} from "./policy-settings.js";

/** @type {Map<string, string>} What was typed and not yet saved, by path. It outlasts a redraw. */
const draft = new Map();

addEventListener("beforeunload", (event) => draft.size > 0 && event.preventDefault());

/** @param {Value | undefined} override */
const asTyped = (override) => (Array.isArray(override) ? override.join(", ") : String(override ?? ""));

/**
 * @param {string} text
 * @param {Value} like
 */
function parse(text, like) {
  if (Array.isArray(like)) return wholeNumbersIn(text);
  if (typeof like === "number") return wholeNumberIn(text);
  return typeof like === "boolean" ? text === "true" : text;
}

/**
 * The overrides with the draft on top.
 * @param {PolicyInForce} base
 */
function edited(base) {
  const overrides = flatten(base.overrides);
  for (const [path, like] of flatten(base.policy)) {
    const text = draft.get(path);
    if (text === "") overrides.delete(path);
    if (!text) continue;
    const value = parse(text, like);
    if (value === undefined) {
      document.getElementById(path)?.focus();
      throw new Mistake(
        t("mistake", {
          label: settingName(path),
          why: t(Array.isArray(like) ? "mistake.numbers" : "mistake.number"),
        }),
      );
    }
    overrides.set(path, value);
  }
  return overrides;
}

/**
 * A PUT replaces all overrides, so it is sent only if they are still those that the form was drawn from.
 * @param {PolicyInForce} base
 * @param {Settings} overrides
 */
async function save(base, overrides) {
  /** @type {PolicyInForce} */
  const latest = await read("policy");
  const theirs = flatten(latest.overrides);
  if (changesBetween(theirs, overrides).length === 0) return draft.clear();
  if (latest.version !== base.version) {
    return h(
      "div",
      "stack",
      h("p", { class: "note", role: "alert" }, t("policy.conflict")),
      changeList(changesBetween(flatten(base.overrides), theirs)),
    );
  }
  /** @type {PolicyInForce} */
  const saved = await write("PUT", "policy", { body: nest(overrides) });
  draft.clear();
  if (saved.version > base.version + 1) return h("p", { class: "note", role: "alert" }, t("policy.crossed"));
}

/** @param {PolicyInForce} base */
function review(base) {
  const overrides = edited(base);
  const changes = changesBetween(flatten(base.overrides), overrides);
  if (changes.length === 0) throw new Mistake(t("policy.unchanged"));
  begin({
    label: t("policy.save"),
    effect: t("policy.save_effect"),
    scope: "economy",
    target: () => changeList(changes),
    send: () => save(base, overrides),
  });
}

/**
 * @param {string} path
 * @param {Value} inForce
 * @param {Value | undefined} override
 */
function control(path, inForce, override) {
  const choices = choicesLike(inForce);
  const value = draft.get(path) ?? asTyped(override);
  const attributes = { id: path, disabled: !may("economy") };
  const element = choices
    ? select([["", t("policy.preset_value")], ...choices], value, attributes)
    : h("input", { ...attributes, value, placeholder: t("policy.preset_value"), autocomplete: "off" });
  const note = () => {
    const text = element.value.trim();
    if (text === asTyped(override)) draft.delete(path);
    else draft.set(path, text);
    element.classList.toggle("edited", draft.has(path));
  };
  element.addEventListener("input", note);
  if (draft.has(path)) note();
  return element;
}

/** @param {PolicyInForce} base */
export function policyForm(base) {
  const overrides = flatten(base.overrides);
  const settings = [...flatten(base.policy)];
  const groups = [...new Set(["general", ...settings.map(([path]) => groupOf(path))])].map((group) =>
    table(
      settings.filter(([path]) => groupOf(path) === group),
      [
        [
          groupName(group),
          ([path]) => [h("label", { for: path }, settingName(path)), aside(settingHint(path))],
          "prose",
        ],
        [t("policy.in_force"), ([, value]) => h("b", {}, valueText(value))],
        [t("policy.override"), ([path, value]) => control(path, value, overrides.get(path))],
      ],
    ),
  );
  const refusal = h("div", { class: "refusal", role: "alert" });
  const discard = button(t("policy.discard"), () => {
    draft.clear();
    redraw();
  });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    fill(refusal);
    try {
      review(base);
    } catch (error) {
      fill(refusal, explanation(error));
    }
  }
  const footer = h(
    "footer",
    "box",
    refusal,
    discard,
    h("button", "button solid primary", t("policy.review")),
  );
  return h("form", { class: "stack settings", onsubmit }, groups, may("economy") && footer);
}
