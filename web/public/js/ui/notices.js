/** Messages that float above every screen. */

/** @import { Ban } from "#api" */
import { ApiError, connection } from "../api/http.js";
import { dateTime, named, t } from "../i18n.js";
import { fill, h } from "./dom.js";

const TOAST_MS = 3500;
const MINUTE_MS = 60_000;

const outage = h("div", { class: "outage", role: "status" });
const toasts = h("div", { class: "toasts", role: "alert" });
const spoken = h("div", { class: "spoken", "aria-live": "polite" });

export const notices = [outage, toasts, spoken];

connection.addEventListener("lost", () => (outage.textContent ||= t("reconnecting")));
connection.addEventListener("found", () => fill(outage));

/** @param {string} message */
export function toast(message) {
  const note = h("p", "toast", message);
  // An open dialog covers everything outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(toasts);
  fill(toasts, note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/**
 * Tells a screen reader what the others can see.
 * @param {string} message
 */
export const announce = (message) => fill(spoken, message);

/**
 * Times are shown to the minute, and a player who comes back at one must not be early.
 * @param {number} ms
 */
const minuteAfter = (ms) => dateTime(new Date(Math.ceil(ms / MINUTE_MS) * MINUTE_MS).toISOString());

/**
 * The operator's words end a line of their own, where right-to-left letters can reorder nothing of ours.
 * @param {Ban} ban
 */
export function banLines({ ends_at, message }) {
  return [
    ends_at ? t("ban.ends", { time: minuteAfter(Date.parse(ends_at)) }) : t("ban.no_end"),
    ...(message ? [t("ban.message", { message })] : []),
  ];
}

/** @param {ApiError} refusal */
function explainRefusal({ code, message, ban, retryAfterSeconds = 0 }) {
  const waitMs = 1000 * retryAfterSeconds;
  if (ban) return [t("error.banned"), ...banLines(ban)].join("\n");
  if (code === "rate_limited" && waitMs > MINUTE_MS) {
    return t("rate_limited.until", { time: minuteAfter(Date.now() + waitMs) });
  }
  return named("error", code, message);
}

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof ApiError) return explainRefusal(error);
  reportError(error);
  return t("error.internal");
}

/**
 * Shows why something failed. A request that was dropped with its screen is no failure.
 * @param {unknown} error
 * @param {(error: unknown) => string} [describe]
 */
export function complain(error, describe = explain) {
  if (!(error instanceof DOMException && error.name === "AbortError")) toast(describe(error));
}
