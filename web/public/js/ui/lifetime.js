/** A request lives no longer than the sheet or the screen on which the player asked for it. */

let screen = new AbortController();

/** @type {WeakMap<Element, AbortSignal>} */
const sheets = new WeakMap();

/** Ends the screen on show, and gives the signal that will end the next. */
export function beginScreen() {
  screen.abort();
  screen = new AbortController();
  return screen.signal;
}

/**
 * Gives a dialog a lifetime within its screen's, and takes it off the page at the end.
 * @param {HTMLDialogElement} dialog
 */
export function beginSheet(dialog) {
  const open = new AbortController();
  const end = () => {
    open.abort();
    dialog.remove();
  };
  dialog.addEventListener("close", end);
  screen.signal.addEventListener("abort", end, { signal: open.signal });
  sheets.set(dialog, open.signal);
}

/** @param {Element} element */
export const lifetimeOf = (element) => sheets.get(element.closest("dialog") ?? element) ?? screen.signal;
