/** The chances of winning, turn by turn. It is also a slider: tap it, drag along it, or use the keys. */

/** @import { Chances } from "./game.js" */
import { h, svg } from "../ui/dom.js";
import { t } from "./phrases.js";

const CERTAIN = 1000;
const RADII = { slight: 3, serious: 4, grave: 5, good: 3 };

export class ChanceGraph {
  /** @type {HTMLElement} */
  element;
  #plot;
  #cursor = svg("line", { class: "cursor", y1: 0, y2: "100%" });
  #index = -1;
  #points;
  #seek;

  /**
   * @param {Chances} chances
   * @param {(version: number) => void} seek
   */
  constructor({ sides, points, turningPoint }, seek) {
    this.#points = points;
    this.#seek = seek;
    const turning = this.#x(points.findIndex(({ version }) => version === turningPoint));
    this.#plot = svg(
      "svg",
      { "aria-hidden": "true" },
      this.#curve(),
      svg("line", { class: "even", x1: 0, x2: "100%", y1: "50%", y2: "50%" }),
      svg("line", { class: "turning", x1: turning, x2: turning, y1: 0, y2: "100%" }),
      this.#cursor,
      this.#faults(),
    );
    this.element = h(
      "div",
      {
        class: "chances",
        role: "slider",
        tabindex: 0,
        "aria-label": t("review.chances"),
        "aria-valuemin": 0,
        "aria-valuemax": points.length,
        onpointerdown: (event) => this.#grab(event),
        onpointermove: (event) => this.element.hasPointerCapture(event.pointerId) && this.#point(event),
        onkeydown: (event) => this.#press(event),
      },
      h("div", "sides", h("span", {}, sides[0]), h("span", {}, sides[1])),
      this.#plot,
    );
  }

  /** @param {number} version */
  follow(version) {
    this.#index = this.#points.findLastIndex((point) => point.version <= version);
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, this.#x(this.#index));
    this.#cursor.setAttribute("visibility", this.#index < 0 ? "hidden" : "visible");
    this.element.setAttribute("aria-valuenow", String(this.#index + 1));
    this.element.setAttribute("aria-valuetext", this.#points[this.#index]?.text ?? t("review.before"));
  }

  /** A game can be won in one turn, and that point still needs a width. */
  get #span() {
    return Math.max(1, this.#points.length - 1);
  }

  /** @param {number} index */
  #x(index) {
    return `${(100 * index) / this.#span}%`;
  }

  #curve() {
    const heights = this.#points.map(({ permille }) => CERTAIN - permille);
    const line = `M${heights.map((y, x) => `${x} ${y}`).join("L")}H${this.#span}`;
    /** @type {(side: string, top: number) => Element} Each half clips the same area, in its side's colour. */
    const half = (side, top) => {
      const box = { y: `${top / 10}%`, height: "50%", viewBox: `0 ${top} ${this.#span} ${CERTAIN / 2}` };
      return svg(
        "svg",
        { ...box, class: side, preserveAspectRatio: "none" },
        svg("path", { class: "area", d: `${line}V${CERTAIN / 2}H0z` }),
        svg("path", { class: "curve", d: line }),
      );
    };
    return [half("upper", 0), half("lower", CERTAIN / 2)];
  }

  #faults() {
    return this.#points.map(({ permille, tone }, index) => {
      const centre = { cx: this.#x(index), cy: `${(CERTAIN - permille) / 10}%` };
      return tone && svg("circle", { ...centre, r: RADII[tone], "data-tone": tone });
    });
  }

  /** @param {number} index */
  #go(index) {
    const within = Math.max(0, Math.min(index, this.#points.length - 1));
    if (within !== this.#index) this.#seek(this.#points[within].version);
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    if (event.button !== 0) return;
    this.element.setPointerCapture(event.pointerId);
    this.#point(event);
  }

  /** @param {PointerEvent} event */
  #point({ clientX }) {
    const { left, width } = this.#plot.getBoundingClientRect();
    this.#go(Math.round((this.#span * (clientX - left)) / width));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const here = this.#index;
    const faults = this.#points.flatMap(({ tone }, index) => (tone ? [index] : []));
    const index = {
      ArrowLeft: here - 1,
      ArrowDown: here - 1,
      ArrowRight: here + 1,
      ArrowUp: here + 1,
      PageUp: faults.findLast((index) => index < here) ?? here,
      PageDown: faults.find((index) => index > here) ?? here,
      Home: 0,
      End: this.#points.length - 1,
    }[event.key];
    if (index === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#go(index);
  }
}
