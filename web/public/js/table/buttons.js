/** The buttons for getting ready and for autoplay, in the games that have them. */

/** @import { Session } from "#api" */
/** @import { LiveSession } from "./live-session.js" */
import { t } from "../i18n.js";
import { button, PRIMARY, SMALL } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { sheet } from "../ui/sheet.js";
import { humansAt } from "./live-session.js";

/** @type {WeakSet<LiveSession>} */
const offeredReady = new WeakSet();

/**
 * Friends say when they are ready. Someone who asked for bots or a match already has.
 * @param {LiveSession} live
 * @param {Session} session
 */
export function readyButton(live, session) {
  const ready = button(t("ready"), () => live.actWithSeed({ type: "ready" }), PRIMARY);
  if (!offeredReady.has(live) && (session.ranked || humansAt(session) === 1)) ready.click();
  offeredReady.add(live);
  return ready;
}

/** @param {Session} session */
export const isOnAutoplay = ({ seats, seat: own }) =>
  seats.some(({ seat, autoplay }) => seat === own && autoplay);

/**
 * With nobody else making their own moves, autoplay ends the game at once, so a stray tap must not.
 * @param {LiveSession} live
 */
async function handOver(live) {
  const { seats, seat: own } = live.session;
  /** @param {AbortSignal} [signal] */
  const start = (signal) => live.act({ type: "autoplay", enabled: true }, undefined, signal);
  if (seats.some(({ seat, bot, autoplay }) => seat !== own && !bot && !autoplay)) return start();
  const finish = (/** @type {AbortSignal} */ signal) => start(signal).then(() => dialog.close());
  const dialog = sheet(
    t("autoplay"),
    h("p", {}, t("autoplay.warning")),
    button(t("autoplay.finish"), finish, PRIMARY),
  );
}

/** @param {LiveSession} live */
export const autoplayButton = (live) => button(t("autoplay"), () => handOver(live), SMALL);

/** @param {LiveSession} live */
export const stopAutoplayButton = (live) =>
  button(t("autoplay.stop"), () => live.act({ type: "autoplay", enabled: false }), PRIMARY);
