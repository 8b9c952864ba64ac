/** One game: its table, live or replayed, its seats and results, and the ways to cancel or void it. */

/** @import { AdminSession, PlayerResult, Seat, Session } from "#api" */
/** @import { Child } from "../../js/ui/dom.js" */
/** @import { Page, Place } from "../place.js" */
/** @import { Column } from "../ui/table.js" */
import { number, signed, stopwatch } from "../../js/i18n.js";
import { redraw } from "../../js/routes.js";
import { isOver } from "../../js/table/live-session.js";
import { tag } from "../../js/table/parts.js";
import { listed } from "../../js/table/terms.js";
import { net } from "../../js/ui/controls.js";
import { h, paint } from "../../js/ui/dom.js";
import { seatName } from "../../js/ui/people.js";
import { read, write } from "../api.js";
import { gameName, gameOf } from "../games.js";
import { named, t } from "../phrases.js";
import { href } from "../place.js";
import { idIn } from "../typed.js";
import { actionButton } from "../ui/action.js";
import { failure } from "../ui/failure.js";
import { liveTable, replayTable } from "../ui/felt.js";
import { reasonOnly } from "../ui/fields.js";
import { filters, textFilter } from "../ui/filters.js";
import { code, facts, heading, identified, linkTo, playerLink, statusTag, time } from "../ui/parts.js";
import { table } from "../ui/table.js";

/** @param {PlayerResult[]} results */
const voidedAt = (results) => results.find(({ voided_at }) => voided_at)?.voided_at;

/** @param {AdminSession} game */
export const gameStatus = ({ session, results }) =>
  voidedAt(results) ? tag(t("game.voided"), "bad") : statusTag("game_status", session.status);

/** @param {Session} session */
export function stakes(session) {
  const { ranked, unranked_because: why } = session;
  const counts = ranked ? t("game.ranked") : named("not_ranked", why ?? "", t("game.unranked"));
  return listed(counts, gameOf(session.game)?.terms(session));
}

/** @param {Seat} seat */
export function seatLink(seat) {
  if (seat.player_id) return playerLink(seat.player_id, seat.name);
  return h("span", "muted", seat.bot ? t("game.bot", { level: named("level", seat.bot) }) : seatName(seat));
}

/** @param {PlayerResult | undefined} result */
export function resultText(result) {
  const { net: chips, moves, elapsed_ms = 0 } = result ?? {};
  if (moves !== undefined) return listed(t("game.moves", { moves }), stopwatch(elapsed_ms, 1));
  return chips !== undefined && net(chips);
}

/** @typedef {{seat?: Seat, result?: PlayerResult}} Participant */

/** @type {(figure: number | undefined, show: (figure: number) => Child) => Child} */
const ifKnown = (figure, show) => figure !== undefined && show(figure);

/** @param {AdminSession} game */
function participants({ session: { seats }, results }) {
  // Someone who has left a game of many rounds has a result and no seat.
  const gone = results.filter((result) => !seats.some((seat) => seat.player_id === result.player_id));
  /** @type {Participant[]} */
  const rows = [
    ...seats.map((seat) => ({ seat, result: results.find(({ player_id }) => player_id === seat.player_id) })),
    ...gone.map((result) => ({ result })),
  ];
  /** @type {Column<Participant>[]} */
  const columns = [
    [
      t("column.player"),
      ({ seat, result }) => (seat ? seatLink(seat) : result && playerLink(result.player_id)),
      "prose",
    ],
    [
      t("column.status"),
      ({ seat }) => (!seat || seat.left ? tag(t("seat.left")) : seat.autoplay && tag(t("autoplay"))),
    ],
    [t("reason.buy_in"), ({ seat }) => ifKnown(seat?.buy_in, number), "figure"],
    [t("result"), ({ result }) => resultText(result), "figure"],
    [t("game.rating"), ({ result }) => ifKnown(result?.rating_change, signed), "figure"],
    [t("game.void_amount"), ({ result }) => ifKnown(result?.void_amount, net), "figure"],
    [t("game.void_shortfall"), ({ result }) => ifKnown(result?.void_shortfall, number), "figure"],
  ];
  const inUse = columns.filter(([, cell]) => rows.some(cell));
  return table(rows, inUse);
}

/** @param {AdminSession} game */
function voidReport(game) {
  const shortfall = game.results.reduce((total, { void_shortfall = 0 }) => total + void_shortfall, 0);
  const text = shortfall ? t("game.short", { chips: number(shortfall) }) : t("game.not_short");
  return h("p", shortfall ? "note bad" : "note", text);
}

/** @param {AdminSession} game */
function gameAction({ session, results }) {
  const { id, seats } = session;
  const target = () => [identified(gameName(session.game), id), h("div", "items", seats.map(seatLink))];
  if (!isOver(session)) {
    const send = () => write("POST", `sessions/${id}/cancel`);
    return actionButton({
      label: t("game.cancel"),
      effect: t("game.cancel_effect"),
      scope: "support",
      tone: "danger",
      target,
      send,
    });
  }
  if (results.length === 0 || voidedAt(results)) return undefined;
  return actionButton({
    label: t("game.void"),
    effect: t("game.void_effect"),
    scope: "economy",
    tone: "danger",
    target,
    fields: reasonOnly,
    send: (body) => write("POST", `sessions/${id}/void`, { body }),
  });
}

/** @param {AdminSession} game */
function summary(game) {
  const { session, results } = game;
  const tournament = session.terms?.tournament;
  return [
    heading(gameName(session.game), gameAction(game)),
    voidedAt(results) && voidReport(game),
    facts(
      [t("column.id"), code(session.id)],
      [t("column.status"), gameStatus(game)],
      [t("game.cancel_reason"), session.cancel_reason && named("cancel_reason", session.cancel_reason)],
      [t("game.terms"), stakes(session)],
      [t("game.opened"), time(session.created_at)],
      [t("game.voided"), time(voidedAt(results))],
      [
        t("tournament"),
        tournament &&
          linkTo(
            "tournaments",
            tournament.id,
            t("tournament.game", { number: tournament.number, games: tournament.games }),
          ),
      ],
    ),
    participants(game),
  ];
}

/** @param {Place} place */
function lookUp(place) {
  const { text } = place.query;
  const id = idIn(text ?? "");
  if (id) location.replace(href(["games", id]));
  return [
    heading(t("section.games")),
    filters(place, textFilter("text", t("game.id"), text, { autofocus: true, size: 38 })),
    h("p", "box empty", t(text && !id ? "mistake.id" : "game.prompt")),
  ];
}

/** @type {Page} */
export async function gamePage(place) {
  const { path, signal } = place;
  if (!path[1]) return lookUp(place);
  /** @type {AdminSession} */
  const first = await read(`sessions/${path[1]}`, { signal });
  const { session } = first;
  const game = gameOf(session.game);
  const top = h("div", "stack");
  /** @param {AdminSession} news */
  const draw = (news) =>
    paint(top, [news.session.status, news.session.seats, news.results], () => summary(news));
  draw(first);
  if (!game) return [top, h("p", "box empty", t("unknown_game"))];
  if (isOver(session)) return [top, await replayTable(game, session.id, signal).catch(failure(signal))];
  return [top, liveTable(game, session, signal, (news) => (isOver(news.session) ? redraw() : draw(news)))];
}
