/** @import { Session } from "#api" */
/** @import { LiveSession } from "./live-session.js" */
import { t } from "../i18n.js";
import { ROUTES } from "../routes.js";
import { button, PRIMARY, shareLink } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { nameTag, seatAvatar, seatName } from "../ui/people.js";
import { countdown } from "./parts.js";

/**
 * @param {Session} session
 * @param {number} number
 */
function chair(session, number) {
  const seat = session.seats.find((seat) => seat.seat === number);
  if (!seat) return h("li", "vacant", h("span", "avatar"), t("seat.vacant"));
  return h("li", {}, seatAvatar(seat), nameTag(seatName(seat)));
}

/**
 * A table that still has seats to fill.
 * @param {Session} session
 * @param {LiveSession} live
 */
export function waitingRoom(session, live) {
  const { invite_code: code, deadline } = session;
  const startLabel = t(session.dou_dizhu ? "waiting.start_with_bots" : "waiting.start");
  const chairs = Array.from({ length: session.seat_count }, (_, number) => chair(session, number));
  return h(
    "section",
    "panel waiting",
    h("h2", {}, t(code ? "waiting.friends" : "waiting.match")),
    h("ul", "chairs", chairs),
    code && [h("p", "muted", t("invite.code")), h("p", "invite-code", code), shareLink(ROUTES.join(code))],
    deadline && h("p", "inline", t("waiting.starts_in"), countdown(deadline)),
    session.allowed.includes("start") && button(startLabel, () => live.act({ type: "start" }), PRIMARY),
  );
}
