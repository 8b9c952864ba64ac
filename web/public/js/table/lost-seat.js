/**
 * A seat that is not ready in time is lost, and a Session then looks like any spectator's. So this browser
 * notes how it came by each such seat, to say what happened and to offer it again.
 */

/** @import { Session } from "#api" */
/** @import { Game } from "./game.js" */
import { ApiError } from "../api/http.js";
import { longRead } from "../api/long-reads.js";
import { t } from "../i18n.js";
import { go, redraw, ROUTES } from "../routes.js";
import { load, save } from "../storage.js";
import { button, link, notedButton, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { matchLike, moveTo, rematch, takeSeat } from "./seating.js";
import { tableTerms } from "./terms.js";

/** As many as a player may have unfinished. */
const MOST_NOTES = 20;

/**
 * @typedef {object} SeatNote
 * @property {string} session_id
 * @property {number} seat
 * @property {number} version the latest at which the seat was seen to be held
 * @property {string} [invite_code]
 * @property {string} [rematch_of]
 * @property {string} [room_id]
 */

/** @param {string} id */
const noteFor = (id) => load("seats")?.find((note) => note.session_id === id);

/**
 * The invite code of a room in which this browser has had a seat.
 * @param {string} id
 */
export const codeOfRoom = (id) =>
  load("seats")?.find((note) => note.room_id === id && note.invite_code)?.invite_code;

/** @param {string} id */
const notesBut = (id) => load("seats")?.filter((note) => note.session_id !== id) ?? [];

/** @param {string} id */
const forgetSeat = (id) => noteFor(id) && save("seats", notesBut(id));

/**
 * @param {Game} game
 * @param {Session} session
 * @param {Pick<SeatNote, "invite_code" | "rematch_of">} [way] how the seat was taken
 */
export function noteSeat(game, session, way) {
  const { id, seat, version, invite_code, room } = session;
  // A tournament's seat cannot be taken again.
  if (seat === undefined || session.terms?.tournament) return;
  // A room takes its players back at any hand.
  if (!room && !game.awaitsReady(session)) return forgetSeat(id);
  const note = {
    ...noteFor(id),
    ...way,
    ...(invite_code && { invite_code }),
    session_id: id,
    room_id: room?.id,
    seat,
    version,
  };
  save("seats", [...notesBut(id), note].slice(-MOST_NOTES));
}

/**
 * If the table has no seat for the player just now, its invitation says why and waits for one.
 * @param {Game} game
 * @param {string} invite_code
 * @param {AbortSignal} signal
 */
export async function retakeByCode(game, invite_code, signal) {
  try {
    const seated = await takeSeat(invite_code, signal);
    noteSeat(game, seated, { invite_code });
    moveTo(seated);
  } catch (error) {
    if (!(error instanceof ApiError && error.sessionId)) throw error;
    go(ROUTES.join(invite_code));
  }
}

/**
 * @param {Game} game
 * @param {Session} session
 * @param {SeatNote} note
 */
function retakeButton(game, session, { invite_code, rematch_of }) {
  const byCode = (session.status === "waiting" || session.room?.is_over === false) && invite_code;
  if (!rematch_of && !byCode && !session.ranked) return undefined;
  /** @param {AbortSignal} signal */
  const retake = async (signal) => {
    if (byCode) return retakeByCode(game, byCode, signal);
    const seated = await (rematch_of ? rematch(rematch_of, signal) : matchLike(game, session, signal));
    noteSeat(game, seated, { rematch_of });
    moveTo(seated);
  };
  return notedButton(t("seat.retake"), tableTerms(game, session), retake, PRIMARY);
}

/**
 * What to show in place of the table, if this browser had a seat there and has it no more.
 * @param {Game} game
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export async function lostSeatPanel(game, session, signal) {
  const note = session.seat === undefined && noteFor(session.id);
  if (!note) return undefined;
  /** @type {Session} */
  const { events } = await longRead(`sessions/${session.id}`, { after_version: note.version }, signal);
  const own = events.filter(({ seat }) => seat === note.seat);
  const left = own.find(({ type }) => type === "left");
  if (!left) return undefined;
  // Where chips are staked each round nobody gets ready, so a timeout is not for that.
  const timedOut =
    game.chips !== "each_round" &&
    own.some(({ type, version }) => type === "timed_out" && version === left.version);
  const watch = () => {
    forgetSeat(session.id);
    redraw();
  };
  return h(
    "section",
    "panel",
    h("h2", {}, t(timedOut ? "seat.lost" : "seat.given_up")),
    timedOut && h("p", { role: "alert" }, t("seat.not_ready")),
    retakeButton(game, session, note) ?? h("p", "muted", t("seat.no_way_back")),
    h("div", "pair", button(t("watch"), watch), link(t("lobby"), ROUTES.lobby)),
  );
}
