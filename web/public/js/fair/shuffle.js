/** The `hmac-sha256-v1` shuffle, written from the published rules and sharing no code with the server. */

import { bigEndian, fromHex, hmacSha256, sha256, toHex, toWords } from "./sha256.js";

export const SHUFFLE_NAME = "hmac-sha256-v1";
export const DECK_52 = [..."A23456789TJQK"].flatMap((rank) => [..."DCHS"].map((suit) => rank + suit));
export const DECK_54 = [...DECK_52, "BJ", "RJ"];

/** @param {string} serverSeed in hex */
export const commitmentOf = (serverSeed) => toHex(sha256(fromHex(serverSeed)));

/** The random numbers of one shuffle. */
export class Shuffler {
  #key;
  #prefix;
  #block = 0;
  /** @type {number[]} */
  #words = [];

  /**
   * @param {{server_seed: string, client_seeds: string[]}} seeds
   * @param {number} [shuffle] counts from 0, in a round that is dealt more than once
   */
  constructor({ server_seed, client_seeds }, shuffle = 0) {
    const seats = client_seeds.map((seed) => new TextEncoder().encode(seed));
    this.#key = fromHex(server_seed);
    this.#prefix = [
      ...seats.flatMap((bytes) => [...bigEndian(bytes.length), ...bytes]),
      ...bigEndian(shuffle),
    ];
  }

  /** @param {number} bound */
  below(bound) {
    for (;;) {
      const word = this.#words.shift();
      if (word === undefined) {
        this.#words = toWords(hmacSha256(this.#key, [...this.#prefix, ...bigEndian(this.#block++)]));
      } else if (word < 2 ** 32 - (2 ** 32 % bound)) {
        return word % bound;
      }
    }
  }

  /**
   * @template T
   * @param {T[]} ordered
   */
  shuffled(ordered) {
    const deck = [...ordered];
    for (let i = deck.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [deck[i], deck[j]] = [deck[j], deck[i]];
    }
    return deck;
  }
}
