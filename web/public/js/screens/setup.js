/** Choosing how to play. */

/** @import { Allowance } from "../table/allowance.js" */
/** @import { Company, Game, Setup, SharedSetup } from "../table/game.js" */
import { t } from "../i18n.js";
import { roomSetupSheet } from "../room/setup.js";
import { levelPicker } from "../table/choices.js";
import { sitDown } from "../table/seating.js";
import { notedButton, PRIMARY } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { sheet } from "../ui/sheet.js";

/** @type {Company[]} */
const COMPANIES = ["alone", "match", "friends"];

/**
 * The options of a game that several can play, and the three ways to start it.
 * @param {Game} game
 * @param {Setup & {together: SharedSetup}} setup
 * @param {Allowance} allowance
 * @param {() => void} onChange
 */
export function setupSheet(game, setup, allowance, onChange) {
  /** @param {Company} company */
  function startButton(company) {
    /** @param {AbortSignal} signal */
    const start = (signal) => {
      if (company !== "friends") return sitDown(game, setup, company, allowance, signal);
      dialog.close();
      // The bots' level can be changed there too.
      roomSetupSheet(game, setup).addEventListener("change", onChange);
    };
    const isAlone = company === "alone";
    const label = t(isAlone && game.hasBots ? "play.bots" : `play.${company}`);
    return notedButton(label, setup.together.stakes(company), start, isAlone ? PRIMARY : undefined);
  }

  const ways = h("div", "stack");
  const drawWays = () => fill(ways, COMPANIES.map(startButton));
  const options = h("div", "stack", setup.pickers(), game.hasBots && levelPicker());
  options.addEventListener("change", drawWays);
  options.addEventListener("change", onChange);
  drawWays();
  const dialog = sheet(game.words.t("game.name"), h("div", "setup", options, ways));
}
