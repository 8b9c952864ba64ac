import { createHash, createHmac } from "node:crypto";
import { expect, test } from "@playwright/test";
import { hmacSha256, sha256, toHex } from "../public/js/fair/sha256.js";
import { commitmentOf, Shuffler } from "../public/js/fair/shuffle.js";
import { memoryDeck } from "../public/js/games/memory/deal.js";

test("SHA-256 and HMAC agree with Node's at every length around a block's edge", () => {
  for (let length = 0; length < 200; length++) {
    const bytes = Uint8Array.from({ length }, (_, index) => 37 * index + length);
    expect(toHex(sha256(bytes))).toBe(createHash("sha256").update(bytes).digest("hex"));
    expect(toHex(hmacSha256(bytes, [...bytes]))).toBe(
      createHmac("sha256", bytes).update(bytes).digest("hex"),
    );
  }
});

test("the shuffle gives the published Memory vector", () => {
  const server_seed = "c064fbca9d9de8dd9bb0624984403b28d0da807a69365d4f7fb09123ecb0c405";
  expect(commitmentOf(server_seed)).toBe("6efb71c973cbf3eb092e521db08305bf35c758175673d0f17f632ac19df2eaca");
  const deck = new Shuffler({ server_seed, client_seeds: ["x"] }).shuffled(memoryDeck(8));
  expect(deck).toEqual([7, 1, 5, 4, 2, 3, 2, 7, 0, 6, 3, 0, 1, 5, 6, 4]);
});
