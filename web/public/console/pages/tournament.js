/** One tournament or season: its terms, its standings, the games behind them, and its review. */

/** @import { AdminPlayer, Leaderboard, LeaderboardEntry, Prize, ScoredGamePage, Tournament } from "#api" */
/** @import { Page, Place } from "../place.js" */
import { number } from "../../js/i18n.js";
import { link } from "../../js/ui/controls.js";
import { h } from "../../js/ui/dom.js";
import { read, write } from "../api.js";
import { gameOf } from "../games.js";
import { named, t } from "../phrases.js";
import { href } from "../place.js";
import { actionButton } from "../ui/action.js";
import { reasonOnly } from "../ui/fields.js";
import {
  code,
  facts,
  heading,
  identified,
  linkTo,
  playerLink,
  playerName,
  quoted,
  shortId,
  time,
} from "../ui/parts.js";
import { measured, rankingColumns } from "../ui/ranking.js";
import { pagedTable, readPage } from "../ui/table.js";
import { format, gameAndOptions, tournamentStatus } from "./tournaments.js";

/** @param {Tournament} tournament */
const isOver = ({ status }) => status === "settled" || status === "cancelled";

/** @param {Tournament} tournament */
const measureOf = ({ game }) => gameOf(game)?.tournament.measure ?? { value: number };

/**
 * @param {Tournament} tournament
 * @param {"hold" | "release" | "cancel"} deed
 */
const reviewButton = ({ id, name }, deed) =>
  actionButton({
    label: t(`tournaments.${deed}`),
    effect: t(`tournaments.${deed}_effect`),
    scope: "economy",
    tone: deed === "cancel" ? "danger" : undefined,
    target: () => identified(quoted(name), id),
    fields: reasonOnly,
    send: (body) => write("POST", `tournaments/${id}/${deed}`, { body }),
  });

/**
 * @param {Tournament} tournament
 * @param {Pick<LeaderboardEntry, "player_id" | "name">} entrant
 */
const disqualifyButton = (tournament, { player_id, name }) =>
  !isOver(tournament) &&
  actionButton({
    label: t("tournaments.disqualify"),
    effect: t("tournaments.disqualify_effect"),
    scope: "support",
    tone: "danger",
    target: () => [identified(playerName(name), player_id), quoted(tournament.name)],
    fields: reasonOnly,
    send: ({ reason }) =>
      write("POST", `tournaments/${tournament.id}/disqualify`, { body: { player_id, reason } }),
  });

/** @param {Prize} prize */
function prizeLine({ from_rank: from, to_rank: to, chips }) {
  return h("div", {}, t(from === to ? "prizes.one" : "prizes.range", { from, to, chips: number(chips) }));
}

/** @param {Tournament} tournament */
function terms(tournament) {
  const { bots, games, rounds, bankroll, repeat, next_id, prizes } = tournament;
  return facts(
    [t("column.status"), tournamentStatus(tournament)],
    [t("column.kind"), format(tournament)],
    [t("column.game"), gameAndOptions(tournament)],
    [t("choose.level"), games && bots.map((level) => named("level", level)).join(" · ")],
    [t("tournaments.rounds"), rounds],
    [t("tournaments.bankroll"), bankroll && number(bankroll)],
    [t("reason.entry_fee"), games && number(tournament.entry_fee)],
    [t("tournament.starts"), time(tournament.starts_at)],
    [t("tournament.ends"), time(tournament.ends_at)],
    [t("tournaments.closes"), time(tournament.closes_at)],
    [t("tournament.repeats"), repeat && named("repeat", repeat)],
    [t("tournament.next_one"), next_id && linkTo("tournaments", next_id)],
    [t("tournament.prizes"), prizes.length > 0 ? prizes.map(prizeLine) : t("none")],
    [t("column.id"), code(tournament.id)],
  );
}

/**
 * @param {Place} place
 * @param {Tournament} tournament
 */
async function standings(place, tournament) {
  /** @type {Leaderboard} */
  const page = await readPage(place, `tournaments/${tournament.id}/standings`);
  /** @param {LeaderboardEntry} entry */
  const buttons = (entry) => [
    link(t("tournaments.see_games"), href(["tournaments", tournament.id, entry.player_id])),
    disqualifyButton(tournament, entry),
  ];
  return [
    h("h2", {}, t("tournaments.standings", { total: number(page.total) })),
    pagedTable(
      place,
      page,
      [...rankingColumns(measureOf(tournament)), [t("column.actions"), buttons, "buttons"]],
      t("tournaments.no_standings"),
    ),
  ];
}

/**
 * @param {Place} place
 * @param {Tournament} tournament
 * @param {string} player_id
 */
async function gamesBehind(place, tournament, player_id) {
  /** @type {[ScoredGamePage, AdminPlayer]} */
  const [page, { name }] = await Promise.all([
    readPage(place, `tournaments/${tournament.id}/entries/${player_id}/games`),
    read(`players/${player_id}`, { signal: place.signal }),
  ]);
  return [
    h(
      "header",
      "heading",
      h("h2", {}, t("tournaments.games_of"), playerLink(player_id, name)),
      h(
        "div",
        "buttons",
        link(t("tournament.standings"), href(["tournaments", tournament.id])),
        disqualifyButton(tournament, { player_id, name }),
      ),
    ),
    pagedTable(place, page, [
      [t("game.id"), ({ session_id }) => shortId(session_id)],
      [t("result"), (game) => measured(measureOf(tournament), game), "figure"],
      ["", ({ session_id }) => linkTo("games", session_id, t("replay")), "buttons"],
    ]),
  ];
}

/** @type {Page} */
export async function tournamentPage(place) {
  const [, id, playerId] = place.path;
  /** @type {Tournament} */
  const tournament = await read(`tournaments/${id}`, { signal: place.signal });
  const review = [
    reviewButton(tournament, tournament.held ? "release" : "hold"),
    reviewButton(tournament, "cancel"),
  ];
  return [
    heading(quoted(tournament.name), !isOver(tournament) && review),
    terms(tournament),
    await (playerId ? gamesBehind(place, tournament, playerId) : standings(place, tournament)),
  ];
}
