/** The ways to get a seat. Each ends at the table. */

/** @import { Session } from "#api" */
/** @import { Allowance } from "./allowance.js" */
/** @import { Company, Game, Setup } from "./game.js" */
import { post } from "../api/auth.js";
import { longRead } from "../api/long-reads.js";
import { go, ROUTES } from "../routes.js";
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
 * A table of the player's that is as good as the new one that they ask for. Opening another each time would
 * use up the few that a player may have.
 * @param {Game} game
 * @param {ReturnType<Setup["request"]>} wanted
 * @param {Company} company
 * @param {Allowance} allowance
 * @param {AbortSignal} signal
 */
async function spareTable(game, { options, bots, fits = () => true }, company, allowance, signal) {
  // Matchmaking finds a seat that is already held by itself, and a game against bots is dealt at once.
  if (company === "match" || bots?.length) return undefined;
  const query = { game: game.id, status: company === "alone" ? "active" : "waiting" };
  /** @type {{items: Session[]}} */
  const { items } = await longRead("me/sessions", query, signal);
  /** @param {Session} session */
  const isAlike = (session) =>
    Object.entries(game.options(session)).every(([name, value]) => options[name] === value);
  const bar = company === "alone" ? dailyBar(game, allowance) : undefined;
  return items
    .filter((session) => isAlike(session) && fits(session) && countsAlike(game, session, bar))
    .find((session) =>
      company === "alone" ? game.isUnused(session) : session.invite_code && session.seats.length === 1,
    );
}

/**
 * @param {Game} game
 * @param {Setup} setup
 * @param {Company} company
 * @param {Allowance} allowance
 * @param {AbortSignal} signal
 */
export async function sitDown(game, setup, company, allowance, signal) {
  const wanted = setup.request(company);
  const path = company === "match" ? "matchmaking" : "sessions";
  const body = { game: game.id, [game.id]: wanted.options, bots: wanted.bots };
  const session =
    (await spareTable(game, wanted, company, allowance, signal)) ?? (await post(path, body, signal));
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
