import { expect } from "@playwright/test";
import { test } from "./support/fixtures.js";
import { loseAnswer } from "./support/mishaps.js";

test("a move made offline lands when the network is back", async ({ player }) => {
  const { page } = player;
  await player.start("memory");
  await page.context().setOffline(true);
  await player.tiles.first().click();
  await expect(page.getByRole("status")).toContainText("Reconnecting");
  await page.context().setOffline(false);
  await expect(player.tiles.first()).toHaveClass("tile up");
  await expect(page.getByRole("status")).toBeEmpty();
  expect((await player.session()).memory.moves).toBe(1);
});

test("what happened while a player was offline reaches them", async ({ player, newPlayer }) => {
  await player.start("dou_dizhu", "play.friends");
  await player.page.context().setOffline(true);
  const friend = await newPlayer();
  await friend.join(await player.page.getByLabel("Link").inputValue());
  await expect(friend.page.locator(".chairs .name")).toHaveCount(2);
  await expect(player.page.locator(".chairs .name")).toHaveCount(1);
  await player.page.context().setOffline(false);
  await expect(player.page.locator(".chairs .name")).toHaveCount(2);
});

test("a bet whose answer is lost is sent again with its key, and counts once", async ({ player }) => {
  await player.start("san_gong");
  await loseAnswer(player, "POST", "/actions");
  const repeated = player.page.waitForResponse("**/actions");
  await player.bet(50);
  expect((await repeated).headers()["idempotent-replayed"]).toBe("true");
  await player.showdown(1);
  expect((await player.session()).san_gong.round).toBe(2);
});

test("a game goes on after a reload, and from the lobby", async ({ player }) => {
  await player.start("dou_dizhu");
  await expect(
    player.page.locator(".controls [aria-keyshortcuts=P], .controls [aria-keyshortcuts=H]").first(),
  ).toBeVisible();
  const cards = () => player.hand.evaluateAll((buttons) => buttons.map((button) => button.dataset.card));
  const before = await cards();
  await player.page.reload();
  await expect.poll(cards).toEqual(before);

  await player.press("table.exit");
  await player.follow("table.later");
  await player.page.getByRole("link", { name: "Playing" }).click();
  await expect.poll(cards).toEqual(before);
  await player.takeTurn();
});

test("a guest whose token is revoked gets their name and chips back", async ({ player }) => {
  await player.press("grant.daily");
  await expect(player.page.locator(".wallet .chips")).toHaveText("1,200");
  await player.api("PUT", "me", { name: "小明" });
  await player.api("POST", "auth/logout");
  await player.page.reload();
  await expect(player.page.locator(".wallet")).toContainText(/小明.*1,200/);
});

test("the outage notice goes when the network is back, though the table has no news", async ({ player }) => {
  const { page } = player;
  await player.start("memory");
  await page.context().setOffline(true);
  await expect(page.getByRole("status")).toContainText("Reconnecting");
  await page.context().setOffline(false);
  // Well short of the 25 seconds for which a long poll is held.
  await expect(page.getByRole("status")).toBeEmpty({ timeout: 15_000 });
});

test("a slow claim does not reset the form that the player has gone on to", async ({ player }) => {
  const { page } = player;
  const offer = await player.button("grant.daily").elementHandle();
  const held = new Promise((resolve) => page.route("**/me/grants", resolve, { times: 1 }));
  await player.press("grant.daily");
  const claim = await held;
  await player.follow("account");
  await player.press("account.register");
  await claim.continue();
  await expect.poll(() => offer.getAttribute("aria-busy")).toBeNull();
  await player.dialog.locator("[name=username]").fill("still here");
  await expect(page.locator("main:not([inert]) dialog")).toBeVisible();
});

test("a game's style sheet that failed to load comes when the network is back", async ({ newPlayer }) => {
  const player = await newPlayer({ signedIn: false });
  await player.page.route("**/memory/style.css", (route) => route.abort(), { times: 1 });
  await player.lobby();
  await player.follow("history");
  await player.follow("lobby");
  await expect(player.page.locator("[data-game=memory]")).toHaveCSS("--hue", "228");
});
