/** Reads values as people type and paste them. Each function gives `undefined` for a text that is no such value. */

const GROUPED = /^[+-]?\d{1,3}(,\d{3})+$/;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;

/**
 * Turns full-width forms into plain ones, and drops what cannot be seen.
 * @param {string} text
 */
const plain = (text) =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim();

/** @param {string} text */
export function wholeNumberIn(text) {
  const compact = plain(text)
    .replace(/^([+−–-])\s+/, "$1")
    .replace(/[−–]/, "-")
    .replace(/[\s'_]/g, ",");
  if (!GROUPED.test(compact) && !/^[+-]?\d+$/.test(compact)) return undefined;
  const value = Number(compact.replaceAll(",", ""));
  return Number.isSafeInteger(value) ? value : undefined;
}

/**
 * A comma separates two numbers, unless it groups the thousands of one.
 * @param {string} text
 */
export function wholeNumbersIn(text) {
  const parts = plain(text)
    .split(/,?[\s;、]+/)
    .flatMap((part) => (GROUPED.test(part) ? part : part.split(",")));
  const values = parts.filter(Boolean).map(wholeNumberIn);
  return values.every((value) => value !== undefined) ? values : undefined;
}

/** @param {string} text an id, or a link that holds one */
export const idIn = (text) => plain(text).match(UUID)?.[0].toLowerCase();

/** @param {string} text a key, perhaps with the quotes or the scheme that it was copied with */
export function keyIn(text) {
  const unwrapped = plain(text)
    .replace(/^Bearer\s+/i, "")
    .replace(/^["'“](.*)["'”]$/, "$1");
  const key = unwrapped.match(/\bcrk_[\w-]+/)?.[0] ?? unwrapped;
  return /^[ -~]+$/.test(key) ? key : undefined;
}

/** @param {string} text one word to a line, or with commas between them */
export const wordsIn = (text) => [
  ...new Set(
    text
      .split(/[\r\n\t,，、;；]/)
      .map((word) => word.trim())
      .filter(Boolean),
  ),
];
