/** What an invitation leads to, shown before a seat is taken. */

/** @import { Session } from "#api" */
/** @import { Game } from "../table/game.js" */
import { chairs } from "../table/chairs.js";
import { listed, tableTerms } from "../table/terms.js";
import { h } from "../ui/dom.js";
import { nameTag, seatName } from "../ui/people.js";
import { named, t } from "./phrases.js";
import { handInWords, isInRoom, roomTerms } from "./terms.js";

/**
 * @param {Game} game
 * @param {Session} session
 */
export function tablePreview(game, session) {
  const host = session.seats.find(({ seat }) => seat === session.host);
  const hasBegun = session.status !== "waiting" || Boolean(session.room?.hands_played);
  return [
    h("p", "inviter", nameTag(seatName(host)), h("span", "muted", t("invitation.from"))),
    h("h1", {}, game.words.t("game.name")),
    isInRoom(session) &&
      h(
        "p",
        "terms muted",
        listed(roomTerms(game, session.room), t("room.unranked")),
        hasBegun && h("b", {}, handInWords(session)),
      ),
    chairs(session),
  ];
}

/**
 * What taking a seat would mean.
 * @param {Game} game
 * @param {Session} session
 */
export function seatTerms(game, session) {
  const isFull = session.seats.filter(({ left }) => !left).length === session.seat_count;
  return listed(tableTerms(game, session), isFull && t("invitation.takes_bots_seat"));
}

/**
 * @param {string} refusal
 * @param {Session} session
 */
export function whyRefused(refusal, { room }) {
  if (room && refusal === "wrong_phase") return t("invitation.refused.between_hands");
  if (room && refusal === "not_eligible") return t("room.kept_out");
  return named("invite.refused", refusal, named("error", refusal, t("error.table_full")));
}
