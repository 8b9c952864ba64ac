/** A room's scores: as they stand, and in the end its final table. */

/** @import { Player } from "#api" */
/** @import { Hand } from "../room/terms.js" */
/** @import { Game } from "../table/game.js" */
import { call } from "../api/auth.js";
import { isRefusal } from "../api/http.js";
import { readLatestHand, watchRoom } from "../room/follow.js";
import { newRoomButton, returnButton } from "../room/moving-on.js";
import { t } from "../room/phrases.js";
import { podium, scoreTable } from "../room/scores.js";
import { handInWords, isRemoved, roomTerms, whyOver } from "../room/terms.js";
import { ROUTES } from "../routes.js";
import { LiveSession } from "../table/live-session.js";
import { listed } from "../table/terms.js";
import { link, PRIMARY } from "../ui/controls.js";
import { h, paint } from "../ui/dom.js";
import { shareButton } from "../ui/share.js";
import { deadEnd, unknownTable } from "./failure.js";
import { gameOf } from "./known-games.js";

/**
 * @param {Game} game
 * @param {Hand} hand
 * @param {boolean} isOut whether the host has removed the viewer
 */
function ways(game, hand, isOut) {
  const table = ROUTES.table(hand.id);
  const lobby = link(t("lobby"), ROUTES.lobby);
  if (isOut) return lobby;
  if (hand.room.is_over) return [hand.seat !== undefined && newRoomButton(game, hand), lobby];
  if (hand.allowed.includes("leave")) return [link(t("room.return"), table, PRIMARY), lobby];
  return [returnButton(game, hand), h("div", "pair", link(t("watch"), table), lobby)];
}

/**
 * @param {Game} game
 * @param {Hand} hand
 * @param {Player} me
 */
function standing(game, hand, me) {
  const { room } = hand;
  const isOut = isRemoved(hand, me.id);
  const overTitle = room.scores.length > 0 ? t("room.final") : t("table.room_over");
  return [
    h("h1", {}, room.is_over ? overTitle : handInWords(hand)),
    h("p", "terms muted", listed(game.words.t("game.name"), roomTerms(game, room), t("room.unranked"))),
    isOut && h("p", { role: "alert" }, t(room.is_over ? "room.removed" : "room.kept_out")),
    room.is_over && podium(room),
    scoreTable(game, room, me.id),
    room.is_over && h("p", "terms muted", whyOver(hand)),
    ways(game, hand, isOut),
    shareButton(() => ({ route: ROUTES.room(room.id), purpose: t("room.share") })),
  ];
}

/**
 * @param {AbortSignal} signal
 * @param {string} id
 */
export async function roomScreen(signal, id) {
  const found = await Promise.all([readLatestHand(id, signal), call("GET", "me", { signal })]).catch(
    (error) => {
      if (!isRefusal(error, "not_found", "invalid_request")) throw error;
    },
  );
  if (!found) return deadEnd(t("room.unknown"));
  const [first, me] = found;
  const game = gameOf(first.game);
  if (!game) return unknownTable(first);
  const panel = h("section", { class: "panel room-standing", "aria-label": t("room") });
  watchRoom(new LiveSession(game, first, signal), signal, (hand) =>
    paint(panel, [hand.id, hand.room, hand.seat, hand.allowed.includes("leave")], () =>
      standing(game, hand, me),
    ),
  );
  return panel;
}
