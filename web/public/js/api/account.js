/** Requests that change an account, or which one this tab uses. Those that destroy something name theirs. */

/** @import { SignIn } from "#api" */
import { randomHex } from "../random.js";
import { forget } from "../storage.js";
import { call, currentToken, dropToken, expireToken, keepToken } from "./auth.js";
import { isRefusal, send, unless } from "./http.js";

/**
 * Gives the current guest a username, keeping their chips and history.
 * @param {Record<string, string>} body
 * @param {AbortSignal} signal
 * @returns {Promise<SignIn>} with no recovery code if the first answer was lost
 */
export async function register(body, signal) {
  const answer = await call("POST", "auth/register", { body, signal });
  keepToken(answer.token);
  forget("device_secret");
  return answer;
}

/**
 * @param {Record<string, string>} body
 * @param {AbortSignal} signal
 */
export async function logIn(body, signal) {
  keepToken((await send("POST", "auth/login", { body, signal })).token);
}

/**
 * Sets a new password with a recovery code, and logs in.
 * @param {Record<string, string>} body
 * @param {AbortSignal} signal
 * @returns {Promise<SignIn>} with no recovery code if the first answer was lost
 */
export async function recover(body, signal) {
  const answer = await send("POST", "auth/recover", { body, signal }).catch((error) => {
    if (!isRefusal(error, "invalid_credentials")) throw error;
    // A try whose answer was lost has used the code up, and has set the password.
    const login = { username: body.username, password: body.new_password };
    return send("POST", "auth/login", { body: login, signal });
  });
  keepToken(answer.token);
  return answer;
}

/**
 * @param {string} player_id
 * @param {Record<string, string>} body
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export async function replaceRecoveryCode(player_id, body, signal) {
  return (await call("POST", "me/recovery-code", { query: { player_id }, body, signal })).recovery_code;
}

/**
 * @param {string} player_id
 * @param {string} provider
 * @param {AbortSignal} signal
 */
export function unlinkIdentity(player_id, provider, signal) {
  return call("DELETE", `me/identities/${encodeURIComponent(provider)}`, { query: { player_id }, signal });
}

/** @param {AbortSignal} signal */
export async function logOut(signal) {
  await send("POST", "auth/logout", { token: currentToken(), signal }).catch(unless("unauthorized"));
  dropToken();
}

/** The device secret is a guest's only way in, so this cannot be undone. */
export const abandonGuest = () => forget("device_secret");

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
