/** Past games, and every chip that came or went. */

/** @import { LedgerEntry, Session } from "#api" */
/** @import { Child } from "../ui/dom.js" */
import { longRead } from "../api/long-reads.js";
import { dateTime, named, t } from "../i18n.js";
import { place } from "../place.js";
import { go, ROUTES } from "../routes.js";
import { isOver, keepsOthersWaiting } from "../table/live-session.js";
import { tag } from "../table/parts.js";
import { chips, net, segmented } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { pagedList } from "../ui/paged-list.js";
import { nameTag } from "../ui/people.js";
import { gameOf } from "./known-games.js";
import { page } from "./page.js";

/**
 * @param {string} title
 * @param {string} time
 * @param {Child} [detail]
 */
const caption = (title, time, detail) =>
  h(
    "div",
    "caption",
    h("b", {}, title),
    detail && h("small", {}, detail),
    h("small", "muted", dateTime(time)),
  );

/** @param {Session} session */
export function sessionRow(session) {
  const game = gameOf(session.game);
  const href = (isOver(session) ? ROUTES.replay : ROUTES.table)(session.id);
  const status = keepsOthersWaiting(game, session)
    ? tag(t("status.clock_runs"), "red")
    : tag(named("status", session.status), isOver(session) ? undefined : "gold");
  return h(
    "a",
    { class: "row", href },
    caption(
      game?.words.t("game.name") ?? session.game,
      session.created_at,
      session.terms?.tournament && t("tournament"),
    ),
    game?.outcome(session) || status,
    icon("next"),
  );
}

/** @param {LedgerEntry} entry */
function ledgerLink({ reason, session_id, tournament_id }) {
  if (reason === "void" && session_id) return ROUTES.replay(session_id);
  return tournament_id && ROUTES.tournament(tournament_id);
}

/** @param {LedgerEntry} entry */
function ledgerRow(entry) {
  const { reason, at, amount, balance_after, tournament_name, message } = entry;
  const href = ledgerLink(entry);
  const about = caption(named("reason", reason), at, tournament_name && nameTag(tournament_name));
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
  const [path, row] = shown === "chips" ? ["me/ledger", ledgerRow] : ["me/sessions", sessionRow];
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
