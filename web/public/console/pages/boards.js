/** The leaderboards, in any period. */

/** @import { Leaderboard, LeaderboardList } from "#api" */
/** @import { Page } from "../place.js" */
import { number } from "../../js/i18n.js";
import { listed } from "../../js/table/terms.js";
import { read } from "../api.js";
import { boardOf } from "../games.js";
import { named, t, timeText } from "../phrases.js";
import { choiceFilter, filters, refusedFilter, textFilter } from "../ui/filters.js";
import { aside, heading, linkTo } from "../ui/parts.js";
import { rankingColumns } from "../ui/ranking.js";
import { pagedTable, readPage } from "../ui/table.js";

/** @type {Page} */
export async function boardsPage(place) {
  const { query, signal } = place;
  /** @type {LeaderboardList} */
  const { items, timezone } = await read("leaderboards", { query: { limit: 100 }, signal });
  const { board, periods } = items.find(({ board }) => board === query.board) ?? items[0];
  const period = periods.find((period) => period === query.period) ?? periods[0];
  const isDated = period !== "all_time";
  const date = isDated ? query.date : undefined;

  /** @param {Leaderboard} page */
  const ranking = ({ total, starts_at, ends_at, ...page }) => [
    aside(
      listed(
        t("boards.total", { total: number(total) }),
        starts_at && ends_at && `${timeText(starts_at)} – ${timeText(ends_at)}`,
      ),
    ),
    pagedTable(place, page, [
      ...rankingColumns(boardOf(board)),
      ["", ({ session_id }) => session_id && linkTo("games", session_id, t("replay")), "buttons"],
    ]),
  ];

  return [
    heading(t("section.boards")),
    filters(
      place,
      choiceFilter(
        "board",
        t("boards.board"),
        items.map(({ board }) => [board, boardOf(board).title]),
        board,
      ),
      choiceFilter(
        "period",
        t("boards.period"),
        periods.map((period) => [period, named("period", period)]),
        period,
      ),
      isDated && textFilter("date", t("boards.date", { zone: timezone }), date, { type: "date" }),
    ),
    await readPage(place, `leaderboards/${board}`, { period, date }).then(ranking, refusedFilter),
  ];
}
