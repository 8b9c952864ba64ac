/** High Card, which only `npm run test:example` runs, since it needs the `example-game` feature. */

import { expect } from "@playwright/test";
import { SMALL_PHONE, test } from "./support/fixtures.js";
import { doubleTap, setOffline } from "./support/mishaps.js";

const stayButton = ({ page }) => page.locator(".high-card > .pair .primary", { hasText: "10" });

/** The other tests' lobby has three games. */
async function arrive(newPlayer, locale) {
  const player = await newPlayer({ signedIn: false, locale, viewport: SMALL_PHONE });
  await player.page.goto("/");
  await expect(player.page.locator(".game-tile")).toHaveCount(4);
  return player;
}

test("High Card is played for chips, ranked, replayed and checked", async ({ newPlayer }) => {
  const player = await arrive(newPlayer, "en");
  const { page } = player;
  await player.options("high_card");
  await player.choose("4");
  await player.press("play.bots");
  await expect(page.locator(".high-card .card.back")).toHaveCount(3);
  await stayButton(player).click();
  await expect(player.result).toBeVisible();
  const id = player.sessionId;
  const [{ net }] = (await player.session()).high_card.hands;
  const signed = net > 0 ? `+${net}` : `${net}`;
  await expect(page.locator(".high-card .net").first()).toHaveText(signed);

  await player.follow("replay");
  await player.press("replay.previous");
  await expect(page.locator(".high-card .card:not(.back)")).toHaveCount(4);
  await expect((await player.checkDeal()).locator(".finding.gain")).toHaveCount(3);
  const json = await player.api("GET", `sessions/${id}/replay`);
  const [first, second] = json.session.high_card.hands;
  [first.card, second.card] = [second.card, first.card];
  await page.route("**/replay", (route) => route.fulfill({ json }));
  await page.reload();
  await expect(await player.checkDeal()).toContainText("other cards than were played");

  await page.goto("/#/boards/high_card_winnings/daily");
  await expect(page.locator(".own-rank .net")).toHaveText(signed);
  await player.follow("history");
  await expect(page.getByRole("link", { name: "High Card" })).toContainText(signed);
  await player.follow("account");
  await expect(page.locator("section", { hasText: "High Card" }).locator(".net")).toHaveText(signed);
});

test("friends play High Card in Chinese, through a double tap, an outage and a second tab", async ({
  newPlayer,
}) => {
  const player = await arrive(newPlayer, "zh-CN");
  await player.start("high_card", "play.friends");
  const [friend] = await player.inviteGuests(1);
  await friend.act({ type: "ready" });
  const sent = player.actionsSent();
  expect(await doubleTap(player, player.button("ready"), stayButton(player))).toBe("跟注 10");
  const tab = await player.page.context().newPage();
  await tab.goto(player.page.url());
  await expect(stayButton({ page: tab })).toBeVisible();
  expect(sent).toEqual(["ready"]);

  await setOffline(player, true);
  await stayButton(player).click();
  await expect(player.outage).toBeVisible();
  await expect(player.page.locator(".high-card > .pair")).toHaveAttribute("inert");
  await setOffline(player, false);
  await expect(tab.getByText("已跟注")).toBeVisible();
  await expect(stayButton({ page: tab })).toBeHidden();
  await friend.act({ type: "fold" });
  await expect(player.result).toContainText("胜利");
  await player.result.getByRole("button", { name: "下一局" }).click();
  await expect(player.statusLine).toContainText("第 2/6 局");
});
