/** Which live table is on the screen, so that the inbox need not tell of its turns. */

/** @import { InboxItem } from "#api" */
/** @import { LiveSession } from "../table/live-session.js" */

/** @type {{live: LiveSession, signal: AbortSignal} | undefined} */
let shown;

/**
 * @param {LiveSession} live
 * @param {AbortSignal} signal
 */
export function noteTableOnShow(live, signal) {
  if (!signal.aborted) shown = { live, signal };
}

/**
 * In a room, the result of one hand counts down the time to get ready for the next.
 * @param {InboxItem} item
 */
export const isTurnOfRoomOnShow = ({ room_id }) =>
  room_id !== undefined && shown?.signal.aborted === false && room_id === shown.live.session.room?.id;
