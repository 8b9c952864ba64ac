/** The second half of a double tap does nothing, and a tap that is meant is never ignored. */

import { expect } from "@playwright/test";
import { test } from "./support/fixtures.js";
import { doubleTap } from "./support/mishaps.js";

test("a double tap on relief touches nothing in the tray that takes its place", async ({ player }) => {
  await player.start("san_gong");
  await player.page.getByRole("button", { name: "Max 200" }).click();
  await player.page.locator(".betting .primary").click();
  await player.showdown(1);
  await player.setChips(0);
  const bet = player.page.locator(".betting .primary");
  // Another player's move would bring the new balance. Alone, coming back to the page does.
  await player.page.evaluate(() => dispatchEvent(new Event("online")));
  await doubleTap(player, player.button("grant.relief"), bet);
  await expect(bet).toBeDisabled();
  await player.bet(10);
  await player.showdown(2);
  expect((await player.session()).san_gong.last_round.hands[0].bet).toBe(10);
});

test("a double tap on Ready makes no bid", async ({ player }) => {
  await player.start("dou_dizhu", "play.friends");
  const guests = await player.inviteGuests(2);
  for (const guest of guests) await guest.act({ type: "ready" });
  const othersPass = async () => {
    await expect(player.hand).toHaveCount(17);
    let { to_act } = await player.session();
    while (to_act[0] !== 0) ({ to_act } = await guests[to_act[0] - 1].act({ type: "pass" }));
  };
  const sent = player.actionsSent();
  const hit = await doubleTap(player, player.button("ready"), player.button("ddz.no_bid"), othersPass);
  expect(hit).toBe("Bid 2");
  await player.press("ddz.no_bid");
  await expect.poll(() => sent).toEqual(["ready", "pass"]);
});

test("a double tap opens a sheet and leaves it open", async ({ player }) => {
  const more = player.button("play.more", player.page.locator("[data-game=dou_dizhu]"));
  await doubleTap(player, more, player.dialog);
  await expect(player.dialog.getByRole("radio", { checked: true })).toHaveCount(4);
  await player.press("play.bots");
  await expect(player.hand.first()).toBeVisible();
  expect((await player.session()).dou_dizhu).toMatchObject({ stake: 10, bidding: "points", doubling: false });
});

test("a card that was just missed can be turned again at once, but not by a double tap", async ({
  player,
}) => {
  const { page } = player;
  await player.choose("8×8");
  await player.start("memory");
  // With the clock stopped, a missed pair stays on show.
  await player.tiles.first().click({ trial: true });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const moves = page.locator(".memory > .stats dd").first();
  let first = -2;
  do {
    first += 2;
    for (const index of [first, first + 1]) await player.tiles.nth(index).click();
    await expect(moves).toHaveText(`${first + 2}`);
  } while ((await page.locator(".missed").count()) === 0);

  await player.tiles.nth(first + 1).click();
  await player.tiles.nth(first).click();
  await expect(player.tiles.nth(first)).toHaveClass("tile up");
  const { memory } = await player.session();
  expect([memory.moves, memory.cards[first].state]).toEqual([first + 3, "up"]);
});
