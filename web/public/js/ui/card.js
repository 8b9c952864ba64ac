/** Playing cards, drawn as SVG on a 100 × 140 grid so that they look alike on every phone. */

import { language, named } from "../i18n.js";
import { h, svg } from "./dom.js";

/** @type {Record<string, string>} Each on a 24 × 24 grid. */
const SUITS = {
  S: "M12 1C9 6 2 9 2 14.3a4.7 4.7 0 0 0 8.6 2.6c-.2 2.3-1 4.2-2.6 6.1h8c-1.6-1.9-2.4-3.8-2.6-6.1a4.7 4.7 0 0 0 8.6-2.6C22 9 15 6 12 1z",
  H: "M12 22.5C9 17.5 1.5 13.5 1.5 7.6A5.5 5.5 0 0 1 12 5.4a5.5 5.5 0 0 1 10.5 2.2c0 5.9-7.5 9.9-10.5 14.9z",
  C: "M12 1a5 5 0 0 0-4.2 7.8 5 5 0 1 0 2.9 7.6c-.2 2.6-1 4.6-2.7 6.6h8c-1.7-2-2.5-4-2.7-6.6a5 5 0 1 0 2.9-7.6A5 5 0 0 0 12 1z",
  D: "M12 .5Q16 7 21.5 12 16 17 12 23.5 8 17 2.5 12 8 7 12 .5z",
};

const ROBE = { ink: "M2 80c0-16 10-22 28-24 18 2 28 8 28 24z", gold: "M17 58l13 16 13-16 5 2-18 20-18-20z" };
const FACE = { skin: "M18 26h24v15a12 14 0 0 1-24 0z", line: "M24.5 37v1.5M35.5 37v1.5M27 47q3 2 6 0" };

/** @type {Record<string, Record<string, string>[]>} Layers of paint and outline, on a 60 × 80 grid. */
const PORTRAITS = {
  J: [
    ROBE,
    { gold: "M14 26h32l2 21H12z" },
    FACE,
    { gold: "M34 20C36 9 44 3 55 3c-2 9-8 15-16 19z", ink: "M9 27c2-12 14-15 26-13 9 2 13 7 12 16H14z" },
  ],
  Q: [
    { hair: "M16 26h28c6 12 4 20 9 34H7c5-14 3-22 9-34z" },
    ROBE,
    FACE,
    { hair: "M16 37V25h28v12c-6-2-11-5-14-9-3 4-8 7-14 9z", gold: "M17 27l-4-15 10 7 7-13 7 13 10-7-4 15z" },
  ],
  K: [
    ROBE,
    { hair: "M14 26h32l3 24H11z" },
    FACE,
    { hair: "M18 42l12 2 12-2c0 11-5 18-12 23-7-5-12-12-12-23z", skin: "M25 48h10q-5 5-10 0z" },
    { gold: "M15 30L11 7l10 9 9-13 9 13 10-9-4 23z", ink: "M14.4 25h31.2l-.6 5H15z" },
  ],
  joker: [
    { ink: "M30 52l24 8-11 4 3 12-11-6-5 10-5-10-11 6 3-12-11-4z" },
    FACE,
    {
      ink: "M17 31C15 22 10 19 3 22c2-12 14-12 20-4 0-6 3-11 7-14 4 3 7 8 7 14 6-8 18-8 20 4-7-3-12 0-14 9z",
    },
    { gold: "M3 21a3.5 3.5 0 1 0 .1 0zM57 21a3.5 3.5 0 1 0 .1 0zM30 0a3.5 3.5 0 1 0 .1 0zM16 28h28v4H16z" },
  ],
};

/** @param {string} card */
const isJoker = (card) => card === "BJ" || card === "RJ";

/** @param {string} card */
export const rankOf = (card) => (isJoker(card) ? card : card[0]);

/** @param {string} rank */
export const rankLabel = (rank) => (rank === "T" ? "10" : rank);

/** @param {string} card */
export function cardName(card) {
  return isJoker(card) ? named("card", card) : `${named("suit", card[1])} ${rankLabel(card[0])}`;
}

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function pip(suit, x, y, size) {
  return svg("path", { d: SUITS[suit], transform: `translate(${x} ${y}) scale(${size / 24})` });
}

/** @param {string} who */
function portrait(who) {
  const paths = PORTRAITS[who].flatMap(Object.entries).map(([paint, d]) => svg("path", { class: paint, d }));
  return svg("g", { transform: "translate(35 53)" }, paths);
}

/** @param {string} card */
function jokerFace(card) {
  const letters = [...(language() === "zh" ? cardName(card) : "JOKER")];
  const size = language() === "zh" ? 30 : 23;
  const column = letters.map((letter, row) =>
    svg("text", { x: 20, y: 5 + size * (row + 1), "font-size": size }, letter),
  );
  return [column, portrait("joker")];
}

/** @param {string} card */
function suitedFace([rank, suit]) {
  const squeeze = rank === "T" ? { textLength: 35, lengthAdjust: "spacingAndGlyphs" } : {};
  return [
    svg("text", { x: 21, y: 38, "font-size": 39, ...squeeze }, rankLabel(rank)),
    pip(suit, 8, 44, 26),
    rank in PORTRAITS ? portrait(rank) : pip(suit, 40, 78, 53),
  ];
}

/** @param {string} card such as `TD` or `RJ` */
export function cardFace(card) {
  const colour = card === "RJ" || /[HD]$/.test(card) ? "red" : "black";
  const art = isJoker(card) ? jokerFace(card) : suitedFace(card);
  return h(
    "span",
    { class: `card ${colour}`, role: "img", "aria-label": cardName(card) },
    svg("svg", { viewBox: "0 0 100 140", "aria-hidden": "true" }, art),
  );
}

export const cardBack = () => h("span", "card back");

/**
 * Overlapping cards that wrap onto further rows.
 * @param {string[]} cards
 */
export const fan = (cards) => h("div", "fan", cards.map(cardFace));

/**
 * Two sides that turn over in 3D.
 * @param {Element} front
 */
export const flipper = (front) => h("span", "flipper", cardBack(), front);
