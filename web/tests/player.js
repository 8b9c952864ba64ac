/** A person at a browser, for tests that read like play. */

import { test as base, expect } from "@playwright/test";
import { en } from "../public/js/lang/en.js";
import { zh } from "../public/js/lang/zh.js";

/** Runs in the page: pauses for show take a tenth of their time. Request timeouts keep theirs. */
function hurry() {
  const patiently = setTimeout;
  window.setTimeout = (work, ms) => patiently(work, ms < 2000 ? ms / 10 : ms);
}

async function call(method, path, body, token) {
  const headers = {
    "Idempotency-Key": crypto.randomUUID(),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const url = `${process.env.CARDROOM_URL}/v1/${path}`;
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  expect(response.ok, `${method} ${path}`).toBe(true);
  return response.status === 204 ? undefined : response.json();
}

class Player {
  constructor(page, words) {
    this.page = page;
    this.words = words;
  }

  get sessionId() {
    return this.page.url().split("/").at(-1);
  }

  /** Calls the API with this browser's token, behind the page's back. */
  async api(method, path, body) {
    const token = await this.page.evaluate(() => JSON.parse(localStorage["cardroom.token"]));
    return call(method, path, body, token);
  }

  /** Another player, who has no browser. */
  async apiGuest() {
    const { token } = await call("POST", "auth/guest");
    return { api: (method, path, body) => call(method, path, body, token) };
  }

  /** Fills seats at this player's waiting table with players who have no browser. */
  async inviteGuests(count) {
    const { id, invite_code } = await this.session();
    const guests = [];
    while (guests.length < count) {
      const { api } = await this.apiGuest();
      await api("POST", "sessions/join", { invite_code });
      guests.push({ act: (action) => api("POST", `sessions/${id}/actions`, { action }) });
    }
    return guests;
  }

  async loseChips(amount) {
    const { id } = await this.api("GET", "me");
    const body = { amount: -amount, reason: "test" };
    await call("POST", `admin/players/${id}/chips`, body, process.env.CARDROOM_ADMIN_TOKEN);
  }

  session() {
    return this.api("GET", `sessions/${this.sessionId}`);
  }

  button(phrase, within = this.page) {
    return within.getByRole("button", { name: this.words[phrase], exact: true });
  }

  press(phrase, within) {
    return this.button(phrase, within).click();
  }

  follow(phrase) {
    return this.page.getByRole("link", { name: this.words[phrase], exact: true }).click();
  }

  choose(label) {
    return this.page.getByRole("radio", { name: label, exact: true }).check();
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  get result() {
    return this.page.getByRole("region", { name: this.words.result });
  }

  get hand() {
    return this.page.locator(".hand button");
  }

  get tiles() {
    return this.page.locator(".tile");
  }

  async lobby() {
    await this.page.goto("/#/");
    await expect(this.page.locator(".game-tile")).toHaveCount(3);
  }

  async options(game) {
    await this.press("play.more", this.page.locator(`[data-game=${game}]`));
  }

  /** Starts a game from the lobby: at once, or in one of the ways on its options sheet. */
  async start(game, way) {
    if (way) await this.options(game);
    await this.press(way ?? "play.now", way ? this.dialog : this.page.locator(`[data-game=${game}]`));
    await expect(this.page.locator(".table")).toBeVisible();
  }

  /** Waits for this player's Dou Dizhu turn and takes it. Gives false once the game is over. */
  async takeTurn() {
    const buttons = this.page.locator(".controls:not([inert]) button:enabled");
    const canAct = async () => (await this.result.count()) + (await buttons.count()) > 0;
    await expect.poll(canAct, { intervals: [50], timeout: 60_000 }).toBe(true);
    if (await this.result.isVisible()) return false;
    let choice = buttons.last();
    if (await this.button("ddz.hint").isVisible()) {
      await this.press("ddz.hint");
      choice = this.button("ddz.play");
    }
    await Promise.all([this.page.waitForResponse("**/actions"), choice.click()]);
    return true;
  }

  /** Hands a game against bots to autoplay. */
  async autoplay() {
    await this.press("ddz.autoplay");
    await this.press("ddz.autoplay_finish");
  }

  async finishDouDizhu() {
    while (await this.takeTurn());
  }

  async bet(chip) {
    await this.page.locator(`.betting:not([inert]) .chip-${chip}`).click();
    await this.page.locator(".betting .primary").click();
  }

  async showdown(round) {
    const legend = this.page.locator("[data-stage=settled] .legend");
    await expect(legend).toContainText(this.words["sg.round"].replace("{round}", round));
  }

  /** Turns a Memory card and gives its picture. */
  async flip(index) {
    const tile = this.tiles.nth(index);
    await expect(tile).not.toHaveClass(/\bup\b/);
    await Promise.all([this.page.waitForResponse("**/actions"), tile.click()]);
    await expect(tile).not.toHaveText("");
    return tile.textContent();
  }

  /** Looks at the cards two by two, then takes the pairs that are left. Gives the number of flips. */
  async finishMemory() {
    const count = await this.tiles.count();
    const unmatched = new Map();
    for (let index = 0; index < count; index += 2) {
      const pictures = [await this.flip(index), await this.flip(index + 1)];
      if (pictures[0] === pictures[1]) continue;
      pictures.forEach((picture, i) =>
        unmatched.set(picture, [...(unmatched.get(picture) ?? []), index + i]),
      );
    }
    for (const index of [...unmatched.values()].flat()) await this.flip(index);
    await expect(this.result).toBeVisible();
    return count + 2 * unmatched.size;
  }

  /** Opens the replay's deal check and gives the dialog that holds its findings. */
  async checkDeal() {
    await this.press("fair.check");
    return this.dialog;
  }
}

export const test = base.extend({
  /** Opens another browser. A script error, a breach of the policy or a request to elsewhere fails the test. */
  newPlayer: async ({ browser, baseURL }, use) => {
    const [contexts, faults] = [[], []];
    await use(async ({ hurried = true, signedIn = true, ...options } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      const page = await context.newPage();
      if (hurried) await page.addInitScript(hurry);
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on("console", (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()));
      page.on("request", (request) => request.url().startsWith(baseURL) || faults.push(request.url()));
      const player = new Player(page, options.locale?.startsWith("zh") ? zh : en);
      if (signedIn) await player.lobby();
      return player;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
  player: async ({ newPlayer }, use) => use(await newPlayer()),
});
