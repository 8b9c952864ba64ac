/** What sets a tournament's game apart at the table. */

/** @import { Session, TournamentTerms } from "#api" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */
import { post } from "../api/auth.js";
import { isRefusal } from "../api/http.js";
import { number, t } from "../i18n.js";
import { go, redraw, ROUTES } from "../routes.js";
import { msUntil } from "../time.js";
import { button, link, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { listed, ownSeat } from "./terms.js";

/** Each of these means that the tournament has moved on since the button was drawn. */
const STALE = ["tournament_not_open", "not_entered", "no_games_left", "not_eligible"];

/**
 * Opens the player's next game, or the one that they have not finished.
 * @param {string} id the tournament's
 * @param {AbortSignal} signal
 */
export async function playNext(id, signal) {
  try {
    go(ROUTES.table((await post(`tournaments/${id}/sessions`, {}, signal)).id));
  } catch (error) {
    if (isRefusal(error, ...STALE)) {
      if (location.hash.startsWith(ROUTES.tournament(id))) redraw();
      else go(ROUTES.tournament(id));
    }
    throw error;
  }
}

/**
 * @param {Game} game
 * @param {Session} session
 * @param {TournamentTerms} tournament
 */
export function progress(game, session, { number, games, rounds }) {
  const round =
    rounds && t("tournament.round", { round: Math.min(game.deal.round(session), rounds), rounds });
  return listed(t("tournament.game", { number, games }), round || undefined);
}

/** @param {Session} session one that is over for the entrant */
export function score(session) {
  const seat = ownSeat(session);
  if (session.status !== "finished" || seat?.left) return t("tournament.no_score");
  if (session.unranked_because === "too_fast") return t("unranked.too_fast");
  if (seat?.bankroll === undefined) return t("unranked.tournament");
  return t("tournament.score", { amount: number(seat.bankroll) });
}

/**
 * The ways on from a result. There is no rematch.
 * @param {Session} session
 * @param {TournamentTerms} tournament
 * @param {Child} review the way to the game's replay
 */
export function tournamentWays(session, { id, number, games, closes_at }, review) {
  const isEntrant = session.seat !== undefined;
  const hasNext = isEntrant && number < games && msUntil(closes_at) > 0;
  const standings = ROUTES.tournament(id, isEntrant);
  return [
    hasNext && button(t("tournament.next"), (signal) => playNext(id, signal), PRIMARY),
    h("div", "pair", review, link(t("tournament.standings"), standings, hasNext ? {} : PRIMARY)),
  ];
}
