/** Playing by keyboard. */

import { recoverFocus } from "./dom.js";

/**
 * Moves the focus among a container's buttons with the arrow keys, and leaves only one in the tab order.
 * @param {HTMLElement} container
 * @param {() => number} columns how many buttons make a row
 */
export function arrowKeys(container, columns) {
  const buttons = () => [...container.querySelectorAll("button")];
  container.addEventListener("focusin", ({ target }) => {
    for (const button of buttons()) button.tabIndex = button === target ? 0 : -1;
  });
  container.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns(), ArrowDown: columns() }[event.key];
    if (!step) return;
    event.preventDefault();
    const all = buttons();
    all[all.findIndex((button) => button === event.target) + step]?.focus();
  });
}

/**
 * Makes a letter press the button under `root` that names it in `aria-keyshortcuts`. On a table that has
 * just opened nothing has the focus, so a shortcut or an arrow gives it to the cards, or else the main button.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function shortcutKeys(root, signal) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (document.querySelector("dialog[open]")) return;
    const shortcut = [...root.querySelectorAll("button")]
      .filter((button) => !button.closest("[inert]"))
      .find((button) => button.getAttribute("aria-keyshortcuts") === event.key.toUpperCase());
    shortcut?.click();
    if (!shortcut && !event.key.startsWith("Arrow")) return;
    recoverFocus(root, "[tabindex='0']");
    recoverFocus(root, ".primary:enabled");
  };
  document.addEventListener("keydown", press, { signal });
}
