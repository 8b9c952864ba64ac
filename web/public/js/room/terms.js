/** A room's settings and progress in words. */

/** @import { Room, Session } from "#api" */
/** @import { Game } from "../table/game.js" */
import { number } from "../i18n.js";
import { listed } from "../table/terms.js";
import { named, t } from "./phrases.js";

/** @typedef {Session & {room: Room}} Hand a session that belongs to a room */
/** @typedef {Pick<Room, "hands" | "turn_seconds" | "bot_level">} Settings */

export const TURN_SECONDS = [10, 15, 30, 60, 120];

/**
 * @param {Session} session
 * @returns {session is Hand}
 */
export const isInRoom = (session) => session.room !== undefined;

/**
 * Whether this hand is over and its room has another to play.
 * @param {Session} session
 */
export const hasNextHand = ({ status, room }) => status === "finished" && room?.is_over === false;

/**
 * @param {Session} session
 * @param {string | undefined} playerId
 */
export const isRemoved = ({ room }, playerId) =>
  Boolean(room?.removed.some(({ player_id }) => player_id === playerId));

/** @param {number} seconds */
export const clockInWords = (seconds) =>
  seconds > 60 && seconds % 60 === 0
    ? t("room.minutes", { count: seconds / 60 })
    : t("room.seconds", { count: seconds });

/** @param {number | undefined} hands */
function lengthInWords(hands) {
  if (!hands) return t("room.terms.endless");
  return hands === 1 ? t("room.terms.one_hand") : t("room.terms.hands", { count: number(hands) });
}

/**
 * @param {Game} game
 * @param {Settings} settings
 */
export const roomTerms = (game, { hands, turn_seconds, bot_level }) =>
  listed(
    lengthInWords(hands),
    turn_seconds !== undefined && t("room.terms.clock", { time: clockInWords(turn_seconds) }),
    game.hasBots && t("terms.bots", { level: named("level", bot_level) }),
  );

/** @param {Hand} hand */
export function handInWords({ status, room: { hands, hands_played } }) {
  if (status === "cancelled") return t("table.room_over");
  const current = status === "finished" ? hands_played : hands_played + 1;
  return hands ? t("room.hand_of", { number: current, hands }) : t("room.hand", { number: current });
}

/** @param {Hand} last the last hand of a room that is over */
export function whyOver({ cancel_reason, seats, room }) {
  if (cancel_reason) return named("cancelled", cancel_reason, "");
  if (room.hands_played === room.hands) return t("room.over.played");
  return t(seats.some(({ bot, left }) => !bot && !left) ? "cancelled.room_closed" : "cancelled.abandoned");
}
