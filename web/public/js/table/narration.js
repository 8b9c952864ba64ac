/** Each step of a replay in words. A snapshot alone skips whatever the same step went on to undo or settle. */

/** @import { GameEvent, Replay, Session } from "#api" */
/** @import { Game } from "./game.js" */
import { named, t } from "../i18n.js";
import { nameAt } from "../review/parts.js";
import { h } from "../ui/dom.js";
import { whyCancelled } from "./result.js";
import { listed } from "./terms.js";

/**
 * What a seat did.
 * @param {Game} game
 * @param {GameEvent} event
 * @param {string | undefined} action its type, which tells what a secret choice was
 */
function deed({ narration, words }, event, action) {
  if (event.type === "autoplay_set") return t(event.enabled ? "deed.autoplay" : "deed.no_autoplay");
  return narration.deed?.(event, action) ?? words.named("deed", event.type, "");
}

/**
 * What came of it for the whole table.
 * @param {Game} game
 * @param {GameEvent[]} events
 * @param {Session} session
 */
function upshot({ narration }, events, session) {
  const has = (/** @type {string} */ type) => events.some((event) => event.type === type);
  if (has("cancelled")) return listed(t("status.cancelled"), whyCancelled(events));
  const ofRoom = listed(...events.map(({ type }) => named("happened", type, "")));
  return ofRoom || (narration.upshot?.(events, session) ?? (has("finished") && t("replay.finished")));
}

/**
 * @param {Game} game
 * @param {Replay} replay
 * @param {Session} session the snapshot after the step
 */
export function narrate(game, replay, session) {
  const events = replay.session.events.filter(({ version }) => version === session.version);
  const action = replay.actions[session.version - 1]?.action.type;
  const actors = new Set(events.flatMap(({ seat }) => seat ?? []));
  const lines = [...actors].map((actor) => {
    const deeds = listed(
      ...events.filter(({ seat }) => seat === actor).map((event) => deed(game, event, action)),
    );
    return deeds && [nameAt(session, actor), ` ${deeds}`];
  });
  const ending = upshot(game, events, session);
  return [lines.filter(Boolean).map((line) => h("span", {}, line, " ")), ending && h("b", {}, ending)];
}
