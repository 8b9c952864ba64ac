/** @import { Session } from "#api" */
/** @import { LiveSession } from "./live-session.js" */
import { number, t } from "../i18n.js";
import { ROUTES } from "../routes.js";
import { button, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { nameTag, seatAvatar, seatName } from "../ui/people.js";
import { shareLink } from "../ui/share.js";
import { botLevel, levelPicker } from "./choices.js";
import { countdown } from "./parts.js";
import { heldBuyIn, tableTerms } from "./terms.js";

/**
 * @param {Session} session
 * @param {number} number
 */
function chair(session, number) {
  const seat = session.seats.find((seat) => seat.seat === number);
  if (!seat) return h("li", "vacant", h("span", "avatar"), t("seat.vacant"));
  return h("li", {}, seatAvatar(seat), nameTag(seatName(seat)));
}

/** @param {Session} session */
function title({ seat, invite_code, ranked }) {
  if (seat === undefined) return t("waiting.watched");
  if (invite_code) return t("waiting.friends");
  return t(ranked ? "waiting.match" : "waiting.rematch");
}

/**
 * Only at a private table does the host choose the bots.
 * @param {Session} session
 * @param {LiveSession} live
 */
function startControls({ invite_code }, live) {
  const picksBots = live.game.hasBots && Boolean(invite_code);
  const start = () => live.act({ type: "start", bot_level: picksBots ? botLevel.value : undefined });
  return [
    picksBots && levelPicker(),
    button(t(live.game.hasBots ? "waiting.start_with_bots" : "waiting.start"), start, PRIMARY),
  ];
}

/**
 * A table that still has seats to fill.
 * @param {Session} session
 * @param {LiveSession} live
 */
export function waitingRoom(session, live) {
  const { invite_code: code, deadline } = session;
  const chairs = Array.from({ length: session.seat_count }, (_, number) => chair(session, number));
  const buyIn = heldBuyIn(session);
  const about = [
    h("h2", {}, title(session)),
    h("p", "terms muted", tableTerms(live.game, session)),
    buyIn !== undefined && h("p", "terms muted", t("terms.buy_in_held", { amount: number(buyIn) })),
    h("ul", "chairs", chairs),
  ];
  const ways = [
    code && [
      h("div", {}, h("p", "muted", t("invite.code")), h("p", "invite-code", code)),
      shareLink(ROUTES.join(code)),
    ],
    deadline && h("p", "inline", t("waiting.starts_in"), countdown(deadline)),
    session.allowed.includes("start") && startControls(session, live),
  ];
  return h("section", "panel waiting", h("div", "stack", about), h("div", "stack", ways));
}
