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
export function timeText(time) {
  const date = new Date(time);
  const clock = date.toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short", hourCycle: "h23" });
  // Asked for together, Chinese would put the zone between the date and the time.
  const parts = new Intl.DateTimeFormat(locale(), { timeZoneName: "short" }).formatToParts(date);
  return `${clock} ${parts.find(({ type }) => type === "timeZoneName")?.value}`;
}

/** @param {string[]} dates the server's days, which no zone may shift */
export function dayLabels(dates) {
  const { format } = new Intl.DateTimeFormat(locale(), { month: "short", day: "numeric", timeZone: "UTC" });
  return dates.map((date) => format(new Date(date)));
}

/** @param {number} share from 0 to 1 */
export const percent = (share) =>
  share.toLocaleString(locale(), { style: "percent", minimumFractionDigits: 1, maximumFractionDigits: 1 });
