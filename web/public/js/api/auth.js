/**
 * Who is playing. A tab keeps its token until that stops working, whoever logs in on another, so a request
 * is always made as the player on the screen.
 */

/** @import { Options } from "./http.js" */
import { t } from "../i18n.js";
import { randomHex } from "../random.js";
import { forget, load, save } from "../storage.js";
import { isRefusal, send } from "./http.js";

/** Fires `expired` when the server no longer knows this tab's token, and `banned` with the refusal as `detail`. */
export const identity = new EventTarget();

/** @type {string | undefined} */
let token;
/** @type {Promise<void> | undefined} */
let signingIn;

export const currentToken = () => (token ??= load("token"));

/** @param {string} issued */
export function keepToken(issued) {
  token = issued;
  save("token", issued);
}

export function dropToken() {
  if (load("token") === token) forget("token");
  token = undefined;
}

export function expireToken() {
  dropToken();
  identity.dispatchEvent(new Event("expired"));
}

/** The device secret makes this safe to repeat, and finds the same guest after a token is lost. */
async function signInAsGuest() {
  const device_secret = load("device_secret") ?? randomHex();
  save("device_secret", device_secret);
  const name = `${t("account.guest")} ${1000 + Math.floor(9000 * Math.random())}`;
  const answer = await send("POST", "auth/guest", { body: { device_secret, name } }).catch((error) => {
    if (!isRefusal(error, "name_not_allowed")) throw error;
    // The operator's list of words may catch our name. The server then picks one.
    return send("POST", "auth/guest", { body: { device_secret } });
  });
  keepToken(answer.token);
}

/** Makes a visitor a guest. This comes before a screen is drawn, and never as part of an action. */
export async function signIn() {
  if (!currentToken()) await (signingIn ??= signInAsGuest().finally(() => (signingIn = undefined)));
}

/**
 * Sends a request as this tab's player.
 * @param {Parameters<typeof send>[0]} method
 * @param {string} path
 * @param {Options} [options]
 */
export async function call(method, path, options = {}) {
  const sent = token;
  try {
    return await send(method, path, { ...options, token: sent });
  } catch (error) {
    if (isRefusal(error, "unauthorized") && sent && sent === token) expireToken();
    if (isRefusal(error, "banned") && sent === token) {
      identity.dispatchEvent(new CustomEvent("banned", { detail: error }));
      // The ban's screen has taken over, so whoever asked has nothing more to say.
      options.signal?.throwIfAborted();
    }
    throw error;
  }
}

/**
 * Sends a POST that seats a player, acts or moves chips. Its key makes it count once, however often it is sent.
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} signal
 */
export const post = (path, body, signal) => call("POST", path, { body, signal, key: randomHex() });
