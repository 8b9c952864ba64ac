/** @import { Child } from "./dom.js" */
import { t } from "../i18n.js";
import { iconButton } from "./controls.js";
import { h } from "./dom.js";
import { beginSheet } from "./lifetime.js";
import { DOUBLE_TAP_MS } from "./tap-guard.js";

/**
 * Opens a modal sheet, which closes on Escape, on a tap outside it, and with its screen. What its buttons
 * asked for is not sent again after that.
 * @param {string} title
 * @param {Child[]} content
 */
export function sheet(title, ...content) {
  const close = iconButton("close", t("close"), () => dialog.close());
  const body = h("div", "stack", h("header", {}, h("h2", {}, title), close), content);
  const dialog = h("dialog", { class: "sheet", "aria-label": title }, body);
  const closeIfOutside = (/** @type {Event} */ event) => event.target === dialog && dialog.close();
  setTimeout(() => dialog.addEventListener("click", closeIfOutside), DOUBLE_TAP_MS);
  beginSheet(dialog);
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
  dialog.querySelector("input")?.focus();
  return dialog;
}
