/** Pieces that every game's table uses. */

import { stopwatch } from "../i18n.js";
import { msUntil } from "../time.js";
import { classes, h } from "../ui/dom.js";

const HURRY_SECONDS = 5;

/** @param {HTMLElement} clock */
export function tickCountdown(clock) {
  const seconds = Math.max(0, Math.ceil(msUntil(clock.dataset.deadline ?? "") / 1000));
  clock.textContent = seconds > 60 ? stopwatch(1000 * seconds) : String(seconds);
  clock.classList.toggle("hurry", seconds <= HURRY_SECONDS);
}

/**
 * Seconds to a deadline. The table's screen keeps it ticking.
 * @param {string | undefined} deadline
 */
export function countdown(deadline) {
  if (!deadline) return undefined;
  const clock = h("span", { class: "countdown", role: "timer", "data-deadline": deadline });
  tickCountdown(clock);
  return clock;
}

/**
 * @param {string} text
 * @param {string} [tone]
 */
export const tag = (text, tone) => h("span", classes("tag", tone), text);
