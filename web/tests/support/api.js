/** The server as a test sees it, with no browser in between. */

import { expect } from "@playwright/test";

export const inSeconds = (seconds) => new Date(Date.now() + 1000 * seconds).toISOString();

export const newLogin = () => ({
  username: `user${crypto.randomUUID().slice(-12)}`,
  password: "correct horse",
});

export class Api {
  constructor(origin = process.env.CARDROOM_URL) {
    this.origin = origin;
  }

  async call(method, path, body, token) {
    const headers = {
      "Idempotency-Key": crypto.randomUUID(),
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    const response = await fetch(`${this.origin}/v1/${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    const text = await response.text();
    // The page may be holding this player's turn for long reads.
    if (response.status === 429) return this.call(method, path, body, token);
    expect(response.ok, `${method} ${path}: ${text}`).toBe(true);
    return text ? JSON.parse(text) : undefined;
  }

  admin(path, body = {}) {
    return this.call("POST", `admin/${path}`, body, process.env.CARDROOM_ADMIN_TOKEN);
  }

  restrict(playerId, restrictions) {
    return this.call(
      "PUT",
      `admin/players/${playerId}/restrictions`,
      restrictions,
      process.env.CARDROOM_ADMIN_TOKEN,
    );
  }

  /** The reports that a player has sent, oldest first. */
  async reportsBy(playerId) {
    const { items } = await this.call(
      "GET",
      "admin/reports?limit=100",
      undefined,
      process.env.CARDROOM_ADMIN_TOKEN,
    );
    return items.filter(({ reporter_id }) => reporter_id === playerId).reverse();
  }

  /** Only for a test's own instance, since every test on a server would meet the policy. */
  setPolicy(overrides) {
    return this.call("PUT", "admin/policy", overrides, process.env.CARDROOM_ADMIN_TOKEN);
  }

  /** Unless `fields` say otherwise it is running, and gives each entrant two small Memory boards. */
  tournament(fields = {}) {
    const game = fields.game ? {} : { game: "memory", memory: { rows: 2, cols: 2 } };
    const window = { starts_at: inSeconds(-60), ends_at: inSeconds(3600) };
    return this.admin("tournaments", { name: "Cup", games: 2, prizes: [], ...game, ...window, ...fields });
  }

  async hasPlayer(id) {
    return (await fetch(`${this.origin}/v1/players/${id}`)).ok;
  }

  /** A player who has no browser. */
  async guest(name) {
    const { token, player } = await this.call("POST", "auth/guest", { name });
    return { id: player.id, api: (method, path, body) => this.call(method, path, body, token) };
  }

  /** A registered player, with the form values that log them in. */
  async member() {
    const login = newLogin();
    const { player, recovery_code } = await this.call("POST", "auth/register", login);
    return { id: player.id, login, code: recovery_code };
  }
}

/** Acts for anyone who has an `api`, with a browser or without. */
export const act = (who, id, action) => who.api("POST", `sessions/${id}/actions`, { action });

/** A Dou Dizhu table whose every move the test makes. `seats` are in the order in which they sat down. */
export class ScriptedTable {
  constructor(id, seats) {
    this.id = id;
    this.seats = seats;
  }

  /** A private table, dealt, with `host` at seat 0. */
  static async deal(host, dou_dizhu) {
    const guests = [await host.server.guest("Ann"), await host.server.guest("Bob")];
    const { id, invite_code } = await host.api("POST", "sessions", {
      game: "dou_dizhu",
      dou_dizhu,
      bots: [],
    });
    for (const guest of guests) await guest.api("POST", "sessions/join", { invite_code });
    const table = new ScriptedTable(id, [host, ...guests]);
    for (const seat of table.seats) await act(seat, id, { type: "ready", client_seed: "好运" });
    return table;
  }

  read() {
    return this.seats[0].api("GET", `sessions/${this.id}`);
  }

  /** Makes each move in turn, for whoever is to act. */
  async move(...actions) {
    let session = await this.read();
    for (const action of actions) session = await act(this.seats[session.to_act[0]], this.id, action);
    return session;
  }

  /** The peasants pass every time, so the landlord wins by a spring whatever the deal. */
  async playToSpring() {
    let session = await this.read();
    while (session.status === "active") {
      const [seat] = session.to_act;
      const lead = async () => (await this.seats[seat].api("GET", `sessions/${this.id}/hints`)).items[0];
      const action = seat === session.dou_dizhu.landlord ? await lead() : { type: "pass" };
      session = await act(this.seats[seat], this.id, action);
    }
    return session;
  }
}

export async function solveMemory(who, { rows = 4, cols = 4 } = {}) {
  return solveBoard(who, await who.api("POST", "sessions", { game: "memory", memory: { rows, cols } }));
}

/** Enters a Memory tournament and plays one game of it. */
export async function scoreIn({ id }, who) {
  await who.api("POST", `tournaments/${id}/entries`, {});
  return solveBoard(who, await who.api("POST", `tournaments/${id}/sessions`, {}));
}

/** Plays a Memory board to its end, looking at each card once. */
async function solveBoard(who, session) {
  const flip = async (index) =>
    (session = await act(who, session.id, { type: "flip", index })).events[0].symbol;
  const symbols = [];
  while (symbols.length < session.memory.cards.length) symbols.push(await flip(symbols.length));
  const left = [...symbols.keys()]
    .filter((index) => session.memory.cards[index].state !== "matched")
    .sort((a, b) => symbols[a] - symbols[b]);
  for (const index of left) await flip(index);
  return session;
}
