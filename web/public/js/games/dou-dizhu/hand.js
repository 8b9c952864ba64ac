/** The player's own cards: tap one, swipe across several, or use the arrow keys and Space. */

import { cardFace, cardName } from "../../ui/card.js";
import { classes, h, paint } from "../../ui/dom.js";
import { arrowKeys } from "../../ui/keys.js";
import { cue } from "../../ui/sound.js";
import { asHand } from "./order.js";
import { t } from "./phrases.js";

/** More cards than this take two rows on an upright phone, which keeps each a finger wide. */
const MOST_IN_A_NARROW_ROW = 10;

export class Hand {
  element = h("div", { class: "hand", role: "group", "aria-label": t("ddz.hand") });
  /** @type {string[]} */
  #cards = [];
  /** @type {Set<string>} */
  #selected = new Set();
  /** @type {{from: number, to: number} | undefined} */
  #swipe;
  #onSelect;

  /** @param {{onSelect: () => void, onEnter: () => void}} listeners */
  constructor({ onSelect, onEnter }) {
    this.#onSelect = onSelect;
    const { element } = this;
    element.addEventListener("pointerdown", (event) => this.#startSwipe(event));
    element.addEventListener("pointermove", (event) => this.#extendSwipe(event));
    element.addEventListener("pointerup", () => this.#endSwipe(this.#swept()));
    element.addEventListener("pointercancel", () => this.#endSwipe([]));
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      onEnter();
    });
    arrowKeys(element, () => Number(getComputedStyle(element).getPropertyValue("--columns")));
  }

  get selection() {
    return this.#cards.filter((card) => this.#selected.has(card));
  }

  /** @param {string[]} cards */
  select(cards) {
    this.#selected = new Set(cards);
    this.#mark();
    this.#onSelect();
  }

  /** @param {string[]} cards */
  draw(cards) {
    const before = this.#cards;
    this.#cards = asHand(cards);
    const rows = cards.length > MOST_IN_A_NARROW_ROW ? 2 : 1;
    this.element.style.setProperty("--count", String(cards.length || 1));
    this.element.style.setProperty("--narrow-count", String(Math.ceil(cards.length / rows) || 1));
    paint(this.element, this.#cards, () => {
      this.#swipe = undefined;
      return this.#cards.map((card, index) => this.#button(card, index, !before.includes(card)));
    });
    this.#mark();
  }

  /**
   * @param {string} card
   * @param {number} index
   * @param {boolean} isNew
   */
  #button(card, index, isNew) {
    // Pointers are handled as swipes. A click that no pointer made comes from a key or a screen reader.
    const onclick = (/** @type {MouseEvent} */ event) => event.detail === 0 && this.#toggle([card]);
    const attributes = { "data-card": card, "aria-label": cardName(card), tabindex: index ? -1 : 0, onclick };
    return h("button", { class: classes(isNew && "dealt"), "--index": index, ...attributes }, cardFace(card));
  }

  #mark() {
    const swept = this.#swept();
    for (const [index, card] of this.#cards.entries()) {
      const button = this.element.children[index];
      button.setAttribute("aria-pressed", String(this.#selected.has(card)));
      button.classList.toggle("swept", swept.includes(card));
    }
  }

  /** @param {string[]} cards */
  #toggle(cards) {
    if (cards.length) cue("tap");
    this.select(this.#cards.filter((card) => this.#selected.has(card) !== cards.includes(card)));
  }

  /** @param {PointerEvent} event */
  #indexAt({ clientX, clientY }) {
    const button = document.elementFromPoint(clientX, clientY)?.closest("button");
    return button ? [...this.element.children].indexOf(button) : -1;
  }

  #swept() {
    if (!this.#swipe) return [];
    const { from, to } = this.#swipe;
    return this.#cards.slice(Math.min(from, to), Math.max(from, to) + 1);
  }

  /** @param {PointerEvent} event */
  #startSwipe(event) {
    const index = this.#indexAt(event);
    if (index < 0 || event.button !== 0) return;
    this.element.setPointerCapture(event.pointerId);
    this.#swipe = { from: index, to: index };
    this.#mark();
  }

  /** @param {PointerEvent} event */
  #extendSwipe(event) {
    if (!this.#swipe) return;
    const index = this.#indexAt(event);
    if (index >= 0) this.#swipe.to = index;
    this.#mark();
  }

  /** @param {string[]} cards */
  #endSwipe(cards) {
    this.#swipe = undefined;
    this.#toggle(cards);
  }
}
