/** Requests that change an account, or which one this tab uses. Those that destroy something name theirs. */

import { randomHex } from "../random.js";
import { forget } from "../storage.js";
import { call, currentToken, dropToken, expireToken, keepToken, signIn } from "./auth.js";
import { isRefusal, send, unless } from "./http.js";

/**
 * Gives the current guest a username, keeping their chips and history.
 * @param {Record<string, string>} body
 * @param {AbortSignal} signal
 */
export async function register(body, signal) {
  keepToken((await call("POST", "auth/register", { body, signal })).token);
  forget("device_secret");
}

/**
 * @param {Record<string, string>} body
 * @param {AbortSignal} signal
 */
export async function logIn(body, signal) {
  keepToken((await send("POST", "auth/login", { body, signal })).token);
}

/** @param {AbortSignal} signal */
export async function logOut(signal) {
  await send("POST", "auth/logout", { token: currentToken(), signal }).catch(unless("unauthorized"));
  dropToken();
}

/**
 * The device secret of a banned guest would only lead back to the ban, so it goes too.
 * @param {AbortSignal} signal
 */
export async function logOutOfBan(signal) {
  await logOut(signal);
  await signIn().catch(unless("banned"));
  if (!currentToken()) forget("device_secret");
}

/**
 * @param {string} player_id
 * @param {Record<string, string>} body
 * @param {AbortSignal} signal
 */
export function changePassword(player_id, body, signal) {
  return call("PUT", "me/password", { query: { player_id }, body, signal, key: randomHex() });
}

/**
 * @param {string} player_id
 * @param {AbortSignal} signal
 */
export async function deleteAccount(player_id, signal) {
  try {
    await send("DELETE", "me", { query: { player_id }, token: currentToken(), signal });
  } catch (error) {
    if (!isRefusal(error, "unauthorized")) throw error;
    // After a lost answer the token has gone with the account. Only the profile tells that from a sign-out.
    if (await send("GET", `players/${player_id}`, { signal }).catch(unless("not_found"))) {
      expireToken();
      throw error;
    }
  }
  dropToken();
}
