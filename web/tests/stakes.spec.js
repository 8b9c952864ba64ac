/** Before a tap stakes chips, or does not, the screen says so. */

import { expect } from "@playwright/test";
import { test } from "./support/fixtures.js";

const botsOf = ({ seats }) => seats.flatMap(({ bot }) => bot ?? []);

test("each way to play names its chips and bots, and gives what it names", async ({ player }) => {
  await player.options("dou_dizhu");
  await player.choose("Easy");
  await expect(player.button("play.bots")).toHaveAccessibleDescription("No chips · Easy bots");
  await expect(player.button("play.match")).toHaveAccessibleDescription(
    "Buy-in up to 480 chips · Medium bots fill in",
  );
  await player.choose("Hard");
  await expect(player.button("play.friends")).toHaveAccessibleDescription("No chips · Hard bots fill in");
  await player.press("play.friends");
  await player.openRoom();
  await expect(player.page.locator(".waiting")).toContainText("No chips · Stake 10 · Bid 1, 2, 3");
  await player.press("waiting.start_with_bots");
  await expect(player.hand.first()).toBeVisible();
  expect(botsOf(await player.session())).toEqual(["hard", "hard"]);
});

test("the lobby shows the stake that Play uses, and the table its buy-in", async ({ player }) => {
  const tile = player.page.locator("[data-game=dou_dizhu]");
  await expect(tile).toContainText(/Stake 10.*Buy-in up to 480 chips · Medium bots/);
  const other = await player.secondTab();
  await other.options("dou_dizhu");
  await other.choose("50");
  await expect(other.page.locator("[data-game=dou_dizhu]")).toContainText(/Stake 50.*Buy-in up to 2,400/);

  await player.start("dou_dizhu");
  await expect(player.page.locator(".balance > *")).toHaveText(["520", "480 buy-in"]);
  await player.press("rules");
  await expect(player.dialog).toContainText(/For chips · Stake 10.*rob.*doubling.*spring.*buy-in/);
});

test("among strangers there is no finishing later, and the next game is a quick match for chips", async ({
  newInstance,
  newPlayer,
}) => {
  const player = await newPlayer({ server: await newInstance("--match-wait-seconds", "600") });
  await player.start("dou_dizhu", "play.match");
  await expect(player.page.locator(".waiting")).toContainText(/For chips · Stake 10.*buy-in of 480/);
  const strangers = await player.meetStrangers(2);
  for (const stranger of strangers) await stranger.act({ type: "ready" });
  await expect(player.hand).toHaveCount(17);
  await player.press("table.exit");
  await expect(player.dialog).toContainText(/cannot wait for you.*for chips/);
  await expect(player.dialog.getByText("Finish later")).toHaveCount(0);
  await player.press("table.stay");

  for (const stranger of strangers) await stranger.act({ type: "leave" });
  await expect(player.page.locator(".player.absent .tag", { hasText: "Left" })).toHaveCount(2);
  await player.autoplay();
  await expect(player.button("rematch.match")).toHaveAccessibleDescription(/^For chips · Stake 10/);
  await player.press("rematch.match");
  await expect(player.page.getByText("Finding players…")).toBeVisible();
  await player.meetStrangers(1);
  await expect(player.page.locator(".chairs .name")).toHaveCount(2);
  expect((await player.session()).ranked).toBe(true);
});

test("leaving a shared San Gong table asks first", async ({ player }) => {
  await player.host({ game: "san_gong", san_gong: { seats: 6 } });
  await player.inviteGuests(1);
  await player.press("waiting.start");
  await expect(player.page.locator(".tray")).toBeVisible();
  await player.press("table.exit");
  await expect(player.dialog).toContainText("you cannot come back to this table");
  await player.press("table.stay");
  await player.page.goBack();
  await player.page.getByRole("link", { name: "Others are waiting" }).click();
  await player.press("table.exit");
  await player.press("table.leave");
  await expect(player.wallet).toBeVisible();
  await expect(player.page.locator(".resume")).toBeEmpty();
});

test("a broke player is offered relief first, with its amount, and the daily chips after", async ({
  player,
}) => {
  await player.setChips(5);
  await player.page.reload();
  await expect(player.page.locator(".offer")).toHaveText(["Claim relief chips+995 chips"]);
  await player.press("grant.relief");
  await expect(player.page.locator(".offer")).toHaveText(["Claim your daily chips+200 chips"]);
  await player.press("grant.daily");
  await expect(player.wallet).toContainText("1,200");
});

test("All in is the whole balance, and is offered only when the table takes it", async ({ player }) => {
  await player.start("san_gong");
  await expect(player.page.locator(".betting .pair button")).toHaveText(["Clear", "Max 200"]);
  await player.setChips(130);
  await player.page.reload();
  await player.page.getByRole("button", { name: "All in 130" }).click();
  await expect(player.page.locator(".betting .primary")).toHaveText("Bet 130");
});
