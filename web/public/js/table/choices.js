/** How the player likes to play. A tab reads it once, so that no other tab changes what its buttons say. */

/** @import { GameInfo } from "#api" */
import { named } from "../i18n.js";
import { load, save } from "../storage.js";
import { segmented } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const DEFAULTS = {
  level: /** @type {import("#api").BotLevel} */ ("medium"),
  stake: 10,
  bidding: "points",
  doubling: false,
  rules: "",
  size: "4x4",
};

/** @typedef {typeof DEFAULTS} Choices */

export const choices = { ...DEFAULTS, ...load("choices") };

/**
 * Gives up a remembered choice that the server no longer offers.
 * @param {GameInfo} info
 */
export function fitChoices({ san_gong }) {
  if (san_gong) choices.rules = san_gong.rules.find((rules) => rules === choices.rules) ?? san_gong.rules[0];
}

/**
 * A choice that is remembered for the next game. Its `change` event bubbles.
 * @template {keyof Choices} K
 * @param {K} key
 * @param {Choices[K][]} values
 * @param {(value: Choices[K]) => string} [text]
 */
export function picker(key, values, text = (value) => named(key, String(value))) {
  /** @param {Choices[K]} value */
  const remember = (value) => {
    choices[key] = value;
    save("choices", { ...load("choices"), [key]: value });
  };
  /** @type {[Choices[K], string][]} */
  const options = values.map((value) => [value, text(value)]);
  const label = named("choose", key);
  return h("div", "field", label, segmented(label, options, choices[key], remember));
}

export const levelPicker = () => picker("level", ["easy", "medium", "hard"]);
