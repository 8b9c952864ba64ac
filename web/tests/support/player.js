/** A person at a browser, for tests that read like play. */

import { expect } from "@playwright/test";
import { act, newLogin } from "./api.js";

export class Player {
  constructor(page, words, server) {
    this.page = page;
    this.words = words;
    this.server = server;
  }

  /** Another tab of the same browser, at the lobby. */
  async secondTab() {
    const tab = new Player(await this.page.context().newPage(), this.words, this.server);
    await tab.lobby();
    return tab;
  }

  get sessionId() {
    return this.page.url().split("/").at(-1);
  }

  /** Calls the API with this browser's token, behind the page's back. */
  async api(method, path, body) {
    const token = await this.page.evaluate(() => JSON.parse(localStorage["cardroom.token"]));
    return this.server.call(method, path, body, token);
  }

  /** Fills seats at this player's private table with players who have no browser. */
  async inviteGuests(count) {
    const { invite_code } = await this.session();
    return this.#seatGuests(count, "sessions/join", { invite_code });
  }

  /** The same, at a quick match of Dou Dizhu with the default options. */
  meetStrangers(count) {
    return this.#seatGuests(count, "matchmaking", { game: "dou_dizhu" });
  }

  async #seatGuests(count, path, body) {
    const guests = [];
    while (guests.length < count) {
      const guest = await this.server.guest();
      const { id } = await guest.api("POST", path, body);
      guests.push({ act: (action) => act(guest, id, action) });
    }
    return guests;
  }

  async setChips(balance) {
    const { id, chips } = await this.api("GET", "me");
    await this.server.admin(`players/${id}/chips`, { amount: balance - chips, reason: "test" });
  }

  /** Every toast that the page has shown, since one may be gone before it is looked at. */
  toasts() {
    return this.page.evaluate(() => window.toasts);
  }

  /** A list that grows by the type of each action that the page sends. */
  actionsSent() {
    const types = [];
    this.page.on("request", (request) => {
      if (request.url().endsWith("/actions")) types.push(request.postDataJSON().action.type);
    });
    return types;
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

  /** Opens a form by its button, fills it in and sends it. */
  async submit(phrase, values = {}) {
    await this.press(phrase);
    await this.send(phrase, values);
  }

  /** Fills in the form that is open, and sends it. */
  async send(phrase, values) {
    for (const [name, value] of Object.entries(values))
      await this.dialog.locator(`[name=${name}]`).fill(value);
    await this.press(phrase, this.dialog);
  }

  get wallet() {
    return this.page.locator(".wallet");
  }

  get recoveryCode() {
    return this.page.locator(".recovery-code");
  }

  get outage() {
    return this.page.locator(".outage");
  }

  get statusLine() {
    return this.page.locator(".status-line");
  }

  get entry() {
    return this.page.getByRole("region", { name: this.words["tournament.my_entry"] });
  }

  get narration() {
    return this.page.locator(".narration");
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

  async open({ id }) {
    await this.page.goto(`/#/table/${id}`);
    await expect(this.page.locator(".table")).toBeVisible();
  }

  async visit(tournament) {
    await this.page.goto(`/#/tournaments/${tournament.id}`);
    await expect(this.page.locator(".tournament .title")).toHaveText(tournament.name);
  }

  /** Enters behind the page's back, and opens the first game from the tournament's screen. */
  async compete(tournament) {
    await this.api("POST", `tournaments/${tournament.id}/entries`, {});
    await this.visit(tournament);
    await this.press("play.now");
    await expect(this.statusLine).toContainText(tournament.name);
  }

  /** Registers, and gives the form's values with the recovery code. */
  async register(login = newLogin()) {
    await this.submit("account.register", login);
    return { login, code: await this.saveCode() };
  }

  /** Steps past the recovery code on show, and gives it. */
  async saveCode() {
    const code = await this.recoveryCode.textContent();
    await this.page.getByLabel(this.words["recovery.saved"]).check();
    await this.press("recovery.continue");
    await expect(this.recoveryCode).toBeHidden();
    return code;
  }

  /** Fills in the report that is open, and sends it. */
  async report(choices, comment = "") {
    for (const choice of choices) await this.choose(choice);
    await this.dialog.locator("textarea").fill(comment);
    await this.press("report.send");
  }

  async options(game) {
    await this.press("play.more", this.page.locator(`[data-game=${game}]`));
  }

  /** Starts a game from the lobby: at once, or in one of the ways on its options sheet. */
  async start(game, way) {
    if (way) await this.options(game);
    await this.press(way ?? "play.now", way ? this.dialog : this.page.locator(`[data-game=${game}]`));
    if (way === "play.friends") await this.openRoom();
    await expect(this.page.locator(".table")).toBeVisible();
  }

  /** Accepts the room's settings on the sheet that is open. */
  openRoom() {
    return this.page.locator(".room-setup .primary").click();
  }

  /** Opens a private table that is no room's, as another app would. */
  async host(request) {
    await this.open(await this.api("POST", "sessions", request));
  }

  /** Follows an invite link, and takes a seat. */
  async join(link) {
    await this.page.goto(link);
    await this.press("invite.join");
    await expect(this.page.locator(".table")).toBeVisible();
  }

  /** Waits for this player's Dou Dizhu turn and takes it. Gives false once the game is over. */
  async takeTurn() {
    const buttons = this.page.locator(".controls:not([inert]) button:enabled");
    const canAct = async () => (await this.result.count()) + (await buttons.count()) > 0;
    await expect.poll(canAct, { intervals: [50], timeout: 60_000 }).toBe(true);
    if (await this.result.isVisible()) return false;
    let choice = buttons.last();
    const hint = this.button("ddz.hint").or(this.button("ddz.legal_play"));
    if (await hint.isVisible()) {
      await hint.click();
      choice = this.button("ddz.play");
    }
    await Promise.all([this.page.waitForResponse("**/actions"), choice.click()]);
    return true;
  }

  /** Hands a game against bots to autoplay. */
  async autoplay() {
    await this.press("autoplay");
    await this.press("autoplay.finish");
  }

  async finishDouDizhu() {
    while (await this.takeTurn());
  }

  async bet(chip) {
    await this.page.locator(`.betting:not([inert]) .chip[value="${chip}"]`).click();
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
    await expect(this.tiles.first()).toBeVisible();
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
  /** Goes from a result to its replay, and closes the review that opens with it. */
  async openReplay() {
    await this.follow("result.review");
    await this.page.locator(".review-tools > .icon-button").click();
  }

  async checkDeal() {
    await this.press("fair.check");
    return this.dialog;
  }
}
