/** What a game's folder exports for looking back at a game. This file holds only types. */

/** @typedef {(row: any) => import("../ui/dom.js").Child} Outcome its line in the history. With none, the status shows */

/** @typedef {object} Reviewing */

export {};
