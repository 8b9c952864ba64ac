/**
 * This browser's own record of each deal: the commitment it was shown, and the seed it then sent. A replay
 * alone only agrees with itself. Against a receipt it shows that the deal was not chosen.
 */

/** @import { Session } from "#api" */
import { randomHex } from "../random.js";
import { load, save } from "../storage.js";

/** One for each round, in about 200 KB. */
const MOST_RECEIPTS = 1000;

/**
 * @typedef {object} Receipt
 * @property {string} session_id
 * @property {number} round
 * @property {number} seat
 * @property {string} commitment
 * @property {string} client_seed
 * @property {boolean} accepted whether the server acknowledged the action that carried the seed
 */

const all = () => load("receipts") ?? [];

/** @param {string} sessionId */
export const receiptsFor = (sessionId) => all().filter((receipt) => receipt.session_id === sessionId);

/** @param {Receipt} receipt */
export function keepReceipt(receipt) {
  const others = all().filter((old) => old.session_id !== receipt.session_id || old.round !== receipt.round);
  save("receipts", [...others, receipt].slice(-MOST_RECEIPTS));
}

/**
 * For a player who leaves before the deal, and whose seed goes with them.
 * @param {string} sessionId
 */
export function dropReceipts(sessionId) {
  const others = all().filter((receipt) => receipt.session_id !== sessionId);
  save("receipts", others);
}

/**
 * Draws a fresh seed for the session's open round and saves it before it is sent. A second try at the same
 * commitment gets the same seed, since the first may have landed.
 * @param {Session} session
 * @param {number} round
 * @returns {Receipt}
 */
export function issueReceipt({ id, seat = 0, commitment = "" }, round) {
  const earlier = receiptsFor(id).find((old) => old.commitment === commitment && old.round === round);
  const receipt = {
    session_id: id,
    round,
    commitment,
    client_seed: randomHex(),
    accepted: false,
    ...earlier,
    seat,
  };
  keepReceipt(receipt);
  return receipt;
}
