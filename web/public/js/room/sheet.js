/** The room as seen from one of its tables: a line in the bar, which opens the scores and the host's controls. */

/** @import { Game } from "../table/game.js" */
/** @import { LiveSession } from "../table/live-session.js" */
/** @import { Hand } from "./terms.js" */
import { invitation } from "../table/invitation.js";
import { listed, ownSeat } from "../table/terms.js";
import { button } from "../ui/controls.js";
import { h, paint } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { lifetimeOf } from "../ui/lifetime.js";
import { sheet } from "../ui/sheet.js";
import { followRoom } from "./follow.js";
import { HostControls } from "./hosting.js";
import { t } from "./phrases.js";
import { isOwn, pointsInWords, scoreTable } from "./scores.js";
import { handInWords, roomTerms } from "./terms.js";

/** @param {LiveSession} table */
export function roomSheet(table) {
  const { game } = table;
  const viewer = ownSeat(table.session)?.player_id;
  const wasOver = table.session.room?.is_over;
  const standing = h("div", "stack");
  const inviting = h("div", "stack room-inviting");
  const hosting = new HostControls(table);
  const dialog = sheet(t("room"), standing, hosting.element, inviting);
  followRoom(table, lifetimeOf(dialog), (hand, live) => {
    // The table behind the sheet says why.
    if (hand.room.is_over && !wasOver) dialog.close();
    paint(standing, [hand.room], () => [
      h("p", "terms muted", listed(roomTerms(game, hand.room), t("room.unranked"))),
      scoreTable(game, hand.room, viewer) ?? h("p", "muted", t("room.no_scores")),
    ]);
    hosting.draw(live);
    paint(inviting, [hand.id, hand.invite_code], () => invitation(hand));
  });
}

/**
 * @param {Game} game
 * @param {Hand} hand
 */
export function roomLine(game, hand) {
  const own = hand.room.scores.find((score) => isOwn(score, ownSeat(hand)?.player_id));
  const points = own && t("room.own_score", { points: pointsInWords(game, own) });
  return listed(handInWords(hand), points, t("room.unranked"));
}

/**
 * @param {LiveSession} live
 * @param {string} line
 */
export const roomButton = (live, line) =>
  button([icon("trophy"), line, icon("next")], () => roomSheet(live), {
    class: "room-button",
    "aria-haspopup": "dialog",
  });
