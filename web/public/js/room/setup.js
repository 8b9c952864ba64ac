/** Opening a room for friends. */

/** @import { Game, Setup } from "../table/game.js" */
import { botLevel, Choice, levelPicker } from "../table/choices.js";
import { openRoom } from "../table/seating.js";
import { listed } from "../table/terms.js";
import { notedButton, PRIMARY } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { sheet } from "../ui/sheet.js";
import { t } from "./phrases.js";
import { clockInWords, TURN_SECONDS } from "./terms.js";

const ENDLESS = 0;

const hands = new Choice("room_hands", 6);
const turnSeconds = new Choice("room_turn_seconds", 30);

const handsInWords = (/** @type {number} */ count) => (count === ENDLESS ? t("room.endless") : String(count));

/**
 * @param {Game} game
 * @param {Pick<Setup, "request">} setup
 * @param {ReturnType<Setup["pickers"]>} [pickers] those of the game's options that are chosen only for a room
 */
export function roomSetupSheet(game, setup, pickers) {
  /** @param {AbortSignal} signal */
  const open = (signal) => {
    const settings = {
      hands: hands.value || undefined,
      turn_seconds: turnSeconds.value,
      bot_level: botLevel.value,
    };
    return openRoom(game, setup.request("friends"), settings, signal);
  };
  const start = h("div", "stack");
  const drawStart = () => {
    const terms = listed(t("room.unranked"), game.tournament.terms(setup.request("friends").options));
    fill(start, h("p", "terms muted", t("room.about")), notedButton(t("room.open"), terms, open, PRIMARY));
  };
  const options = h(
    "div",
    { class: "stack", onchange: drawStart },
    pickers,
    hands.picker(t("room.hands"), [1, 3, 6, 12, ENDLESS], handsInWords),
    turnSeconds.picker(t("room.clock"), TURN_SECONDS, clockInWords),
    game.hasBots && levelPicker(),
  );
  drawStart();
  return sheet(listed(game.words.t("game.name"), t("room")), h("div", "room-setup", options, start));
}
