/** The list of tournaments and seasons. */

/** @import { GameList, Tournament, TournamentPage } from "#api" */
/** @import { Page } from "../place.js" */
import { number } from "../../js/i18n.js";
import { listed } from "../../js/table/terms.js";
import { read } from "../api.js";
import { gameName, gameOf } from "../games.js";
import { optionsOf, t } from "../phrases.js";
import { choiceFilter, filters, gameFilter, orAll } from "../ui/filters.js";
import { aside, heading, linkTo, quoted, statusTag, time } from "../ui/parts.js";
import { pagedTable, readPage } from "../ui/table.js";
import { createButton } from "./tournament-form.js";

/** @param {Tournament} tournament */
export const format = ({ games }) => (games ? t("tournaments.of_games", { games }) : t("season"));

/** @param {Tournament} tournament */
export function gameAndOptions(tournament) {
  const game = gameOf(tournament.game);
  // A season for chips counts ranked play under any options.
  const hasOptions = tournament.games !== undefined || game?.chips === "none";
  return listed(
    gameName(tournament.game),
    hasOptions && game?.tournament.terms(Object(tournament)[tournament.game]),
  );
}

/** @param {Tournament} tournament */
export const tournamentStatus = ({ status, held }) => [
  statusTag("tournament.status", status),
  held && !["held", "settled", "cancelled"].includes(status) && aside(t("tournaments.will_wait")),
];

/** @type {Page} */
export async function tournamentsPage(place) {
  const { stage, game } = place.query;
  /** @type {[TournamentPage, GameList]} */
  const [page, catalogue] = await Promise.all([
    readPage(place, "tournaments", { stage, game }),
    read("games", { signal: place.signal }),
  ]);
  return [
    heading(t("section.tournaments"), createButton(catalogue)),
    filters(
      place,
      choiceFilter("stage", t("column.status"), orAll(optionsOf("stage")), stage),
      gameFilter(catalogue, game),
    ),
    pagedTable(place, page, [
      [
        t("column.name"),
        (one) => [linkTo("tournaments", one.id, quoted(one.name)), aside(format(one))],
        "prose",
      ],
      [t("column.game"), gameAndOptions, "prose"],
      [t("column.status"), tournamentStatus],
      [t("tournament.starts"), ({ starts_at }) => time(starts_at)],
      [t("tournament.ends"), ({ ends_at }) => time(ends_at)],
      [t("reason.entry_fee"), ({ entry_fee }) => number(entry_fee), "figure"],
    ]),
  ];
}
