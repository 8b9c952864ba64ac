import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";
import { siteOf } from "./tests/support/servers.js";

const site = new URL(siteOf(process.env.CARDROOM_URL));
const server = new URL(process.env.CARDROOM_URL).hostname;

export default defineConfig({
  testDir: "tests",
  testIgnore: "example-game.spec.js",
  fullyParallel: true,
  // Turn clocks run in real time, so tests must not starve each other of a small machine's cores.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    baseURL: site.href,
    viewport: { width: 390, height: 780 },
    locale: "en",
    hasTouch: true,
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
      args: [`--host-resolver-rules=MAP ${site.hostname} ${server}`, "--no-proxy-server", "--disable-gpu"],
    },
  },
});
