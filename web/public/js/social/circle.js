/** The people whom a player knows, and their own preferences, as the server holds them. */

/** @import { Acquaintance, Preferences, RecentPlayer } from "#api" */
import { call } from "../api/auth.js";
import { longRead } from "../api/long-reads.js";

export const LONGEST_PAGE = 100;

/** @typedef {{player_id: string, name: string, avatar?: string}} Person */

/**
 * @typedef {object} Circle
 * @property {Acquaintance[]} friendly friends, and requests either way
 * @property {Acquaintance[]} blocked
 * @property {Acquaintance[]} muted
 * @property {RecentPlayer[]} recent
 */

/**
 * The server bounds each of these lists, so it is read whole.
 * @param {"friends" | "blocks" | "mutes" | "recent-players"} list
 * @param {AbortSignal} signal
 * @param {string} [status]
 * @returns {Promise<any[]>}
 */
export async function readPeople(list, signal, status) {
  const people = [];
  /** @type {string | undefined} */
  let cursor;
  do {
    const page = await longRead(`me/${list}`, { status, cursor, limit: LONGEST_PAGE }, signal);
    people.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor);
  return people;
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Circle>}
 */
export async function readCircle(signal) {
  const lists = /** @type {const} */ (["friends", "blocks", "mutes", "recent-players"]);
  const [friendly, blocked, muted, recent] = await Promise.all(lists.map((list) => readPeople(list, signal)));
  return { friendly, blocked, muted, recent };
}

/**
 * @param {Circle} circle
 * @param {string} playerId
 * @returns {{status: string, isMuted: boolean}} `status` is the API's, or else `met` or `stranger`
 */
export function standingIn({ friendly, blocked, muted, recent }, playerId) {
  const isThem = (/** @type {Person} */ { player_id }) => player_id === playerId;
  const status = [...blocked, ...friendly].find(isThem)?.status ?? (recent.some(isThem) ? "met" : "stranger");
  return { status, isMuted: muted.some(isThem) };
}

/**
 * @param {"friends" | "blocks" | "mutes"} list
 * @param {string} playerId
 * @param {boolean} isListed
 * @param {AbortSignal} signal
 * @returns {Promise<Acquaintance>} empty for someone taken off the list
 */
export const setListed = (list, playerId, isListed, signal) =>
  call(isListed ? "PUT" : "DELETE", `me/${list}/${playerId}`, { signal });

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Preferences>}
 */
export const readPreferences = (signal) => call("GET", "me/preferences", { signal });

/**
 * The server replaces all preferences at once, and another tab may have changed the rest.
 * @param {Partial<Preferences>} change
 * @param {AbortSignal} signal
 */
export async function prefer(change, signal) {
  const body = { ...(await readPreferences(signal)), ...change };
  await call("PUT", "me/preferences", { body, signal });
}
