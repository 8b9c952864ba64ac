/** What a game's folder must export. This file holds only types, so no browser loads it. */

/** @import { GameEvent, GameInfo, LeaderboardEntry, Proof, Session } from "#api" */
/** @import { Words } from "../i18n.js" */
/** @import { Outcome, Reviewing } from "../review/game.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Allowance } from "./allowance.js" */
/** @import { LiveSession } from "./live-session.js" */

/**
 * The types of what the API sends under a game's id.
 * @typedef {object} Wire
 * @property {string} id
 * @property {object} options in a tournament
 * @property {object} state in a session
 * @property {object} info in the catalogue
 * @property {object} statistics in a profile
 */

/**
 * @template {Wire} W
 * @typedef {Session & Record<W["id"], W["state"]>} SessionOf
 */

/**
 * @template {Wire} [W=any]
 * @typedef {object} Game
 * @property {W["id"]} id
 * @property {Words<"game.name" | "game.pitch" | "game.rules" | "game.leave_warning" | "game.scoring">} words
 * @property {URL} styleSheet
 * @property {"buy_in" | "each_round" | "none"} chips how chips are staked. A buy-in is held until the end
 * @property {boolean} hasBots
 *
 * @property {() => Element[]} cover the cards on its lobby tile
 * @property {(info: GameInfo & Record<W["id"], W["info"]>, allowance: Allowance) => Setup} setup
 * @property {(session: SessionOf<W>) => Record<string, unknown>} options those that ask for a table like this
 * @property {(session: SessionOf<W>) => string | undefined} terms the options in words, if they need saying
 * @property {(session: SessionOf<W>) => string | undefined} [variant] names a way to play that has its own phrases,
 *   `game.rules.VARIANT` and `game.leave_warning.VARIANT`
 *
 * @property {new (signal: AbortSignal, live?: LiveSession) => View<W>} View a replay has no `live`
 * @property {(session: SessionOf<W>) => boolean} awaitsReady whether a seat is freed if it is not ready in time
 * @property {(session: SessionOf<W>) => boolean} isUnused whether the table may be left for nothing, or offered as new
 *
 * @property {Deal<W>} deal
 * @property {Narration<W>} narration
 * @property {Outcome} outcome
 * @property {Reviewing} [review]
 * @property {(statistics: W["statistics"]) => Child} statistics
 * @property {() => Record<string, Board>} boards
 * @property {{terms: (options: W["options"]) => string, measure?: Measure}} tournament its options in words,
 *   and how a standing reads if it is not chips
 */

/** @typedef {"alone" | "match" | "friends"} Company */

/**
 * How the lobby offers a game. Each function reads the player's choices as they then stand.
 * @typedef {object} Setup
 * @property {() => Child} pickers
 * @property {(company: Company) => Request} request
 * @property {SharedSetup | null} together null for a game with no quick match, whose pickers stand on its tile
 */

/**
 * @typedef {object} Request
 * @property {Record<string, unknown>} options
 * @property {string[]} [bots]
 * @property {(session: Session) => boolean} [fits] whether an older table with these options is still as offered
 */

/**
 * @typedef {object} SharedSetup
 * @property {() => string[]} summary the lines above the tile's Play button
 * @property {(company: Company) => string} stakes what each way to start costs
 */

/**
 * @template {Wire} [W=any]
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(session: SessionOf<W>) => void} draw shows a snapshot
 * @property {(events: GameEvent[], next: SessionOf<W>) => Promise<void>} animate acts out the way to a snapshot
 */

/**
 * @template {Wire} [W=any]
 * @typedef {object} Deal
 * @property {string} event the type of event that shows that cards were dealt
 * @property {(session: SessionOf<W>) => number} round the one that the next client seed takes part in
 * @property {(session: SessionOf<W>, round: Proof) => boolean} matches whether the seeds give a replay's cards
 */

/**
 * A replay's step in words. Where these give nothing, an event reads as its phrase `deed.TYPE`, if it has one.
 * @template {Wire} [W=any]
 * @typedef {object} Narration
 * @property {(event: GameEvent, action?: string) => string | undefined} [deed] what a seat did
 * @property {(events: GameEvent[], session: SessionOf<W>) => string | undefined} [upshot] what came of it
 */

/** @typedef {Pick<LeaderboardEntry, "value" | "elapsed_ms" | "score">} Result */

/**
 * A ranking's rows show one value beside the name, or several columns under it.
 * @typedef {{value: (value: number) => Child} | {columns: (result: Result) => string[]}} Measure
 */

/** @typedef {{title: string} & Measure} Board */

export {};
