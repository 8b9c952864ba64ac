/** What someone at the table has just said, shown for a few seconds. */

import { classes, h } from "../ui/dom.js";
import { nameTag, seatAvatarsOf } from "../ui/people.js";

const BUBBLE_MS = 4000;
const MARGIN_PX = 6;

/**
 * One that a result covers, or that has scrolled away, cannot be pointed at.
 * @param {Element} face
 */
function isInSight(face) {
  const { x, y, width, height } = face.getBoundingClientRect();
  return width > 0 && face.parentElement?.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

/**
 * Puts a bubble on the side of a face that is nearer to the middle of the screen.
 * @param {HTMLElement} bubble
 * @param {Element} face
 */
function pointAt(bubble, face) {
  const { left, width, top, bottom } = face.getBoundingClientRect();
  const middle = left + width / 2;
  const furthest = document.documentElement.clientWidth - bubble.offsetWidth - MARGIN_PX;
  const x = Math.max(MARGIN_PX, Math.min(middle - bubble.offsetWidth / 2, furthest));
  const isBelow = top < innerHeight / 2;
  bubble.classList.add(isBelow ? "below" : "above");
  bubble.style.setProperty("--tail", `${middle - x}px`);
  bubble.style.left = `${x}px`;
  bubble.style.top = `${isBelow ? bottom + MARGIN_PX : top - MARGIN_PX - bubble.offsetHeight}px`;
}

/**
 * @param {AbortSignal} signal the table's
 * @returns {(sender: {id: string, name: string}, words: string, isEmoji: boolean) => void}
 */
export function bubbleLayer(signal) {
  const layer = h("div", { class: "emote-layer", "aria-hidden": "true" });
  /** @type {Map<string, HTMLElement>} */
  const latest = new Map();
  signal.addEventListener("abort", () => layer.remove());
  return ({ id, name }, words, isEmoji) => {
    if (signal.aborted) return;
    if (!layer.isConnected) document.body.append(layer);
    const face = seatAvatarsOf(id).find(isInSight);
    const said = h("span", classes(isEmoji && "emoji"), words);
    const bubble = h("p", classes("emote", face && "pointing"), !face && nameTag(name), said);
    latest.get(id)?.remove();
    latest.set(id, bubble);
    layer.append(bubble);
    if (face) pointAt(bubble, face);
    setTimeout(() => bubble.remove(), BUBBLE_MS);
  };
}
