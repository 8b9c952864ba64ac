/** The ways to get a seat. Each ends at the table. */

/** @import { Session } from "#api" */
/** @import { Settings } from "../room/terms.js" */
/** @import { Allowance } from "./allowance.js" */
/** @import { Game, Request, Setup } from "./game.js" */
import { post } from "../api/auth.js";
import { longRead } from "../api/long-reads.js";
import { relabel } from "../place.js";
import { go, redraw, ROUTES } from "../routes.js";
import { dailyBar } from "./allowance.js";

/**
 * Whether a table counts for what a new one would. It keeps the terms that it was opened with.
 * @param {Game} game
 * @param {Session} session
 * @param {string | undefined} bar why a new one would be unranked
 */
function countsAlike(game, { ranked, terms }, bar) {
  if (terms?.tournament) return false;
  // A ranked attempt that is open has been used up already, so it is better than any new one.
  return terms?.unranked_because === bar || (ranked && game.chips === "none");
}

/**
 * The player's tables that are as good as the new one that they ask for. Opening another each time would use
 * up the few that a player may have.
 * @param {Game} game
 * @param {Request} wanted
 * @param {"active" | "waiting"} status
 * @param {AbortSignal} signal
 */
async function tablesLike(game, { options, fits = () => true }, status, signal) {
  /** @type {{items: Session[]}} */
  const { items } = await longRead("me/sessions", { game: game.id, status }, signal);
  /** @param {Session} session */
  const isAlike = (session) =>
    Object.entries(game.options(session)).every(([name, value]) => options[name] === value);
  return items.filter((session) => isAlike(session) && fits(session));
}

/**
 * @param {Game} game
 * @param {Request} wanted
 */
const tableRequest = (game, { options, bots }) => ({ game: game.id, [game.id]: options, bots });

/**
 * @param {Game} game
 * @param {Setup} setup
 * @param {"alone" | "match"} company
 * @param {Allowance} allowance
 * @param {AbortSignal} signal
 */
export async function sitDown(game, setup, company, allowance, signal) {
  const wanted = setup.request(company);
  // Matchmaking finds a seat that is already held by itself, and a game against bots is dealt at once.
  const mayHaveSpare = company === "alone" && !wanted.bots?.length;
  const held = mayHaveSpare ? await tablesLike(game, wanted, "active", signal) : [];
  const bar = dailyBar(game, allowance);
  const spare = held.find((session) => countsAlike(game, session, bar) && game.isUnused(session));
  const path = company === "match" ? "matchmaking" : "sessions";
  go(ROUTES.table((spare ?? (await post(path, tableRequest(game, wanted), signal))).id));
}

/**
 * @param {Game} game
 * @param {Request} wanted
 * @param {Settings} settings
 * @param {AbortSignal} signal
 */
export async function openRoom(game, wanted, settings, signal) {
  /** @param {Session} session */
  const isSpare = ({ room, seats }) =>
    seats.length === 1 &&
    room?.hands_played === 0 &&
    room.hands === settings.hands &&
    room.turn_seconds === settings.turn_seconds &&
    room.bot_level === settings.bot_level;
  const spare = (await tablesLike(game, wanted, "waiting", signal)).find(isSpare);
  go(
    ROUTES.table((spare ?? (await post("rooms", { ...tableRequest(game, wanted), ...settings }, signal))).id),
  );
}

/**
 * @param {string} invite_code
 * @param {AbortSignal} signal
 * @returns {Promise<Session>}
 */
export const takeSeat = (invite_code, signal) => post("sessions/join", { invite_code }, signal);

/**
 * Shows a table in place of the screen that led to it, to which Back then does not return.
 * @param {Session} session
 */
export function moveTo({ id }) {
  relabel(ROUTES.table(id));
  redraw();
}

/**
 * A quick match with this table's options.
 * @param {Game} game
 * @param {Session} session
 * @param {AbortSignal} signal
 * @returns {Promise<Session>}
 */
export const matchLike = (game, session, signal) =>
  post("matchmaking", { game: game.id, [game.id]: game.options(session) }, signal);

/**
 * @param {string} id the session that is over
 * @param {AbortSignal} signal
 * @returns {Promise<Session>}
 */
export const rematch = (id, signal) => post(`sessions/${id}/rematch`, {}, signal);
