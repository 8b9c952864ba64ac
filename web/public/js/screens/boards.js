/** The leaderboards. The URL names the one on show, so that Back and a reload return to it. */

/** @import { LeaderboardSummary } from "#api" */
/** @import { Board } from "../table/game.js" */
/** @import { Ranking } from "./ranking.js" */
import { call } from "../api/auth.js";
import { named, number, t } from "../i18n.js";
import { relabel } from "../place.js";
import { ROUTES, rowsIn } from "../routes.js";
import { readAllowance } from "../table/allowance.js";
import { chips, segmented } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { GAMES } from "./known-games.js";
import { page } from "./page.js";
import { offBoardsNotice } from "./policy.js";
import { friendsOnly, RankingPanel } from "./ranking.js";

/** @typedef {{board: string, period: string, aroundMe: boolean, amongFriends: boolean}} Selection */

/**
 * A board that no game here knows still shows, under its id and with plain numbers.
 * @param {string} id
 * @returns {Board}
 */
function boardOf(id) {
  if (id === "chips") return { title: t("board.chips"), value: chips };
  return GAMES.map((game) => game.boards()[id]).find(Boolean) ?? { title: id, value: number };
}

/** @param {AbortSignal} signal */
const whyAbsent = async (signal) =>
  offBoardsNotice(await readAllowance(signal)) || h("p", "muted", t("boards.unranked"));

/**
 * @param {AbortSignal} signal
 * @param {string[]} path the board, the period, and which of its rows
 */
export async function boardsScreen(signal, ...path) {
  /** @type {{items: LeaderboardSummary[]}} */
  const { items: boards } = await call("GET", "leaderboards", { signal });
  const periodTabs = h("div");
  const standings = new RankingPanel(signal);
  /** @type {Selection} */
  let chosen = { board: path[0], period: path[1], ...rowsIn(path) };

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

  /** @returns {Ranking} */
  function ranking() {
    const { board, period, aroundMe, amongFriends } = chosen;
    const flip = () => choose({ aroundMe: !aroundMe });
    return {
      path: `leaderboards/${board}`,
      period,
      measure: boardOf(board),
      aroundMe,
      amongFriends,
      flip,
      whyAbsent,
    };
  }

  /** @param {Partial<Selection>} change */
  async function choose(change) {
    chosen = { ...chosen, aroundMe: false, ...change };
    if (change.board) drawPeriods();
    relabel(ROUTES.board(chosen.board, chosen.period, chosen));
    await standings.choose(ranking());
  }

  drawPeriods();
  /** @type {[string, string][]} */
  const options = boards.map(({ board }) => [board, boardOf(board).title]);
  const boardTabs = segmented(t("boards"), options, chosen.board, (board) => choose({ board }));
  boardTabs.classList.add("wrapping");
  await standings.show(ranking());
  const among = friendsOnly(chosen.amongFriends, (amongFriends) => choose({ amongFriends }));
  return page("boards", boardTabs, h("div", "ranking-filters", periodTabs, among), standings.element);
}
