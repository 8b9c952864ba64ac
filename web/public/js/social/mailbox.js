/** One player's inbox, as far as this tab has read it. */

/** @import { InboxItem, InboxPage } from "#api" */
/** @import { SharedPoll } from "./shared-poll.js" */
import { send } from "../api/http.js";
import { sleep } from "../time.js";
import { LONGEST_PAGE } from "./circle.js";

/** Nothing says that an item has lapsed, so the inbox is read again this often. A turn lapses soonest. */
export const WAIT_SECONDS = { usual: 25, withTurn: 8 };
const SHORTEST_IDLE_POLL_MS = 1000;

const TURN = "turn.started";
/** The types that the inbox lists. Emotes pass through, and a newer server may have more. */
const LISTED = [
  TURN,
  "invitation.received",
  "friend_request.received",
  "friend_request.accepted",
  "prize.paid",
  "chips.granted",
];

/** Fires `change`, and `arrival` with a new item as `detail`. */
export const news = new EventTarget();

export class Mailbox {
  /** @type {InboxItem[]} oldest first */
  items = [];
  /** @type {SharedPoll | undefined} */
  poll;
  /** @type {Set<string>} each item arrives once, whichever read brings it */
  #seen = new Set();
  /** @type {Set<string>} a read that was under way may still bring these */
  #dismissed = new Set();
  /** @type {string | undefined} */
  #cursor;
  #rereadAt = 0;
  #rereads = 0;

  /** @param {string | undefined} token */
  constructor(token) {
    this.token = token;
  }

  /** @param {InboxItem[]} items */
  #keep(items) {
    const latest = new Map(items.map((item) => [item.type === TURN ? item.session_id : item.id, item]));
    this.items = [...latest.values()].filter(
      ({ id, type }) => LISTED.includes(type) && !this.#dismissed.has(id),
    );
    news.dispatchEvent(new Event("change"));
  }

  /** @param {InboxItem[]} items what was there before the first read is no news */
  #greet(items) {
    for (const item of items.filter(({ id }) => !this.#seen.has(id))) {
      this.#seen.add(item.id);
      if (this.#cursor) news.dispatchEvent(new CustomEvent("arrival", { detail: item }));
    }
  }

  /**
   * The player did not ask for this read, so a refusal signs nobody out and shows nothing.
   * @param {{cursor?: string, wait?: number}} query
   * @param {AbortSignal} signal
   * @returns {Promise<InboxPage>}
   */
  #read(query, signal) {
    const options = { query: { ...query, limit: LONGEST_PAGE }, token: this.token, signal, quiet: true };
    return send("GET", "me/inbox", options);
  }

  /**
   * Reads it all, which drops what no longer holds.
   * @param {AbortSignal} signal
   */
  async reread(signal) {
    const [before, turn] = [this.items, ++this.#rereads];
    let page = await this.#read({}, signal);
    const items = [...page.items];
    while (page.items.length === LONGEST_PAGE) {
      page = await this.#read({ cursor: page.next_cursor }, signal);
      items.push(...page.items);
    }
    const isOvertaken = this.#cursor && turn < this.#rereads;
    if (isOvertaken) return;
    this.#keep([...items, ...this.items.filter((item) => !before.includes(item))]);
    this.#greet(items);
    this.#cursor ??= page.next_cursor;
    this.#rereadAt = performance.now();
  }

  /**
   * @param {boolean} mayWait
   * @param {AbortSignal} signal
   */
  async readNews(mayWait, signal) {
    const seconds = this.items.some(({ type }) => type === TURN) ? WAIT_SECONDS.withTurn : WAIT_SECONDS.usual;
    const mayHaveLapsed = this.items.length > 0 && performance.now() - this.#rereadAt > 1000 * seconds;
    if (!this.#cursor || mayHaveLapsed) await this.reread(signal);
    // Keeps the loop from spinning when polls come straight back with nothing.
    const pause = sleep(mayWait ? SHORTEST_IDLE_POLL_MS : 0, signal);
    const page = await this.#read({ cursor: this.#cursor, wait: mayWait ? seconds : undefined }, signal);
    this.#cursor = page.next_cursor;
    if (page.items.length === 0) return pause;
    this.#keep([...this.items, ...page.items]);
    this.#greet(page.items);
  }

  forgetCursor() {
    this.#cursor = undefined;
  }

  /** @param {string} id */
  drop(id) {
    this.#dismissed.add(id);
    this.#keep(this.items);
    this.poll?.tellOfChange();
  }
}
