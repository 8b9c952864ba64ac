/** The console's phrases on top of the player client's, and times in words. */

import { locale, phrasebook } from "../js/i18n.js";
import { en } from "./lang/en.js";
import { zh } from "./lang/zh.js";

export const { t, named } = phrasebook({ en, zh });

/**
 * The values of one of the API's enumerations that have a phrase here, each with its name.
 * @param {string} group
 * @returns {[value: string, text: string][]}
 */
export function optionsOf(group) {
  const prefix = `${group}.`;
  const values = Object.keys(en).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  return values.map((value) => [value, named(group, value)]);
}

/**
 * In the browser's zone, which it names.
 * @param {string} time
 */
export const timeText = (time) =>
  new Date(time).toLocaleString(locale(), {
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
    timeZoneName: "short",
  });

/** @param {string} date one of the server's days, which no zone may shift */
export const dayText = (date) =>
  new Date(date).toLocaleDateString(locale(), { month: "short", day: "numeric", timeZone: "UTC" });

/** @param {number} share from 0 to 1 */
export const percent = (share) =>
  share.toLocaleString(locale(), { style: "percent", maximumFractionDigits: 1 });
