/** WebKitGTK, the engine that Safari shares, driven over WebDriver on a display of its own. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test as base, expect } from "@playwright/test";
import { Api } from "./api.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

class WebKit {
  constructor(url) {
    this.url = url;
  }

  async command(method, path, body) {
    const response = await fetch(this.url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  async open() {
    await expect(() => this.command("GET", "/status")).toPass({ timeout: 30_000 });
    const { sessionId } = await this.command("POST", "/session", { capabilities: {} });
    this.url += `/session/${sessionId}`;
    await this.command("POST", "/window/rect", { width: 420, height: 860 });
    await this.command("POST", "/url", { url: process.env.CARDROOM_URL });
    await this.evaluate(() => {
      window.faults = [];
      addEventListener("error", ({ message }) => window.faults.push(message));
      addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
    });
  }

  evaluate(work, ...args) {
    return this.command("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  texts(selector) {
    return this.evaluate(
      (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent),
      selector,
    );
  }

  async shows(selector) {
    await expect.poll(() => this.texts(selector), { message: selector, timeout: 60_000 }).not.toEqual([]);
  }

  /** Clicks with the real pointer, once the element is there, still and listening. */
  async click(selector) {
    const find = (selector) => {
      const element = document.querySelector(selector);
      element?.scrollIntoView({ block: "center" });
      const isMoving = document.querySelector("dialog, .result")?.getAnimations().length;
      return isMoving || element?.closest("[inert], [aria-disabled], :disabled") ? null : element;
    };
    await expect(async () => {
      const element = await this.evaluate(find, selector);
      expect(element, selector).toBeTruthy();
      await this.command("POST", `/element/${Object.values(element)[0]}/click`, {});
    }).toPass({ intervals: [100], timeout: 60_000 });
  }

  async api(method, path, body) {
    const token = await this.evaluate(() => JSON.parse(localStorage["cardroom.token"]));
    return new Api().call(method, path, body, token);
  }

  async session() {
    return this.api("GET", `sessions/${await this.evaluate(() => location.hash.split("/").at(-1))}`);
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  webkit: async ({}, use) => {
    const port = await freePort();
    const env = {
      ...process.env,
      LANGUAGE: "en",
      no_proxy: "127.0.0.1",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
    const command = ["--auto-servernum", "WebKitWebDriver", `--port=${port}`];
    // In a process group of its own, so that the display and the browser end with it.
    const driver = spawn("xvfb-run", command, { env, detached: true, stdio: "ignore" });
    await once(driver, "spawn");
    try {
      const webkit = new WebKit(`http://127.0.0.1:${port}`);
      await webkit.open();
      await use(webkit);
      expect(await webkit.evaluate(() => window.faults)).toEqual([]);
    } finally {
      process.kill(-driver.pid);
    }
  },
});
