/** @import { Session } from "#api" */
/** @import { LiveSession } from "./live-session.js" */
import { number } from "../i18n.js";
import { t } from "../room/phrases.js";
import { roomSheet } from "../room/sheet.js";
import { roomTerms } from "../room/terms.js";
import { button, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { chairs } from "./chairs.js";
import { botLevel, levelPicker } from "./choices.js";
import { invitation } from "./invitation.js";
import { countdown } from "./parts.js";
import { heldBuyIn, tableTerms } from "./terms.js";

/** @param {Session} session */
function title({ seat, invite_code, ranked }) {
  if (seat === undefined) return t("waiting.watched");
  if (invite_code) return t("waiting.friends");
  return t(ranked ? "waiting.match" : "waiting.rematch");
}

/**
 * Only at a private table does the host choose the bots. A room has them in its settings.
 * @param {Session} session
 * @param {LiveSession} live
 */
function startControls({ invite_code, room }, live) {
  const picksBots = live.game.hasBots && Boolean(invite_code) && !room;
  const start = () => live.act({ type: "start", bot_level: picksBots ? botLevel.value : undefined });
  return [
    picksBots && levelPicker(),
    button(t(live.game.hasBots ? "waiting.start_with_bots" : "waiting.start"), start, PRIMARY),
  ];
}

/**
 * @param {Session} session
 * @param {LiveSession} live
 */
function roomSettings({ room, allowed }, live) {
  if (!room) return undefined;
  const change =
    allowed.includes("set_room") &&
    button(t("room.settings"), () => roomSheet(live), { class: "text-button" });
  return h("p", "terms muted room-settings", roomTerms(live.game, room), " ", change);
}

/**
 * A table that still has seats to fill.
 * @param {Session} session
 * @param {LiveSession} live
 */
export function waitingRoom(session, live) {
  const { deadline } = session;
  const buyIn = heldBuyIn(session);
  const about = [
    h("h2", {}, title(session)),
    h("div", {}, h("p", "terms muted", tableTerms(live.game, session)), roomSettings(session, live)),
    buyIn !== undefined && h("p", "terms muted", t("terms.buy_in_held", { amount: number(buyIn) })),
    chairs(session),
  ];
  const ways = [
    invitation(session),
    deadline && h("p", "inline", t("waiting.starts_in"), countdown(deadline)),
    session.allowed.includes("start") && startControls(session, live),
  ];
  return h("section", "panel waiting", h("div", "stack", about), h("div", "stack", ways));
}
