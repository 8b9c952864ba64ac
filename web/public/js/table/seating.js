/** The ways to get a seat. Each ends at the table. */

/** @import { Session } from "#api" */
import { post } from "../api/auth.js";
import { longRead } from "../api/long-reads.js";
import { go, ROUTES } from "../routes.js";
import { choices } from "./choices.js";

/** @typedef {"alone" | "match" | "friends"} Company */

const SHARED_SAN_GONG_SEATS = 6;

/**
 * @param {string} game
 * @param {Company} company
 */
function request(game, company) {
  const { level, stake, bidding, doubling, rules, size } = choices;
  if (game === "dou_dizhu") {
    const bots = { alone: [level, level], friends: [], match: undefined }[company];
    return { game, dou_dizhu: { stake, bidding, doubling }, bots };
  }
  if (game === "san_gong") {
    return { game, san_gong: { rules, seats: company === "alone" ? 1 : SHARED_SAN_GONG_SEATS } };
  }
  const [rows, cols] = size.split("x").map(Number);
  return { game, memory: { rows, cols } };
}

/**
 * The request for a table with this one's options.
 * @param {Session} session
 */
function requestLike({ game, dou_dizhu, san_gong, memory, seat_count }) {
  return {
    game,
    dou_dizhu: dou_dizhu && {
      stake: dou_dizhu.stake,
      bidding: dou_dizhu.bidding,
      doubling: dou_dizhu.doubling,
    },
    san_gong: san_gong && { rules: san_gong.rules, seats: seat_count },
    memory: memory && { rows: memory.rows, cols: memory.cols },
  };
}

/**
 * A table of the player's that is as good as the new one that they ask for. Opening another each time would
 * use up the few that a player may have.
 * @param {ReturnType<typeof request>} wanted
 * @param {Company} company
 * @param {AbortSignal} signal
 */
async function spareTable(wanted, company, signal) {
  // Matchmaking finds a seat that is already held by itself, and a game against bots is dealt at once.
  if (company === "match" || wanted.bots?.length) return undefined;
  const query = { game: wanted.game, status: company === "alone" ? "active" : "waiting" };
  /** @type {{items: Session[]}} */
  const { items } = await longRead("me/sessions", query, signal);
  const options = JSON.stringify({ ...wanted, bots: undefined });
  return items
    .filter((session) => JSON.stringify(requestLike(session)) === options)
    .find(({ invite_code, seats, memory }) =>
      company === "alone" ? !memory?.moves : invite_code && seats.length === 1,
    );
}

/**
 * @param {string} game
 * @param {Company} company
 * @param {AbortSignal} signal
 */
export async function sitDown(game, company, signal) {
  const wanted = request(game, company);
  const path = company === "match" ? "matchmaking" : "sessions";
  const session = (await spareTable(wanted, company, signal)) ?? (await post(path, wanted, signal));
  go(ROUTES.table(session.id));
}

/**
 * A quick match with this table's options.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @returns {Promise<Session>}
 */
export const matchLike = (session, signal) => post("matchmaking", requestLike(session), signal);

/**
 * @param {string} id the session that is over
 * @param {AbortSignal} signal
 * @returns {Promise<Session>}
 */
export const rematch = (id, signal) => post(`sessions/${id}/rematch`, {}, signal);
