/** The leaderboards. The URL names the one on show, so that Back and a reload return to it. */

/** @import { Leaderboard, LeaderboardEntry, LeaderboardSummary } from "#api" */
/** @import { Board } from "../table/game.js" */
import { call } from "../api/auth.js";
import { longRead } from "../api/long-reads.js";
import { named, number, t } from "../i18n.js";
import { place, relabel } from "../place.js";
import { ROUTES } from "../routes.js";
import { button, chips, segmented, SMALL } from "../ui/controls.js";
import { classes, fill, h } from "../ui/dom.js";
import { explain } from "../ui/notices.js";
import { pagedList } from "../ui/paged-list.js";
import { avatar, nameTag } from "../ui/people.js";
import { GAMES } from "./known-games.js";
import { page } from "./page.js";

/** @typedef {{board: string, period: string, aroundMe: boolean}} Selection */

/**
 * A board that no game here knows still shows, under its id and with plain numbers.
 * @param {string} id
 * @returns {Board}
 */
function boardOf(id) {
  if (id === "chips") return { title: t("board.chips"), value: chips };
  return GAMES.map((game) => game.boards()[id]).find(Boolean) ?? { title: id, value: number };
}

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
  const options = boards.map(({ board }) => [board, boardOf(board).title]);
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
  const row = (/** @type {LeaderboardEntry} */ entry) => entryRow(boardOf(board), entry, first.me);
  const jump = button(t(aroundMe ? "boards.top" : "boards.around_me"), flip, SMALL);
  const own = first.me ? [row(first.me), jump] : h("p", "muted", t("boards.unranked"));
  return [
    await pagedList(first, (cursor) => read({ cursor }), row, place().extent),
    h("section", { class: "own-rank", "aria-label": t("boards.me") }, own),
  ];
}

/**
 * @param {Board} board
 * @param {LeaderboardEntry} entry
 */
function nameAndResult(board, entry) {
  if ("value" in board) return [nameTag(entry.name), h("b", "value", board.value(entry.value))];
  const parts = board.columns(entry).map((part) => h("span", {}, part));
  return h("div", "caption", nameTag(entry.name), h("small", "parts muted", parts));
}

/**
 * @param {Board} board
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
