/** Words, numbers and dates in the player's language. */

import { en } from "./lang/en.js";
import { zh } from "./lang/zh.js";
import { load, save } from "./storage.js";

/** @typedef {keyof typeof en} Phrase */

export let language = load("language") ?? (navigator.language.startsWith("zh") ? "zh" : "en");

export function toggleLanguage() {
  language = language === "en" ? "zh" : "en";
  save("language", language);
}

export const locale = () => (language === "zh" ? "zh-CN" : "en");

/**
 * @param {Phrase} phrase
 * @param {Record<string, string | number>} [values] fills the phrase's `{placeholders}`
 */
export function t(phrase, values = {}) {
  return { en, zh }[language][phrase].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Names a value of one of the API's open enumerations, which a newer server may add to.
 * @param {string} group
 * @param {string} value
 * @param {string} [unknown] what to say for a value that has no phrase
 */
export function named(group, value, unknown = value) {
  const phrase = `${group}.${value}`;
  return phrase in en ? t(/** @type {Phrase} */ (phrase)) : unknown;
}

/** @param {number} value */
export const number = (value) => value.toLocaleString(locale());

/** @param {number} value */
export const signed = (value) => value.toLocaleString(locale(), { signDisplay: "exceptZero" });

/** @param {string} time */
export function dateTime(time) {
  const shape = /** @type {const} */ ({ month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  return new Date(time).toLocaleString(locale(), shape);
}

/**
 * @param {number} ms
 * @param {0 | 1} [decimals]
 */
export function stopwatch(ms, decimals = 0) {
  const tenths = Math.max(0, Math.floor(ms / 100));
  const seconds = Math.floor(tenths / 10);
  const whole = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return decimals ? `${whole}.${tenths % 10}` : whole;
}
