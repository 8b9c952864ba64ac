/** One player: who they are, and a tab for each list about them. */

/** @import { AdminPlayer, AdminSessionPage, GameList, LedgerPage, OpponentPage } from "#api" */
/** @import { Child } from "../../js/ui/dom.js" */
/** @import { Page, Place } from "../place.js" */
import { number } from "../../js/i18n.js";
import { net } from "../../js/ui/controls.js";
import { h } from "../../js/ui/dom.js";
import { read } from "../api.js";
import { gameName } from "../games.js";
import { named, optionsOf, t, timeText } from "../phrases.js";
import { choiceFilter, filters, gameFilter, orAll } from "../ui/filters.js";
import {
  aside,
  code,
  facts,
  heading,
  linkTo,
  playerLink,
  playerName,
  quoted,
  tabs,
  time,
} from "../ui/parts.js";
import { pagedTable, readPage } from "../ui/table.js";
import { gameStatus, resultText, seatLink, stakes } from "./game.js";
import { playerActions } from "./player-actions.js";
import { account, standing } from "./players.js";
import { recordList } from "./record.js";
import { reportList } from "./reports.js";

/** @typedef {(place: Place, playerId: string) => Promise<Child>} Tab */

/** @type {Tab} */
async function games(place, id) {
  const { game, status } = place.query;
  /** @type {[AdminSessionPage, GameList]} */
  const [page, catalogue] = await Promise.all([
    readPage(place, `players/${id}/sessions`, { game, status }),
    read("games", { signal: place.signal }),
  ]);
  return [
    filters(
      place,
      gameFilter(catalogue, game),
      choiceFilter("status", t("column.status"), orAll(optionsOf("game_status")), status),
    ),
    pagedTable(place, page, [
      [t("column.game"), ({ session }) => linkTo("games", session.id, gameName(session.game))],
      [t("game.opened"), ({ session }) => time(session.created_at)],
      [t("column.status"), gameStatus],
      [t("game.terms"), ({ session }) => stakes(session), "prose"],
      [
        t("game.others"),
        ({ session }) =>
          h("div", "items", session.seats.filter((seat) => seat.player_id !== id).map(seatLink)),
        "prose",
      ],
      [t("result"), ({ results }) => resultText(results.find(({ player_id }) => player_id === id)), "figure"],
    ]),
  ];
}

/** @type {Tab} */
async function ledger(place, id) {
  /** @type {LedgerPage} */
  const page = await readPage(place, `players/${id}/ledger`);
  return pagedTable(place, page, [
    [t("column.time"), ({ at }) => time(at)],
    [t("ledger.cause"), ({ reason }) => named("reason", reason)],
    [t("ledger.amount"), ({ amount }) => net(amount), "figure"],
    [t("ledger.balance"), ({ balance_after }) => number(balance_after), "figure"],
    [
      t("column.details"),
      ({ session_id, tournament_id, tournament_name, message }) =>
        h(
          "div",
          "items",
          session_id && linkTo("games", session_id, t("game.open")),
          tournament_id && linkTo("tournaments", tournament_id, quoted(tournament_name)),
          quoted(message),
        ),
      "prose",
    ],
  ]);
}

/** @type {Tab} */
async function opponents(place, id) {
  /** @type {OpponentPage} */
  const page = await readPage(place, `players/${id}/opponents`);
  return [
    aside(t("opponents.note")),
    pagedTable(place, page, [
      [t("opponents.opponent"), ({ player_id, name }) => playerLink(player_id, name), "prose"],
      [t("opponents.games"), ({ games }) => number(games), "figure"],
      [t("opponents.wins"), ({ wins }) => number(wins), "figure"],
      [t("opponents.losses"), ({ losses }) => number(losses), "figure"],
      [t("opponents.chips"), ({ chips }) => net(chips), "figure"],
    ]),
  ];
}

/** @type {Map<string, Tab>} */
const TABS = new Map(Object.entries({ games, ledger, opponents, reports: reportList, record: recordList }));

/** @param {AdminPlayer} player */
function banNote({ banned, ban }) {
  const length = ban?.ends_at
    ? t("player.banned_until", { time: timeText(ban.ends_at) })
    : t("player.banned_for_good");
  return (
    banned && h("p", "note bad", length, ban?.message && aside(t("player.ban_message"), quoted(ban.message)))
  );
}

/** @type {Page} */
export async function playerPage(place) {
  const [, id, tab = "games"] = place.path;
  /** @type {[AdminPlayer, Child]} */
  const [player, list] = await Promise.all([
    read(`players/${id}`, { signal: place.signal }),
    TABS.get(tab)?.(place, id),
  ]);
  return [
    heading(playerName(player.name), standing(player)),
    banNote(player),
    facts(
      [t("column.id"), code(player.id)],
      [t("column.account"), account(player)],
      [t("chips"), number(player.chips)],
      [t("player.in_play"), number(player.chips_in_play)],
      [t("player.joined"), time(player.created_at)],
    ),
    h("div", "buttons", playerActions(player)),
    tabs(["players", id], [...TABS.keys()], tab),
    list,
  ];
}
