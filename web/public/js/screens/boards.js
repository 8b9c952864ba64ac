/** @import { Leaderboard, LeaderboardEntry, LeaderboardSummary } from "#api" */
import { call } from "../api/auth.js";
import { named, number, stopwatch, t } from "../i18n.js";
import { ROUTES } from "../routes.js";
import { button, chips, net, segmented } from "../ui/controls.js";
import { classes, fill, h } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { pagedList } from "../ui/paged-list.js";
import { avatar, nameTag } from "../ui/people.js";
import { page } from "./page.js";

/** @param {AbortSignal} signal */
export async function boardsScreen(signal) {
  /** @type {{items: LeaderboardSummary[]}} */
  const { items: boards } = await call("GET", "leaderboards", { signal });
  const periodTabs = h("div");
  const standings = h("div", "stack");
  let chosen = { board: boards[0], period: "all_time", aroundMe: false };

  /** @param {{board?: LeaderboardSummary, period?: string, aroundMe?: boolean}} change */
  async function show(change) {
    const wanted = (chosen = { ...chosen, aroundMe: false, ...change });
    const { board, period, aroundMe } = wanted;
    /** @param {string} [cursor] */
    const fetchPage = (cursor) => {
      const query = { period, cursor, around: aroundMe && !cursor ? "me" : undefined };
      return call("GET", `leaderboards/${board.board}`, { query, signal });
    };
    /** @type {Leaderboard} */
    const first = await fetchPage();
    if (chosen !== wanted) return;
    const row = (/** @type {LeaderboardEntry} */ entry) => entryRow(board.board, entry, first.me);
    const jump = button(
      t(aroundMe ? "boards.top" : "boards.around_me"),
      () => show({ aroundMe: !aroundMe }),
      {
        class: "button small",
      },
    );
    const own = first.me ? [row(first.me), jump] : h("p", "muted", t("boards.unranked"));
    fill(
      standings,
      pagedList(first, fetchPage, row),
      h("section", { class: "own-rank", "aria-label": t("boards.me") }, own),
    );
  }

  /** @param {LeaderboardSummary} board */
  function showBoard(board) {
    const period = board.periods.find((period) => period === chosen.period) ?? board.periods[0];
    /** @type {[string, string][]} */
    const periods = board.periods.map((period) => [period, named("period", period)]);
    fill(
      periodTabs,
      segmented(t("boards.period"), periods, period, (period) => show({ period }).catch(complain)),
    );
    periodTabs.hidden = periods.length === 1;
    return show({ board, period });
  }

  /** @type {[LeaderboardSummary, string][]} */
  const options = boards.map((board) => [board, named("board", board.board)]);
  const boardTabs = segmented(t("boards"), options, boards[0], (board) => showBoard(board).catch(complain));
  boardTabs.classList.add("wrapping");
  await showBoard(boards[0]);
  return page("boards", boardTabs, periodTabs, standings);
}

/**
 * @param {string} board
 * @param {LeaderboardEntry} entry
 */
function result(board, { value, elapsed_ms }) {
  if (elapsed_ms !== undefined) return `${t("boards.moves", { moves: value })} · ${stopwatch(elapsed_ms)}`;
  if (board === "chips") return chips(value);
  return board.endsWith("_winnings") ? net(value) : number(value);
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
    nameTag(entry.name),
    h("b", "value", result(board, entry)),
  );
}
