/** Messages that float above every screen. */

import { ApiError, connection } from "../api/http.js";
import { named, t } from "../i18n.js";
import { fill, h } from "./dom.js";

const TOAST_MS = 3500;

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

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof ApiError) return named("error", error.code, error.message);
  reportError(error);
  return t("error.internal");
}

/**
 * Shows why something failed. A request that was dropped with its screen is no failure.
 * @param {unknown} error
 */
export function complain(error) {
  if (!(error instanceof DOMException && error.name === "AbortError")) toast(explain(error));
}
