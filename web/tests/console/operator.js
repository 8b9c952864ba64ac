/** An operator at a desktop browser, on a server that only the console's tests use. */

import { test as base, expect } from "@playwright/test";
import { newInstance, siteOf } from "../support/servers.js";

export const MARKUP = "<img src=x onerror=alert(1)>";
export const RIGHT_TO_LEFT = "مرحبا بالعالم";

export const unique = (name) => `${name} ${crypto.randomUUID().slice(0, 6)}`;

export const asOwner = (server, method, path, body) =>
  server.call(method, `admin/${path}`, body, process.env.CARDROOM_ADMIN_TOKEN);

export class Operator {
  constructor(page, server) {
    this.page = page;
    this.server = server;
    this.main = page.getByRole("main");
    this.dialog = page.getByRole("dialog");
    this.rows = this.main.locator("tbody tr");
  }

  async open(route) {
    await this.page.goto(`/console/#/${route}`);
    await this.settled();
  }

  settled() {
    return expect(this.page.locator("main:not([aria-busy]) > :not(.spinner)").first()).toBeVisible();
  }

  row(text) {
    return this.rows.filter({ hasText: text });
  }

  press(name, within = this.main) {
    return within.getByRole("button", { name, exact: true }).press("Enter");
  }

  follow(name, within = this.main) {
    return within.getByRole("link", { name, exact: true }).press("Enter");
  }

  /** Fills fields by the start of their labels. */
  async fill(values, within = this.dialog) {
    for (const [label, value] of Object.entries(values)) {
      const control = within
        .getByLabel(new RegExp(`^${label}`))
        .filter({ visible: true })
        .first();
      if (typeof value === "boolean") await control.setChecked(value);
      else if (await control.evaluate(({ tagName }) => tagName === "SELECT"))
        await control.selectOption({ label: value });
      else await control.fill(value);
    }
  }

  /** Opens an action's dialog, fills it in and confirms. */
  async submit(label, values = {}, within = this.main) {
    await this.press(label, within);
    await this.fill(values);
    await this.press(label, this.dialog);
  }

  /** The same, for an action that then succeeds. */
  async act(label, values, within) {
    await this.submit(label, values, within);
    await expect(this.page.locator("dialog")).toHaveCount(0);
    await this.settled();
  }

  /** Reads a secret that is shown once, and closes its dialog. */
  async takeSecret() {
    const secret = await this.dialog.getByLabel("Secret", { exact: true }).inputValue();
    await this.press("Close", this.dialog);
    await expect(this.page.locator("dialog")).toHaveCount(0);
    await this.settled();
    return secret;
  }

  async secondTab(route) {
    const tab = new Operator(await this.page.context().newPage(), this.server);
    await tab.open(route);
    return tab;
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  server: [({}, use) => newInstance(async (start) => use(await start())), { scope: "worker" }],

  /** A script error, a breach of the content security policy or a call to any other route fails the test. */
  newOperator: async ({ browser, server: usual }, use) => {
    const [contexts, faults] = [[], []];
    await use(async ({ server = usual, scopes = ["owner"], signedIn = true, ...options } = {}) => {
      const baseURL = siteOf(server.origin);
      const desktop = {
        viewport: { width: 1280, height: 800 },
        hasTouch: false,
        timezoneId: "Asia/Shanghai",
      };
      const context = await browser.newContext({ baseURL, ...desktop, ...options });
      contexts.push(context);
      context.on("weberror", (fault) => faults.push(fault.error().stack));
      context.on(
        "console",
        (line) => /Content Security Policy|Trusted/i.test(line.text()) && faults.push(line.text()),
      );
      context.on("request", (request) => {
        const url = request.url();
        if (!url.startsWith(baseURL) || /\/v1\/(?!admin\/)|crk_/.test(url)) faults.push(url);
      });
      const operator = new Operator(await context.newPage(), server);
      operator.key = await server.admin("keys", { name: unique("Desk"), scopes });
      if (signedIn) {
        await operator.open("players");
        await operator.main.locator("[type=password]").fill(operator.key.secret);
        await operator.page.keyboard.press("Enter");
        await expect(operator.page.getByRole("banner")).toContainText(operator.key.name);
      }
      return operator;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  operator: async ({ newOperator }, use) => use(await newOperator()),
});
