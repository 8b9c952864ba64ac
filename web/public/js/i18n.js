/** Words, numbers and dates in the player's language. */

import { en } from "./lang/en.js";
import { zh } from "./lang/zh.js";
import { load, save } from "./storage.js";

/** @typedef {keyof typeof en} Phrase */

/**
 * @template {string} P
 * @typedef {object} Words
 * @property {Record<"en" | "zh", Record<string, string>>} phrases
 * @property {(phrase: P | Phrase, values?: Record<string, string | number>) => string} t says a phrase, with
 *   `values` in its `{placeholders}`
 * @property {(group: string, value: string, unknown?: string) => string} named names a value of one of the
 *   API's open enumerations, which a newer server may add to. `unknown` stands in if there is no phrase
 */

/** @type {"en" | "zh" | undefined} */
let chosen;

export const language = () =>
  (chosen ??= load("language") ?? (navigator.language.startsWith("zh") ? "zh" : "en"));

export function toggleLanguage() {
  chosen = language() === "en" ? "zh" : "en";
  save("language", chosen);
}

export const locale = () => (language() === "zh" ? "zh-CN" : "en");

/**
 * A game's own phrases, on top of those that all share. Both languages must have the same ones.
 * @template {string} P
 * @param {{en: Record<P, string>, zh: Record<NoInfer<P>, string>}} own
 * @returns {Words<P>}
 */
export function phrasebook(own) {
  /** @type {Words<P>["phrases"]} */
  const phrases = { en: { ...en, ...own.en }, zh: { ...zh, ...own.zh } };
  return {
    phrases,
    t: (phrase, values = {}) =>
      phrases[language()][phrase].replace(/\{(\w+)\}/g, (_, name) => String(values[name])),
    named: (group, value, unknown = value) => phrases[language()][`${group}.${value}`] ?? unknown,
  };
}

/** @type {Words<never>} */
const shared = phrasebook({ en: {}, zh: {} });

export const { t, named } = shared;

/** @param {number} value */
export const number = (value) => value.toLocaleString(locale());

/** @param {number} value */
export const signed = (value) => value.toLocaleString(locale(), { signDisplay: "exceptZero" });

/** @param {string} time */
export function dateTime(time) {
  const shape = /** @type {const} */ ({ month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(locale(), { ...shape, year });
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
