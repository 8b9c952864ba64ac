import { toHex } from "./fair/sha256.js";

/**
 * 128 random bits as 32 hex digits, for keys, seeds and secrets. Unlike `crypto.randomUUID`, this also
 * works on a page served over plain HTTP.
 */
export function randomHex() {
  return toHex(crypto.getRandomValues(new Uint8Array(16)));
}
