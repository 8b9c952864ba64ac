/** What this browser remembers. Every tab shares it, so it is read afresh each time. */

/**
 * @typedef {object} Saved
 * @property {string} token
 * @property {string} device_secret
 * @property {"en" | "zh"} language
 * @property {boolean} muted
 * @property {Record<string, unknown>} choices
 * @property {import("./fair/receipts.js").Receipt[]} receipts
 * @property {import("./table/lost-seat.js").SeatNote[]} seats
 * @property {number} invitation_declined_at
 */

const PREFIX = "cardroom.";

/**
 * @template {keyof Saved} K
 * @param {K} key
 * @returns {Saved[K] | undefined}
 */
export function load(key) {
  const text = localStorage.getItem(PREFIX + key);
  return text === null ? undefined : JSON.parse(text);
}

/**
 * @template {keyof Saved} K
 * @param {K} key
 * @param {Saved[K]} value
 */
export function save(key, value) {
  localStorage.setItem(PREFIX + key, JSON.stringify(value));
}

/** @param {keyof Saved} key */
export function forget(key) {
  localStorage.removeItem(PREFIX + key);
}
