/** Past games, and every chip that came or went. */

/** @import { HistoryRow, LedgerEntry, Session } from "#api" */
/** @import { Child } from "../ui/dom.js" */
import { longRead } from "../api/long-reads.js";
import { dateTime, signed } from "../i18n.js";
import { place } from "../place.js";
import { named, t } from "../review/phrases.js";
import { go, ROUTES } from "../routes.js";
import { isOver, keepsOthersWaiting } from "../table/live-session.js";
import { tag } from "../table/parts.js";
import { chips, net, segmented } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { pagedList } from "../ui/paged-list.js";
import { nameTag } from "../ui/people.js";
import { gameName, gameOf } from "./known-games.js";
import { page } from "./page.js";

/**
 * @param {Child} title
 * @param {string} time
 * @param {Child[]} details
 */
const caption = (title, time, ...details) =>
  h(
    "div",
    "caption",
    h("b", {}, title),
    details.map((detail) => (detail ? h("small", {}, detail) : undefined)),
    h("small", "muted", dateTime(time)),
  );

/**
 * @param {string} game
 * @param {unknown} room
 */
const gameTitle = (game, room) => [gameName(game), room ? [" ", tag(t("history.room"))] : undefined];

/** @param {Pick<Session, "status">} session */
const statusTag = (session) => tag(named("status", session.status), isOver(session) ? undefined : "gold");

/**
 * @param {Pick<Session, "id" | "status">} session
 * @param {Child[]} content
 */
function gameLink(session, ...content) {
  const href = (isOver(session) ? ROUTES.replay : ROUTES.table)(session.id);
  return h("a", { class: "row", href }, content, icon("next"));
}

/**
 * A table that the player can go back to.
 * @param {Session} session
 */
export function sessionRow(session) {
  const { game, room, created_at, terms } = session;
  return gameLink(
    session,
    caption(gameTitle(game, room), created_at, terms?.tournament && t("tournament")),
    keepsOthersWaiting(gameOf(game), session) ? tag(t("status.clock_runs"), "red") : statusTag(session),
  );
}

/** @param {HistoryRow} row */
function resultTag(row) {
  if (row.voided) return tag(t("history.voided"), "red");
  if (row.status !== "finished" || !row.result) return statusTag(row);
  return tag(named("history.result", row.result), row.result === "won" ? "won" : undefined);
}

/** @param {string[]} names */
function company(names) {
  const each = names.map((name, index) => [
    index > 0 && t("history.comma"),
    h("bdi", {}, name || t("seat.gone")),
  ]);
  return names.length > 0 && h("span", "name", t("history.with"), each);
}

/** @param {HistoryRow} row */
function historyRow(row) {
  const { game, room_id, tournament_id, others, cancel_reason, rating_change, voided } = row;
  return gameLink(
    row,
    caption(
      gameTitle(game, room_id),
      row.ended_at ?? row.created_at,
      tournament_id && t("tournament"),
      company(others),
      cancel_reason && named("cancelled", cancel_reason, ""),
    ),
    h(
      "div",
      classes("history-outcome", voided && "voided"),
      resultTag(row),
      gameOf(game)?.outcome(row),
      rating_change !== undefined &&
        h("small", "muted", t("history.rating", { change: signed(rating_change) })),
    ),
  );
}

/**
 * A line does not say whether its game is over. The table shows either the game or how it was settled.
 * @param {LedgerEntry} entry
 */
function ledgerLink({ reason, session_id, tournament_id }) {
  if (session_id) return (reason === "void" ? ROUTES.replay : ROUTES.table)(session_id);
  return tournament_id && ROUTES.tournament(tournament_id);
}

/** @param {LedgerEntry} entry */
function ledgerRow(entry) {
  const { reason, at, amount, balance_after, game, tournament_name, message } = entry;
  const href = ledgerLink(entry);
  const about = caption(
    named("reason", reason),
    at,
    tournament_name && nameTag(tournament_name),
    game && gameName(game),
  );
  const words = message && h("bdi", "operator-words prose", message);
  return h(href ? "a" : "div", { class: "row", href }, about, net(amount), chips(balance_after), words);
}

/**
 * @param {AbortSignal} signal
 * @param {string} tab
 */
export async function historyScreen(signal, tab) {
  const shown = tab === "chips" ? "chips" : "games";
  /** @type {[string, (item: any) => Child]} */
  const [path, row] = shown === "chips" ? ["me/ledger", ledgerRow] : ["me/history", historyRow];
  const fetchPage = (/** @type {string | undefined} */ cursor) => longRead(path, { cursor }, signal);
  /** @type {[string, string][]} */
  const tabs = [
    ["games", t("history.games")],
    ["chips", t("chips")],
  ];
  return page(
    "history",
    segmented(t("history"), tabs, shown, (tab) => go(`${ROUTES.history}/${tab}`)),
    await pagedList(await fetchPage(undefined), fetchPage, row, place().extent),
  );
}
