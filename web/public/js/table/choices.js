/** How the player likes to play. A tab reads it once, so that no other tab changes what its buttons say. */

/** @import { Company } from "./game.js" */
import { named, t } from "../i18n.js";
import { load, save } from "../storage.js";
import { segmented } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const MOST_IN_A_ROW = 5;

const saved = { ...load("choices") };
const keys = new Set();

/**
 * An option that is remembered for the next game.
 * @template T
 */
export class Choice {
  #key;

  /**
   * @param {string} key what it is saved under. All games share one record, so a new one starts with the game's id
   * @param {T} usual
   */
  constructor(key, usual) {
    if (keys.has(key)) throw new Error(`Two choices are saved as ${key}`);
    keys.add(key);
    this.#key = key;
    this.value = /** @type {T} */ (saved[key] ?? usual);
  }

  /**
   * Its `change` event bubbles.
   * @param {string} label
   * @param {T[]} values
   * @param {(value: T) => string} text
   */
  picker(label, values, text) {
    /** @param {T} value */
    const remember = (value) => {
      this.value = value;
      save("choices", { ...load("choices"), [this.#key]: value });
    };
    /** @type {[T, string][]} */
    const options = values.map((value) => [value, text(value)]);
    const tabs = segmented(label, options, this.value, remember);
    tabs.classList.toggle("wrapping", values.length > MOST_IN_A_ROW);
    return h("div", "field", label, tabs);
  }
}

export const BOT_LEVELS = ["easy", "medium", "hard"];

export const botLevel = new Choice("level", "medium");

export const levelPicker = () =>
  botLevel.picker(t("choose.level"), BOT_LEVELS, (level) => named("level", level));

/**
 * The `bots` of a request for a table, in a game that has them.
 * @param {Company} company
 * @param {number} seats
 * @returns {string[] | undefined}
 */
export const chosenBots = (company, seats) =>
  ({ alone: Array(seats - 1).fill(botLevel.value), friends: [], match: undefined })[company];
