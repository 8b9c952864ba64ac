/** The player keeps their place, and a small screen hides nothing. */

import { expect } from "@playwright/test";
import { ScriptedTable, solveMemory } from "./support/api.js";
import { SMALL_PHONE, test } from "./support/fixtures.js";

const scrollOf = ({ page }) => page.evaluate(() => Math.round(scrollY));

test("each tab opens at its top, and Back returns to where the player was", async ({ newPlayer }) => {
  const player = await newPlayer({ viewport: SMALL_PHONE });
  await player.page.evaluate(() => scrollTo(0, 200));
  await player.follow("account");
  await expect(player.button("account.delete")).toBeAttached();
  expect(await scrollOf(player)).toBe(0);
  await player.page.goBack();
  await expect.poll(() => scrollOf(player)).toBe(200);
});

test("a Memory board shows whole names, tenths and scores, and Back from a replay returns to it", async ({
  newPlayer,
}) => {
  const player = await newPlayer({ viewport: SMALL_PHONE });
  const { page } = player;
  await player.api("PUT", "me", { name: "Wilhelmina Chen" });
  const { moves, score } = (await solveMemory(player, { rows: 6 })).memory;
  await player.follow("boards");
  await player.choose("Memory 6×4");
  await player.choose("This week");
  const row = page.locator(".rows .mine");
  await expect(row.locator(".parts > *")).toHaveText([`${moves} moves`, /^\d:\d\d\.\d$/, `Score ${score}`]);
  expect(await row.locator(".name").evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);

  await row.click();
  await player.press("back");
  await expect(page.locator(":checked + span")).toHaveText(["Memory 6×4", "This week"]);
  await expect(row).toBeVisible();
});

test("Near me brings my row into view, and pages upwards to the top", async ({ newInstance, newPlayer }) => {
  const server = await newInstance();
  for (let count = 1; count <= 35; count++) {
    await server.admin(`players/${(await server.guest()).id}/chips`, { amount: count, reason: "test" });
  }
  const player = await newPlayer({ server, viewport: SMALL_PHONE });
  const { page } = player;
  await player.follow("boards");
  await player.press("boards.around_me");
  await expect(page.locator(".rows .mine")).toBeInViewport({ ratio: 1 });
  const ranks = page.locator(".rows .rank");
  const everyRank = Array.from({ length: 36 }, (_, index) => `${index + 1}`);
  while ((await ranks.count()) < everyRank.length) {
    const before = await ranks.count();
    await player.press("list.above");
    await expect(ranks).not.toHaveCount(before);
  }
  await expect(ranks).toHaveText(everyRank);
  await expect(player.button("list.above")).toBeHidden();

  await page.evaluate(() => scrollTo(0, 1500));
  await player.follow("history");
  await expect(page.getByText("Nothing here yet")).toBeVisible();
  await page.goBack();
  await expect(ranks).toHaveText(everyRank);
  expect(await scrollOf(player)).toBe(1500);
});

test("no step of a replay pushes its controls off a small screen", async ({ player }) => {
  const { page } = player;
  const table = await ScriptedTable.deal(player);
  await table.move({ type: "bid", points: 3 });
  const { version } = await table.playToSpring();
  await page.goto(`/#/replay/${table.id}`);
  for (let step = 1; step < version; step++) {
    await Promise.all([page.waitForResponse("**/replay?*"), page.getByRole("slider").fill(`${step}`)]);
    for (const size of [SMALL_PHONE, { width: 667, height: 340 }]) {
      await page.setViewportSize(size);
      await expect(player.button("fair.check")).toBeInViewport({ ratio: 1 });
    }
  }
});

test("a long play hides neither a replay's controls nor the hand", async ({ newPlayer }) => {
  const player = await newPlayer({ viewport: SMALL_PHONE });
  const { page } = player;
  const table = await ScriptedTable.deal(player);
  const dealt = await table.read();
  await table.move({ type: "bid", points: 3 });
  await table.playToSpring();
  await page.goto(`/#/replay/${table.id}`);
  await page.getByRole("slider").fill(`${dealt.version}`);
  await expect(page.locator(".open .card")).toHaveCount(51);
  // No deal is sure to hold a long play, so a whole hand stands in for one.
  await page.locator(".open.left .fan").evaluate((hand) => {
    document.querySelector(".turn.left").replaceChildren(hand.cloneNode(true));
  });
  await expect(page.locator(".open.bottom")).toBeInViewport({ ratio: 1 });
  for (const height of [SMALL_PHONE.height, 450]) {
    await page.setViewportSize({ ...SMALL_PHONE, height });
    await expect(player.button("fair.check")).toBeInViewport({ ratio: 1 });
  }
});

test("the result can be put aside to see the table, and brought back", async ({ newPlayer }) => {
  const player = await newPlayer({ viewport: SMALL_PHONE });
  const table = await ScriptedTable.deal(player);
  await table.move({ type: "bid", points: 3 });
  await table.playToSpring();
  await player.open(table);
  await player.press("close");
  await expect(player.result).toBeHidden();
  await expect(player.button("result")).toBeInViewport({ ratio: 1 });
  await expect(player.page.locator(".turn .card").last()).toBeInViewport({ ratio: 1 });
  await player.press("result");
  await expect(player.button("rematch")).toBeInViewport({ ratio: 1 });
});
