/** The end of a game, and the ways on from it. */

/** @import { GameEvent, Session } from "#api" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */
import { call } from "../api/auth.js";
import { named, t } from "../i18n.js";
import { roomWays } from "../room/result.js";
import { isInRoom } from "../room/terms.js";
import { go, ROUTES } from "../routes.js";
import { button, iconButton, link, notedButton, PRIMARY } from "../ui/controls.js";
import { classes, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { complain } from "../ui/notices.js";
import { reportSession } from "../ui/report-sheet.js";
import { humansAt, isOver } from "./live-session.js";
import { noteSeat } from "./lost-seat.js";
import { matchLike, rematch } from "./seating.js";
import { tableTerms, whyUnranked } from "./terms.js";
import { score, tournamentWays } from "./tournament-game.js";

/**
 * Strangers' rematch would be for no chips and take in nobody new, so they get another quick match. So does
 * a player who is out of a table that goes on.
 * @param {Game} game
 * @param {Session} session
 */
function againButton(game, session) {
  const isMatch = !isOver(session) || (game.chips === "buy_in" && session.ranked && humansAt(session) > 1);
  /** @param {AbortSignal} signal */
  const again = async (signal) => {
    const next = await (isMatch ? matchLike(game, session, signal) : rematch(session.id, signal));
    if (!isMatch) noteSeat(game, next, { rematch_of: session.id });
    go(ROUTES.table(next.id));
  };
  const label = isMatch ? "rematch.match" : session.rematch_id ? "rematch.join" : "rematch";
  const meetsLimit = session.ranked && session.winnings_left === 0 && !isMatch && humansAt(session) === 1;
  const next = meetsLimit ? { ...session, ranked: false, unranked_because: "daily_winnings" } : session;
  return notedButton(t(label), tableTerms(game, next), again, PRIMARY);
}

/**
 * @param {Game} game
 * @param {Session} session
 */
function reviewLink(game, session) {
  if (!isOver(session)) return undefined;
  if (session.status === "cancelled" || !game.review) return link(t("replay"), ROUTES.replay(session.id));
  return link([icon("eye"), t("result.review")], ROUTES.review(session.id), { class: "button offer" });
}

/**
 * @param {Game} game
 * @param {Session} session
 */
function waysOn(game, session) {
  const review = reviewLink(game, session);
  if (session.terms?.tournament) return tournamentWays(session, session.terms.tournament, review);
  if (isInRoom(session)) return roomWays(game, session, review);
  // Out of a table that goes on, the way on is a quick match, which only a game for chips has.
  const canPlayAgain = isOver(session) ? session.status === "finished" : game.chips !== "none";
  return [
    session.seat !== undefined && canPlayAgain && againButton(game, session),
    h("div", "pair", review, link(t("lobby"), ROUTES.lobby)),
  ];
}

/**
 * How the game counts for its player, where the amounts alone would mislead.
 * @param {Session} session
 * @param {boolean | undefined} won
 */
function footnotes(session, won) {
  const { seat, status, ranked, terms, winnings_left } = session;
  if (seat === undefined) return [];
  if (terms?.tournament) return [score(session)];
  if (status === "cancelled" || session.room) return [];
  if (!ranked) return [whyUnranked(session)];
  const percent = won && terms?.fee_percent;
  return [percent && t("result.fee", { percent }), winnings_left === 0 && t("result.at_limit")];
}

/**
 * @param {Game} game
 * @param {Session} session
 * @param {{title: string, won?: boolean, details?: Child}} result
 */
function resultPanel(game, session, { title, won, details }) {
  const footnote = footnotes(session, won).filter(Boolean).join(" ");
  const report = iconButton("flag", t("report"), () => reportSession(session));
  report.classList.add("report");
  return h(
    "section",
    { class: classes("panel result", won && "won", session.room && "in-room"), "aria-label": t("result") },
    h("h2", { tabindex: -1 }, title),
    details,
    footnote && h("p", "footnote terms muted", footnote),
    waysOn(game, session),
    report,
  );
}

/**
 * A result that lies over the table, and can be put aside to look at the cards.
 * @param {Parameters<typeof resultPanel>} result
 */
export function resultOverlay(...result) {
  const panel = resultPanel(...result);
  /** @param {boolean} open */
  const show = (open) => {
    panel.hidden = !open;
    reopen.hidden = open;
    (open ? close : reopen).focus({ preventScroll: true });
  };
  const close = iconButton("close", t("close"), () => show(false));
  const reopen = button(t("result"), () => show(true), { ...PRIMARY, hidden: true });
  panel.append(close);
  return [panel, reopen];
}

/** @param {GameEvent[]} events those of the log's last entry */
export function whyCancelled(events) {
  const reason = events.find(({ type }) => type === "cancelled")?.reason ?? "";
  const wasIdle = reason === "abandoned" && events.some(({ type }) => type === "timed_out");
  return named("cancelled", wasIdle ? "idle" : reason, "");
}

/**
 * @param {Game} game
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function cancelledPanel(game, session, signal) {
  const why = h("p", "reason", named("cancelled", session.cancel_reason ?? "", ""));
  // Only the events tell whether the players left, or were taken to have.
  if (session.cancel_reason === "abandoned") {
    const query = { after_version: session.version - 1 };
    call("GET", `sessions/${session.id}`, { query, signal }).then(
      ({ events }) => fill(why, whyCancelled(events)),
      complain,
    );
  }
  const refund = session.ranked && game.chips !== "none" && h("p", "muted", t("cancelled.refund"));
  return resultPanel(game, session, {
    title: t(session.room ? "table.room_over" : "table.cancelled"),
    details: [why, refund],
  });
}
