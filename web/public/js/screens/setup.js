/** Choosing how to play. */

/** @import { GameInfo } from "#api" */
/** @import { Company } from "../table/seating.js" */
import { named, number, t } from "../i18n.js";
import { levelPicker, picker } from "../table/choices.js";
import { sitDown } from "../table/seating.js";
import { chosenStakes } from "../table/terms.js";
import { notedButton, PRIMARY } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { sheet } from "../ui/sheet.js";

const STAKES = [10, 50, 200, 1000];
const MEMORY_SIZES = ["4x3", "4x4", "6x4", "6x6", "8x8"];
/** @type {Company[]} */
const COMPANIES = ["alone", "match", "friends"];

export const sizePicker = () => picker("size", MEMORY_SIZES, (size) => size.replace("x", "×"));

/** @param {GameInfo} info */
function pickers({ san_gong }) {
  if (san_gong) return picker("rules", san_gong.rules, (rules) => named("sg.rules", rules));
  return [
    picker("stake", STAKES, number),
    picker("bidding", ["points", "rob"]),
    picker("doubling", [false, true]),
    levelPicker(),
  ];
}

/**
 * @param {GameInfo} info
 * @param {Company} company
 */
function startButton(info, company) {
  const start = (/** @type {AbortSignal} */ signal) => sitDown(info.game, company, signal);
  const label = company === "alone" ? named("play_alone", info.game) : t(`play.${company}`);
  return notedButton(label, chosenStakes(info, company), start, company === "alone" ? PRIMARY : undefined);
}

/**
 * The options of a game that several can play, and the three ways to start it.
 * @param {GameInfo} info
 * @param {() => void} onChange
 */
export function setupSheet(info, onChange) {
  const ways = h("div", "stack");
  const drawWays = () =>
    fill(
      ways,
      COMPANIES.map((company) => startButton(info, company)),
    );
  const options = h("div", "stack", pickers(info));
  options.addEventListener("change", drawWays);
  options.addEventListener("change", onChange);
  drawWays();
  sheet(named("game", info.game), h("div", "setup", options, ways));
}
