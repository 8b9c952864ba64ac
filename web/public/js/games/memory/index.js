/** @import { MemoryInfo, MemoryOptions, MemoryStatistics, MemoryView as State } from "#api" */
/** @import { Company, Game, Result } from "../../table/game.js" */
import { number, stopwatch } from "../../i18n.js";
import { roomSetupSheet } from "../../room/setup.js";
import { Choice } from "../../table/choices.js";
import { listed } from "../../table/terms.js";
import { cardBack } from "../../ui/card.js";
import { button, stat } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { winnersInWords } from "./contest.js";
import { deal } from "./deal.js";
import { outcome } from "./outcome.js";
import { t, words } from "./phrases.js";
import { review } from "./review.js";
import { MemoryView } from "./view.js";

/** @typedef {{id: "memory", options: MemoryOptions, state: State, info: MemoryInfo, statistics: MemoryStatistics}} Wire */

const SIZES = ["4x3", "4x4", "6x4", "6x6", "8x8"];

const size = new Choice("size", "4x4");
const seats = new Choice("memory_seats", 2);

/** @param {Company} company */
function request(company) {
  const [rows, cols] = size.value.split("x").map(Number);
  return { options: { rows, cols, seats: company === "friends" ? seats.value : undefined } };
}

const inviteFriends = () =>
  roomSetupSheet(memory, { request }, seats.picker(t("choose.players"), [2, 3, 4], String));

/** @param {MemoryOptions} options */
const terms = ({ rows, cols, seats }) =>
  listed(`${rows}×${cols}`, seats !== undefined && t("terms.players", { seats }));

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
    pickers: () => [
      size.picker(t("choose.size"), SIZES, (size) => size.replace("x", "×")),
      button(t("memory.with_friends"), inviteFriends, { class: "button with-friends" }),
    ],
    request,
    together: null,
  }),
  options: ({ memory: { rows, cols, seats } }) => ({ rows, cols, seats }),
  terms: ({ memory }) => (memory.seats ? terms(memory) : undefined),
  variant: ({ memory }) => (memory.seats ? "several" : undefined),

  View: MemoryView,
  awaitsReady: ({ memory }) => memory.pairs?.length === 0,
  isUnused: ({ memory }) => (memory.pairs ? memory.pairs.length === 0 : memory.moves === 0),

  deal,
  narration: {
    deed: ({ type, index = 0 }) =>
      type === "flipped" ? t("deed.flipped", { number: index + 1 }) : undefined,
    upshot: (events, session) =>
      events.some(({ type }) => type === "laid") ? t("memory.laid") : winnersInWords(session),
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
  tournament: { terms, measure: { columns } },
};
