/** The games that this client can draw. Tables and replays share one view for each. */

/** @import { Session, GameEvent } from "#api" */
/** @import { LiveSession } from "../table/live-session.js" */
import { DouDizhuView } from "./dou-dizhu/view.js";
import { MemoryView } from "./memory/view.js";
import { SanGongView } from "./san-gong/view.js";

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(session: Session) => void} draw shows a snapshot
 * @property {(events: GameEvent[], next: Session) => Promise<void>} animate acts out the way to a snapshot
 */

/** @type {Record<string, new (signal: AbortSignal, live?: LiveSession) => View>} A replay has no `live`. */
export const VIEWS = { dou_dizhu: DouDizhuView, san_gong: SanGongView, memory: MemoryView };
