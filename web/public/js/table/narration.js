/** Each step of a replay in words. A snapshot alone skips whatever the same step went on to undo or settle. */

/** @import { GameEvent, Replay, Session } from "#api" */
import { asPlay } from "../games/dou-dizhu/order.js";
import { named, t } from "../i18n.js";
import { rankLabel, rankOf } from "../ui/card.js";
import { h } from "../ui/dom.js";
import { nameTag, seatName } from "../ui/people.js";
import { whyCancelled } from "./result.js";
import { listed } from "./terms.js";

/** @param {string} card */
const shortName = (card) => named("card", card, rankLabel(rankOf(card)));

/**
 * What a seat did.
 * @param {GameEvent} event
 * @param {string | undefined} action its type, which tells what a secret choice was
 */
function deed({ type, points = 0, amount = 0, index = 0, cards = [], enabled }, action) {
  if (type === "bid") return t("deed.bid", { points });
  if (type === "bet_placed") return t("deed.bet_placed", { amount });
  if (type === "flipped") return t("deed.flipped", { number: index + 1 });
  if (type === "played") return t("deed.played", { cards: asPlay(cards).map(shortName).join(" ") });
  if (type === "double_chosen") return t(action === "double" ? "deed.double" : "deed.no_double");
  if (type === "autoplay_set") return t(enabled ? "deed.autoplay" : "deed.no_autoplay");
  return named("deed", type, "");
}

/**
 * What came of it for the whole table.
 * @param {GameEvent[]} events
 * @param {Session} session
 */
function upshot(events, { dou_dizhu }) {
  const has = (/** @type {string} */ type) => events.some((event) => event.type === type);
  if (has("cancelled")) return listed(t("status.cancelled"), whyCancelled(events));
  if (has("dealt")) return t(has("passed") ? "ddz.redeal" : "replay.dealt");
  if (dou_dizhu?.result) {
    return listed(
      named("ddz.winner", dou_dizhu.result.winner),
      dou_dizhu.result.spring && `${t("ddz.spring")} ×2`,
    );
  }
  return has("finished") && t("replay.finished");
}

/**
 * @param {Replay} replay
 * @param {Session} session the snapshot after the step
 */
export function narrate(replay, session) {
  const events = replay.session.events.filter(({ version }) => version === session.version);
  const action = replay.actions[session.version - 1]?.action.type;
  const actors = new Set(events.flatMap(({ seat }) => seat ?? []));
  const lines = [...actors].map((actor) => {
    const deeds = listed(...events.filter(({ seat }) => seat === actor).map((event) => deed(event, action)));
    return deeds && [nameTag(seatName(session.seats.find(({ seat }) => seat === actor))), ` ${deeds}`];
  });
  const ending = upshot(events, session);
  return [lines.filter(Boolean).map((line) => h("span", {}, line, " ")), ending && h("b", {}, ending)];
}
