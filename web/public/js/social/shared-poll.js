/**
 * A browser opens six connections to a host, and each table takes one. So of the tabs on show for one
 * player, only one holds a poll of the inbox, and the others read when it tells them to.
 */

import { sleep } from "../time.js";

export class SharedPoll {
  #channel;
  /** Settles which of two tabs gives way. */
  #rank = Math.random();
  #isHolder = true;
  #signal;
  /** Aborts at the next word from another tab that this one must act on. */
  #called = new AbortController();

  /**
   * @param {string} name the same in every tab that shares the poll
   * @param {AbortSignal} signal
   * @param {() => void} onChange another tab has taken something out of the inbox
   */
  constructor(name, signal, onChange) {
    this.#signal = signal;
    this.#channel = new BroadcastChannel(name);
    this.#channel.onmessage = ({ data }) => (data.changed ? onChange() : this.#hear(data.holder));
    signal.addEventListener("abort", () => {
      if (this.#isHolder) this.#channel.postMessage({});
      this.#channel.close();
      this.#called.abort();
    });
  }

  /** @param {number | undefined} holder the rank of a tab that holds the poll, or none if it has let go */
  #hear(holder) {
    if (this.#isHolder && (holder ?? -1) < this.#rank) {
      if (holder !== undefined) this.#claim();
      return;
    }
    this.#isHolder = holder === undefined;
    this.#called.abort();
  }

  #claim() {
    this.#channel.postMessage({ holder: this.#rank });
  }

  tellOfChange() {
    if (!this.#signal.aborted) this.#channel.postMessage({ changed: true });
  }

  /**
   * Reads once, and comes back when it is time to read again.
   * @param {number} seconds the longest that any tab holds a poll
   * @param {(isHolder: boolean, signal: AbortSignal) => Promise<void>} read
   */
  async take(seconds, read) {
    this.#signal.throwIfAborted();
    const { signal } = (this.#called = new AbortController());
    if (this.#isHolder) {
      this.#claim();
      return read(true, signal).catch((error) => {
        if (!signal.aborted) throw error;
      });
    }
    await read(false, this.#signal);
    await sleep(1500 * seconds, signal);
    // The holder has gone without a word.
    if (!signal.aborted) this.#isHolder = true;
  }
}
