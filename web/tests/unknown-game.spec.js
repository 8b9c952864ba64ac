/** A server may have a game that this client has no folder for. Here Dou Dizhu's answers are renamed to be one. */

import { expect } from "@playwright/test";
import { act } from "./support/api.js";
import { test } from "./support/fixtures.js";

const CANNOT_SHOW = "This page cannot show this game.";

async function renameGame({ page, server }) {
  await page.route("**/v1/**", async (route) => {
    const { pathname, search } = new URL(route.request().url());
    const response = await route.fetch({
      url: server.origin + (pathname + search).replace("mahjong", "dou_dizhu"),
    });
    await route.fulfill({ response, body: (await response.text()).replaceAll("dou_dizhu", "mahjong") });
  });
  await page.reload();
}

test.afterEach(({ player }) => player.page.unrouteAll({ behavior: "ignoreErrors" }));

test("a game that the client lacks leaves every page working, and its deal is not called checked", async ({
  player,
}) => {
  const { page } = player;
  const { id } = await player.api("POST", "sessions", { game: "dou_dizhu" });
  await act(player, id, { type: "ready" });
  await act(player, id, { type: "autoplay", enabled: true });
  await renameGame(player);
  await expect(page.locator(".game-tile h2")).toHaveText(["San Gong", "Memory"]);

  await player.follow("boards");
  await player.choose("mahjong_rating");
  await expect(page.locator(".own-rank .value")).toHaveText(/^[\d,]+$/);
  await expect(page).toHaveURL(/mahjong_rating/);
  await player.follow("account");
  await expect(page.locator(".games h2")).toHaveText(["San Gong", "Memory"]);

  await player.follow("history");
  await page.getByRole("link", { name: "mahjong" }).click();
  await expect(page.locator(".panel")).toContainText(CANNOT_SHOW);
  await expect(page.locator(".panel")).toContainText("has not checked its deal");
  await expect(page.locator("button, .finding")).toHaveCount(0);

  await page.goto(`/#/table/${id}`);
  await expect(page.locator(".panel")).toContainText("use an app that has it");
  await expect(player.button("table.leave")).toBeHidden();
  await player.follow("lobby");
  await player.start("memory");
  expect(await player.toasts()).toEqual([]);
});

test("someone who is invited to a game that the client lacks is told so, and can free a seat that they hold", async ({
  player,
}) => {
  const { page } = player;
  const host = await player.server.guest();
  const { id, invite_code } = await host.api("POST", "sessions", { game: "dou_dizhu", bots: [] });
  const seats = async () => (await host.api("GET", `sessions/${id}`)).seats;
  await renameGame(player);
  await page.goto(`/#/join/${invite_code}`);
  await expect(page.locator(".panel")).toContainText(CANNOT_SHOW);
  expect(await seats()).toHaveLength(1);

  await player.api("POST", "sessions/join", { invite_code });
  await player.follow("lobby");
  await page.getByRole("link", { name: "mahjong" }).click();
  await player.press("table.leave");
  await expect(player.wallet).toBeVisible();
  await expect(page.locator(".resume a")).toHaveCount(0);
  expect(await seats()).toHaveLength(1);
});
