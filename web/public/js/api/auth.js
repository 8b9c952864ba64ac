/** Who is playing. A visitor becomes a guest with the first request that needs a token. */

/** @import { Options } from "./http.js" */
import { t } from "../i18n.js";
import { randomHex } from "../random.js";
import { forget, load, save } from "../storage.js";
import { isRefusal, send } from "./http.js";

/** @type {Promise<string> | undefined} */
let signingIn;

/** The device secret makes this safe to repeat, and finds the same guest after a token is lost. */
async function signInAsGuest() {
  const device_secret = load("device_secret") ?? randomHex();
  save("device_secret", device_secret);
  const name = `${t("account.guest")} ${1000 + Math.floor(9000 * Math.random())}`;
  const { token } = await send("POST", "auth/guest", { body: { device_secret, name } });
  save("token", token);
  return token;
}

/**
 * Sends a request as the signed-in player.
 * @param {Parameters<typeof send>[0]} method
 * @param {string} path
 * @param {Options} [options]
 */
export async function call(method, path, options = {}) {
  const token =
    load("token") ?? (await (signingIn ??= signInAsGuest().finally(() => (signingIn = undefined))));
  try {
    return await send(method, path, { ...options, token });
  } catch (error) {
    if (isRefusal(error, "unauthorized") && load("token") === token) forget("token");
    throw error;
  }
}

/**
 * Sends a POST that seats a player, acts or moves chips. Its key makes it count once, however often it is sent.
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} [signal]
 */
export const post = (path, body, signal) => call("POST", path, { body, signal, key: randomHex() });

/**
 * Gives the current guest a username, keeping their chips and history.
 * @param {{username: string, password: string}} body
 */
export async function register(body) {
  save("token", (await call("POST", "auth/register", { body })).token);
  forget("device_secret");
}

/** @param {{username: string, password: string}} body */
export async function logIn(body) {
  save("token", (await send("POST", "auth/login", { body })).token);
}

export async function logOut() {
  await call("POST", "auth/logout");
  forget("token");
}

export async function deleteAccount() {
  await call("DELETE", "me");
  forget("token");
}
