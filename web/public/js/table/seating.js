/** The ways to get a seat. Each ends at the table. */

/** @import { Session } from "#api" */
/** @import { Company, Game, Setup } from "./game.js" */
import { post } from "../api/auth.js";
import { longRead } from "../api/long-reads.js";
import { go, ROUTES } from "../routes.js";

/**
 * A table of the player's that is as good as the new one that they ask for. Opening another each time would
 * use up the few that a player may have.
 * @param {Game} game
 * @param {ReturnType<Setup["request"]>} wanted
 * @param {Company} company
 * @param {AbortSignal} signal
 */
async function spareTable(game, { options, bots }, company, signal) {
  // Matchmaking finds a seat that is already held by itself, and a game against bots is dealt at once.
  if (company === "match" || bots?.length) return undefined;
  const query = { game: game.id, status: company === "alone" ? "active" : "waiting" };
  /** @type {{items: Session[]}} */
  const { items } = await longRead("me/sessions", query, signal);
  /** @param {Session} session */
  const isAlike = (session) =>
    Object.entries(game.options(session)).every(([name, value]) => options[name] === value);
  return items
    .filter(isAlike)
    .find((session) =>
      company === "alone" ? game.isUnused(session) : session.invite_code && session.seats.length === 1,
    );
}

/**
 * @param {Game} game
 * @param {Setup} setup
 * @param {Company} company
 * @param {AbortSignal} signal
 */
export async function sitDown(game, setup, company, signal) {
  const wanted = setup.request(company);
  const path = company === "match" ? "matchmaking" : "sessions";
  const body = { game: game.id, [game.id]: wanted.options, bots: wanted.bots };
  const session = (await spareTable(game, wanted, company, signal)) ?? (await post(path, body, signal));
  go(ROUTES.table(session.id));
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
