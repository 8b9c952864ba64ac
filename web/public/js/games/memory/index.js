/** @import { MemoryInfo, MemoryOptions, MemoryStatistics, MemoryView as State } from "#api" */
/** @import { Game, Result } from "../../table/game.js" */
import { number, stopwatch } from "../../i18n.js";
import { Choice } from "../../table/choices.js";
import { cardBack } from "../../ui/card.js";
import { stat } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { deal } from "./deal.js";
import { outcome } from "./outcome.js";
import { t, words } from "./phrases.js";
import { review } from "./review.js";
import { MemoryView } from "./view.js";

/** @typedef {{id: "memory", options: MemoryOptions, state: State, info: MemoryInfo, statistics: MemoryStatistics}} Wire */

const SIZES = ["4x3", "4x4", "6x4", "6x6", "8x8"];

const size = new Choice("size", "4x4");

const picture = () => h("span", "card picture", "🐼");

/** @param {Result} result */
const columns = ({ value, elapsed_ms = 0, score }) => [
  t("boards.moves", { moves: value }),
  stopwatch(elapsed_ms, 1),
  ...(score === undefined ? [] : [t("history.score", { score })]),
];

/** @type {Game<Wire>} */
export const memory = {
  id: "memory",
  words,
  styleSheet: new URL("style.css", import.meta.url),
  chips: "none",
  hasBots: false,

  cover: () => [picture(), cardBack(), picture()],
  setup: () => ({
    pickers: () => size.picker(t("choose.size"), SIZES, (size) => size.replace("x", "×")),
    request() {
      const [rows, cols] = size.value.split("x").map(Number);
      return { options: { rows, cols } };
    },
    together: null,
  }),
  options: ({ memory: { rows, cols } }) => ({ rows, cols }),
  terms: () => undefined,

  View: MemoryView,
  awaitsReady: () => false,
  isUnused: ({ memory }) => memory.moves === 0,

  deal,
  narration: {
    deed: ({ type, index = 0 }) =>
      type === "flipped" ? t("deed.flipped", { number: index + 1 }) : undefined,
  },
  outcome,
  review,
  statistics: ({ played, bests }) => [
    stat(t("stats.games"), number(played)),
    stat(t("stats.best_score"), Math.max(0, ...bests.map(({ top_score }) => top_score)) || "–"),
  ],
  boards: () => ({
    memory_4x4: { title: t("board.memory_4x4"), columns },
    memory_6x4: { title: t("board.memory_6x4"), columns },
    memory_6x6: { title: t("board.memory_6x6"), columns },
  }),
  tournament: { terms: ({ rows, cols }) => `${rows}×${cols}`, measure: { columns } },
};
