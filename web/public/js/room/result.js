/** What a room adds to a hand's result: the running score, and the way to the next hand or the final table. */

/** @import { Game } from "../table/game.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Hand } from "./terms.js" */
import { ROUTES } from "../routes.js";
import { leaveRoom } from "../table/exit.js";
import { isOver, LiveSession } from "../table/live-session.js";
import { countdown } from "../table/parts.js";
import { listed, ownSeat } from "../table/terms.js";
import { button, link, PRIMARY } from "../ui/controls.js";
import { h, paint } from "../ui/dom.js";
import { lifetimeOf } from "../ui/lifetime.js";
import { cue } from "../ui/sound.js";
import { followRoom } from "./follow.js";
import { playNextHand, returnButton } from "./moving-on.js";
import { t } from "./phrases.js";
import { scoreStrip } from "./scores.js";
import { handInWords, hasNextHand, isRemoved, whyOver } from "./terms.js";

/** @param {Hand} hand */
const finalScoresLink = ({ room }) =>
  room.scores.length > 0 && link(t("room.final"), ROUTES.room(room.id), PRIMARY);

/**
 * @param {Game} game
 * @param {Hand} latest
 * @returns {"unseated" | "begun" | "waiting" | undefined} what the player should know of the next hand
 */
function newsOf(game, latest) {
  const { status, seat, to_act, deadline } = latest;
  if (isOver(latest)) return undefined;
  if (seat === undefined) return "unseated";
  if (status === "active" && !game.awaitsReady(latest)) return "begun";
  return deadline && to_act.length === 1 && to_act[0] === seat ? "waiting" : undefined;
}

/**
 * The next hand opens at once and waits for everyone, so the result stays up until the player moves on. The
 * button counts down the time for which their seat is kept.
 * @param {Game} game
 * @param {Hand} finished
 */
function nextHand(game, finished) {
  const viewer = ownSeat(finished)?.player_id;
  const clock = h("span", "room-clock");
  const news = h("p", { class: "room-news terms", role: "status" });
  const way = h("div", "stack");
  const next = button([t("room.next"), clock], (signal) => playNextHand(game, finished, signal), PRIMARY);

  /** @param {Hand} latest */
  function show(latest) {
    const isOut = isRemoved(latest, viewer);
    const { is_over } = latest.room;
    const state = viewer && newsOf(game, latest);
    const deadline = latest.allowed.includes("ready") ? latest.deadline : undefined;
    paint(clock, [deadline], () => countdown(deadline));
    paint(news, [is_over, isOut, state], () => {
      if (is_over) return whyOver(latest);
      if (isOut) return t("room.removed");
      if (state === "waiting") cue("turn");
      return state && t(`room.next.${state}`);
    });
    paint(way, [is_over, isOut, !viewer && latest.id], () => {
      if (is_over) return finalScoresLink(latest);
      if (isOut) return link(t("room.scores"), ROUTES.room(latest.room.id), PRIMARY);
      if (viewer) return next;
      return latest.id !== finished.id && link(t("room.watch_next"), ROUTES.table(latest.id), PRIMARY);
    });
  }

  const signal = lifetimeOf(way);
  // The result is drawn again when the next hand has opened.
  if (finished.rematch_id) followRoom(new LiveSession(game, finished, signal), signal, show);
  else show(finished);
  return [news, way];
}

/**
 * @param {Game} game
 * @param {Hand} hand
 */
function wayOn(game, hand) {
  if (hasNextHand(hand)) return nextHand(game, hand);
  if (!hand.room.is_over) return returnButton(game, hand);
  return [hand.status === "finished" && h("p", "room-news terms", whyOver(hand)), finalScoresLink(hand)];
}

/**
 * @param {Game} game
 * @param {Hand} hand
 * @param {Child} review the way to this hand's replay
 */
export function roomWays(game, hand, review) {
  const own = ownSeat(hand);
  const caption = listed(t("room.total"), hand.status === "finished" && handInWords(hand));
  const holdsSeat = hasNextHand(hand) && own && !own.left;
  return [
    hand.room.scores.length > 0 &&
      h("div", "room-total", h("small", "muted", caption), scoreStrip(game, hand.room, own?.player_id)),
    wayOn(game, hand),
    h(
      "div",
      "pair",
      review,
      holdsSeat ? button(t("room.leave"), () => leaveRoom(game, hand)) : link(t("lobby"), ROUTES.lobby),
    ),
  ];
}
