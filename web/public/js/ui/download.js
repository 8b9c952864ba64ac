import { h } from "./dom.js";

/** Safari reads the file only once the player has agreed to the download. */
const KEEP_MS = 300_000;

/**
 * Hands text to the browser as a download. A plain link would not carry the player's token.
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
export function saveFile(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
