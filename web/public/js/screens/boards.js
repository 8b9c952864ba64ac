/** The leaderboards. The URL names the one on show, so that Back and a reload return to it. */

/** @import { Leaderboard, LeaderboardEntry, LeaderboardSummary } from "#api" */
import { call } from "../api/auth.js";
import { longRead } from "../api/long-reads.js";
import { named, number, stopwatch, t } from "../i18n.js";
import { place, relabel } from "../place.js";
import { ROUTES } from "../routes.js";
import { button, chips, net, segmented, SMALL } from "../ui/controls.js";
import { classes, fill, h } from "../ui/dom.js";
import { explain } from "../ui/notices.js";
import { pagedList } from "../ui/paged-list.js";
import { avatar, nameTag } from "../ui/people.js";
import { page } from "./page.js";

/** @typedef {{board: string, period: string, aroundMe: boolean}} Selection */

/**
 * @param {AbortSignal} signal
 * @param {string[]} path the board, the period, and `me` for the page around the player
 */
export async function boardsScreen(signal, ...path) {
  /** @type {{items: LeaderboardSummary[]}} */
  const { items: boards } = await call("GET", "leaderboards", { signal });
  const periodTabs = h("div");
  const standings = h("div", "stack");
  let loading = new AbortController();
  signal.addEventListener("abort", () => loading.abort());
  /** @type {Selection} */
  let chosen = { board: path[0], period: path[1], aroundMe: path[2] === "me" };

  /** Settles on the board and period nearest to those chosen, and offers the board's other periods. */
  function drawPeriods() {
    const { board, periods } = boards.find(({ board }) => board === chosen.board) ?? boards[0];
    chosen = { ...chosen, board, period: periods.find((period) => period === chosen.period) ?? periods[0] };
    /** @type {[string, string][]} */
    const options = periods.map((period) => [period, named("period", period)]);
    fill(
      periodTabs,
      segmented(t("boards.period"), options, chosen.period, (period) => choose({ period })),
    );
    periodTabs.hidden = periods.length === 1;
  }

  async function load() {
    loading.abort();
    const { signal } = (loading = new AbortController());
    fill(standings, h("div", "spinner"));
    const flip = () => choose({ aroundMe: !chosen.aroundMe });
    const content = await ranking(chosen, flip, signal).catch(
      (error) =>
        !signal.aborted && [
          h("p", { class: "empty", role: "alert" }, explain(error)),
          button(t("retry"), load),
        ],
    );
    if (!signal.aborted) fill(standings, content);
  }

  /** @param {Partial<Selection>} change */
  async function choose(change) {
    chosen = { ...chosen, aroundMe: false, ...change };
    if (change.board) drawPeriods();
    relabel(ROUTES.board(chosen.board, chosen.period, chosen.aroundMe));
    place().extent = {};
    await load();
    if (chosen.aroundMe) standings.querySelector(".rows .mine")?.scrollIntoView({ block: "center" });
  }

  drawPeriods();
  /** @type {[string, string][]} */
  const options = boards.map(({ board }) => [board, named("board", board)]);
  const boardTabs = segmented(t("boards"), options, chosen.board, (board) => choose({ board }));
  boardTabs.classList.add("wrapping");
  await load();
  return page("boards", boardTabs, periodTabs, standings);
}

/**
 * @param {Selection} selection
 * @param {() => unknown} flip goes from the top to the player's own place, or back
 * @param {AbortSignal} signal
 */
async function ranking({ board, period, aroundMe }, flip, signal) {
  /** @type {(query: {cursor?: string, around?: string}) => Promise<Leaderboard>} */
  const read = (query) => longRead(`leaderboards/${board}`, { period, ...query }, signal);
  const first = await read({ around: aroundMe ? "me" : undefined });
  const row = (/** @type {LeaderboardEntry} */ entry) => entryRow(board, entry, first.me);
  const jump = button(t(aroundMe ? "boards.top" : "boards.around_me"), flip, SMALL);
  const own = first.me ? [row(first.me), jump] : h("p", "muted", t("boards.unranked"));
  return [
    await pagedList(first, (cursor) => read({ cursor }), row, place().extent),
    h("section", { class: "own-rank", "aria-label": t("boards.me") }, own),
  ];
}

/**
 * A Memory result has three parts, so it goes under the name.
 * @param {string} board
 * @param {LeaderboardEntry} entry
 */
function nameAndResult(board, { name, value, elapsed_ms, score = 0 }) {
  if (elapsed_ms !== undefined) {
    const parts = [
      t("boards.moves", { moves: value }),
      stopwatch(elapsed_ms, 1),
      t("history.score", { score }),
    ];
    return h(
      "div",
      "caption",
      nameTag(name),
      h(
        "small",
        "parts muted",
        parts.map((part) => h("span", {}, part)),
      ),
    );
  }
  const format = board === "chips" ? chips : board.endsWith("_winnings") ? net : number;
  return [nameTag(name), h("b", "value", format(value))];
}

/**
 * @param {string} board
 * @param {LeaderboardEntry} entry
 * @param {LeaderboardEntry | undefined} me
 */
function entryRow(board, entry, me) {
  const href = entry.session_id && ROUTES.replay(entry.session_id);
  return h(
    href ? "a" : "div",
    { class: classes("row", entry.player_id === me?.player_id && "mine"), href },
    h("b", { class: "rank", "data-rank": entry.rank }, number(entry.rank)),
    avatar(entry.player_id),
    nameAndResult(board, entry),
  );
}
