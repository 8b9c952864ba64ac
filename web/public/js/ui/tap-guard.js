/** A control that appears where the finger has just been ignores it for a moment: that tap was not for it. */

export const DOUBLE_TAP_MS = 400;
/** On a slow network, the answer to a tap may take this long to change the screen. */
const WATCH_MS = 10_000;
/** How far a second tap may stray, and a sheet may still have to slide. */
const REACH_PX = 44;
const CONTROLS = "a, button, [type=radio], .choices label";

/** @param {PointerEvent} tap */
function controlsNear({ clientX: x, clientY: y }) {
  const layer = document.querySelector("dialog[open]") ?? document.body;
  return [...layer.querySelectorAll(CONTROLS)].filter((control) => {
    const { left, right, top, bottom, width } = control.getBoundingClientRect();
    const distance = Math.max(left - x, x - right, top - y, y - bottom);
    return width > 0 && distance < REACH_PX && !control.closest("[inert]");
  });
}

/** @param {Element} control */
function deafen(control) {
  if (control.hasAttribute("aria-disabled")) return;
  control.setAttribute("aria-disabled", "true");
  setTimeout(() => control.removeAttribute("aria-disabled"), DOUBLE_TAP_MS);
}

/** @param {MouseEvent} click */
function dropIfDeaf(click) {
  // A click that no pointer made comes from a key or a screen reader, which aim at no place.
  if (click.detail === 0 || !(click.target instanceof Element)) return;
  if (!click.target.closest("[aria-disabled]")) return;
  click.preventDefault();
  click.stopPropagation();
}

export function guardTaps() {
  /** @type {{tap: PointerEvent, near: Element[]} | undefined} */
  let last;
  const watch = (/** @type {PointerEvent} */ tap) => (last = { tap, near: controlsNear(tap) });
  const changes = new MutationObserver(() => {
    if (!last || performance.now() - last.tap.timeStamp > WATCH_MS) return;
    const { tap, near: before } = last;
    for (const control of watch(tap).near) if (!before.includes(control)) deafen(control);
  });
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["inert", "hidden", "open"],
  });
  addEventListener("pointerdown", watch, { capture: true });
  addEventListener("click", dropIfDeaf, { capture: true });
}
