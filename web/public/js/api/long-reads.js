/** Replays, reviews, boards, history and the export. The server gives a player one of these at a time, so they queue here. */

/** @import { Options } from "./http.js" */
/** @import { Replay, Review } from "#api" */
import { call, currentToken, expireToken, signIn } from "./auth.js";
import { isRefusal, send } from "./http.js";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {() => Promise<any>} read */
function inTurn(read) {
  const answer = queue.then(read);
  queue = answer.catch(() => {});
  return answer;
}

/**
 * @param {string} path
 * @param {Options["query"]} query
 * @param {AbortSignal} signal
 */
export const longRead = (path, query, signal) =>
  inTurn(() => call("GET", path, { query, signal, sheddable: true }));

/**
 * All that is held on the player, as the text of a JSON file.
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export const readExport = (signal) => inTurn(() => call("GET", "me/export", { signal, isFile: true }));

/**
 * A replay needs no token. With one, it does not queue behind everyone else at the same address.
 * @param {string} id
 * @param {number | undefined} at_version
 * @param {AbortSignal} signal
 * @returns {Promise<Replay>}
 */
export function readReplay(id, at_version, signal) {
  const path = `sessions/${encodeURIComponent(id)}/replay`;
  const options = { query: { at_version }, signal, sheddable: true };
  return inTurn(() =>
    send("GET", path, { ...options, token: currentToken() }).catch((error) => {
      if (!isRefusal(error, "unauthorized", "banned")) throw error;
      return send("GET", path, options);
    }),
  );
}

/**
 * A review needs a token, so a visitor becomes a guest. A ban refuses the review, and leaves the replay up.
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<Review>}
 */
export async function readReview(id, signal) {
  await signIn();
  const options = { token: currentToken(), signal, sheddable: true };
  return inTurn(() => send("GET", `sessions/${id}/review`, options)).catch((error) => {
    if (isRefusal(error, "unauthorized")) expireToken();
    signal.throwIfAborted();
    throw error;
  });
}
