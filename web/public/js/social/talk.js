/** @type {(live: import("../table/live-session.js").LiveSession, signal: AbortSignal) => import("../ui/dom.js").Child} */
export const talkButton = () => undefined;
