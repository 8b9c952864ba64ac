/** The plays that the server suggests for a turn, read a page at a time as the player goes through them. */

/** @import { HintList } from "#api" */
import { call } from "../../api/auth.js";

const PAGE_SIZE = 100;

export class Hints {
  /** @type {string[][]} */
  #plays = [];
  #shown = 0;
  /** @type {{cursor?: string} | undefined} Absent once the last page is read. */
  #nextPage = {};
  #path;
  #signal;

  /**
   * @param {string} sessionId
   * @param {AbortSignal} signal
   */
  constructor(sessionId, signal) {
    this.#path = `sessions/${sessionId}/hints`;
    this.#signal = signal;
  }

  /** The next best play or, under `legal_hints`, just the next legal one. After the last comes the first. */
  async next() {
    while (this.#nextPage && this.#shown === this.#plays.length) {
      const query = { ...this.#nextPage, limit: PAGE_SIZE };
      /** @type {HintList} */
      const { items, next_cursor } = await call("GET", this.#path, { query, signal: this.#signal });
      this.#plays.push(...items.flatMap(({ cards }) => (cards ? [cards] : [])));
      this.#nextPage = next_cursor ? { cursor: next_cursor } : undefined;
    }
    return this.#plays[this.#shown++ % this.#plays.length] ?? [];
  }
}
