/** For benches/service/console.py: the milliseconds until the console's first page has drawn its charts. */

import { execSync } from "node:child_process";
import { chromium } from "@playwright/test";

const TIMES = 9;
const { CARDROOM_URL, CARDROOM_ADMIN_TOKEN, CHROMIUM } = process.env;

/** Runs in the page. */
async function untilDrawn(hash) {
  const started = hash ? performance.now() : 0;
  if (hash) location.hash = hash;
  const isDrawn = (canvas) => canvas && globalThis.Chart.getChart(canvas);
  while (!isDrawn([...document.querySelectorAll("canvas")].at(-1))) await new Promise(requestAnimationFrame);
  return performance.now() - started;
}

const browser = await chromium.launch({
  executablePath: CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--no-proxy-server", "--disable-gpu"],
});
const page = await browser.newPage({ viewport: { width: 1360, height: 950 } });
await page.goto(`${CARDROOM_URL}/console/#/keys`);
await page.locator("input").fill(CARDROOM_ADMIN_TOKEN);
await page.keyboard.press("Enter");

const took = { opened: [], reloaded: [] };
for (let time = 0; time < TIMES; time++) {
  await page.locator("nav a[href$=keys]").click();
  await page.waitForTimeout(500);
  took.opened.push(await page.evaluate(untilDrawn, "#/overview"));
  await page.reload({ waitUntil: "commit" });
  took.reloaded.push(await page.evaluate(untilDrawn, ""));
}
await browser.close();
console.log(JSON.stringify(took));
