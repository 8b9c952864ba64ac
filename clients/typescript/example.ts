// Plays each game to its end through the generated client, then reads a board and a replay.
//   clients/generate typescript && cd clients/typescript && npm ci && npm start

import assert from "node:assert/strict";
import * as api from "./generated";

let token = "";
let loseNextAnswer = false;

const configuration = new api.Configuration({
  basePath: process.env.CARDROOM_URL ?? "http://127.0.0.1:8080",
  accessToken: () => token,
  // Stands in for a bad network: the request lands, but its answer never arrives.
  fetchApi: async (url, init) => {
    const response = await fetch(url, init);
    if (!loseNextAnswer) return response;
    loseNextAnswer = false;
    throw new TypeError("connection lost");
  },
});
const sessions = new api.SessionsApi(configuration);

/** Sends a request until it is answered. Every attempt has the same key, so it counts once. */
async function once<T>(send: (idempotencyKey: string) => Promise<T>): Promise<T> {
  const key = crypto.randomUUID();
  for (let attempt = 1; ; attempt++) {
    try {
      return await send(key);
    } catch (error) {
      const passing =
        error instanceof api.ResponseError ? error.response.status === 503 : error instanceof api.FetchError;
      if (!passing || attempt === 5) throw error;
      await new Promise((wake) => setTimeout(wake, 250 * 2 ** attempt));
    }
  }
}

const create = (tableRequest: api.TableRequest) =>
  once((idempotencyKey) => sessions.createSession({ tableRequest, idempotencyKey }));

function act({ id, version }: api.Session, action: api.GameAction) {
  const actionRequest = { action, expectedVersion: version };
  return once((idempotencyKey) => sessions.sendAction({ id, actionRequest, idempotencyKey }));
}

async function playDouDizhu() {
  let session = await create({ game: "dou_dizhu", douDizhu: { stake: 10 } });
  session = await act(session, { type: "ready", clientSeed: crypto.randomUUID() });
  while (session.status === "active") {
    const hints = await sessions.listHints({ id: session.id, limit: 1 });
    session = await act(session, hints.items[0]);
  }
  assert.equal(session.chips, 1000 + session.douDizhu!.result!.net[0].net);
  console.log(`Dou Dizhu: won by the ${session.douDizhu!.result!.winner}`);
}

async function playSanGong() {
  const table = await create({ game: "san_gong" });
  const clientSeed = crypto.randomUUID();
  loseNextAnswer = true;
  const dealt = await act(table, { type: "bet", amount: 20, round: 1, clientSeed });
  const { net } = dealt.sanGong!.lastRound!.hands[0];
  assert.equal(dealt.sanGong!.round, 2, "the retried bet counts once");
  assert.equal(dealt.chips, table.chips! + net);
  assert.equal((await act(dealt, { type: "leave" })).status, "finished");

  const { rounds } = await sessions.getReplay({ id: table.id });
  assert.deepEqual([rounds[0].commitment, rounds[0].clientSeeds], [table.commitment, [clientSeed]]);
  console.log(`San Gong: net ${net} from a bet that was sent twice`);
}

async function playMemory() {
  let session = await create({ game: "memory", memory: { rows: 4, cols: 4 } });
  const seen: { index: number; symbol: number }[] = [];
  for (const index of session.memory!.cards.keys()) {
    session = await act(session, {
      type: "flip",
      index,
      clientSeed: index ? undefined : crypto.randomUUID(),
    });
    seen.push({ index, symbol: session.memory!.cards[index].symbol! });
  }
  for (const { index } of seen.sort((a, b) => a.symbol - b.symbol)) {
    if (session.memory!.cards[index].state !== "matched")
      session = await act(session, { type: "flip", index });
  }
  assert.equal(session.status, "finished");

  const { me } = await new api.LeaderboardsApi(configuration).getLeaderboard({ board: "memory_4x4" });
  assert.equal(me!.value, session.memory!.moves);
  console.log(`Memory: ${me!.value} moves, rank ${me!.rank}`);
}

async function main() {
  const guestRequest = { name: "TypeScript", deviceSecret: crypto.randomUUID() };
  ({ token } = await new api.AccountsApi(configuration).signInAsGuest({ guestRequest }));
  await playDouDizhu();
  await playSanGong();
  await playMemory();
}

main();
