/** The ways from one hand of a room to a seat at another. */

/** @import { Game } from "../table/game.js" */
/** @import { Hand } from "./terms.js" */
import { isRefusal, unless } from "../api/http.js";
import { go, ROUTES } from "../routes.js";
import { LiveSession } from "../table/live-session.js";
import { codeOfRoom, noteSeat, retakeByCode } from "../table/lost-seat.js";
import { moveTo, rematch } from "../table/seating.js";
import { button, notedButton, PRIMARY } from "../ui/controls.js";
import { t } from "./phrases.js";
import { roomTerms } from "./terms.js";

/** Each of these means that the room has moved on since the button was drawn. Its screen says how. */
const STALE = ["session_over", "not_eligible", "table_full", "wrong_phase"];

/**
 * Takes the player's seat at the room's latest hand. Asking for it says that they are ready.
 * @param {Game} game
 * @param {Hand} finished
 * @param {AbortSignal} signal
 */
export async function playNextHand(game, finished, signal) {
  try {
    const next = await rematch(finished.id, signal);
    noteSeat(game, next, { rematch_of: finished.id });
    if (next.allowed.includes("ready")) {
      await new LiveSession(game, next, signal).actWithSeed({ type: "ready" }).catch(unless("wrong_phase"));
    }
    moveTo(next);
  } catch (error) {
    if (isRefusal(error, ...STALE)) go(ROUTES.room(finished.room.id));
    throw error;
  }
}

/**
 * For someone who has had a seat in the room, in this browser.
 * @param {Game} game
 * @param {Hand} hand
 */
export function returnButton(game, hand) {
  const code = hand.invite_code ?? codeOfRoom(hand.room.id);
  return code && button(t("seat.retake"), (signal) => retakeByCode(game, code, signal), PRIMARY);
}

/**
 * After the last hand, a rematch is a new room with the same settings.
 * @param {Game} game
 * @param {Hand} last
 */
export function newRoomButton(game, last) {
  /** @param {AbortSignal} signal */
  const again = async (signal) => {
    const next = await rematch(last.id, signal);
    noteSeat(game, next, { rematch_of: last.id });
    go(ROUTES.table(next.id));
  };
  const terms = roomTerms(game, last.room);
  return notedButton(t(last.rematch_id ? "rematch.join" : "rematch"), terms, again, PRIMARY);
}
