/** The line in a table's bar that says what the game counts for, when a tournament, a room or the policy has a say. */

/** @import { Session } from "#api" */
/** @import { LiveSession } from "./live-session.js" */
import { call } from "../api/auth.js";
import { number, t } from "../i18n.js";
import { roomButton, roomLine } from "../room/sheet.js";
import { isInRoom } from "../room/terms.js";
import { fill, h, paint } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { nameTag } from "../ui/people.js";
import { whyUnranked } from "./terms.js";
import { progress } from "./tournament-game.js";

/** @param {Session} session */
function limitInWords(session) {
  const { ranked, terms, winnings_left: left } = session;
  if (terms?.unranked_because) return whyUnranked(session);
  if (!ranked || left === undefined) return undefined;
  return left > 0 ? t("table.winnings_left", { amount: number(left) }) : t("table.at_limit");
}

/**
 * @param {LiveSession} live
 * @param {AbortSignal} signal
 */
export function statusLine(live, signal) {
  const { game, session: first } = live;
  const tournament = first.terms?.tournament;
  const element = h("p", "status-line");
  const title = tournament && nameTag(t("tournament"));
  if (title) {
    call("GET", `tournaments/${tournament.id}`, { signal }).then(({ name }) => fill(title, name), complain);
  }
  /** @param {Session} session */
  const draw = (session) => {
    if (isInRoom(session)) {
      const line = roomLine(game, session);
      return paint(element, [line], () => roomButton(live, line));
    }
    const text = tournament ? progress(game, session, tournament) : limitInWords(session);
    paint(element, [text], () => [title, text && h("span", {}, text)]);
  };
  return { element, draw };
}
