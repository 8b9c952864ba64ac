/** What a game's folder exports for looking back at a game. This file holds only types. */

/** @import { HistoryRow, Review, Session } from "#api" */
/** @import { Child } from "../ui/dom.js" */

/** @typedef {(row: HistoryRow) => Child} Outcome the figure on its line in the history, if it has one */

/**
 * @typedef {object} Reviewing
 * @property {(end: Session) => boolean} covers whether the server reviews a session that stands like this
 * @property {(review: Review, end: Session) => Commentary} comment
 * @property {(review: Review) => {seat: number, permille: number}[]} [givenAway] what each seat's moves cost
 *   it, in thousandths of a win. The console shows this beside a report
 */

/**
 * A review, as a replay shows it.
 * @typedef {object} Commentary
 * @property {(step: Session) => Child} note what there is to say of a step
 * @property {{label: string, versions: number[]}} jump a button that goes to the next of these steps
 * @property {() => Child} summary
 * @property {Moment[]} moments listed under the summary, in order
 * @property {Chances} [chances] their graph takes the place of the replay's slider
 * @property {(step: Session) => Session} [restage] the snapshot to draw in place of a step's own
 * @property {(step: Session, table: HTMLElement) => Mark[]} [marks] the cards to point out, once it is drawn
 */

/** @typedef {"slight" | "serious" | "grave" | "good"} Tone */

/** @typedef {[card: Element | null | undefined, as: "better" | "fault" | "spent"]} Mark */

/**
 * @typedef {object} Moment
 * @property {number} version
 * @property {number} seat
 * @property {string} label
 * @property {Tone} [tone]
 * @property {string} detail
 */

/**
 * @typedef {object} Chances
 * @property {[upper: string, lower: string]} sides
 * @property {{version: number, permille: number, text: string, tone?: Tone}[]} points the upper side's chance
 * @property {number} turningPoint a version
 */

export {};
