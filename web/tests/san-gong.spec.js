import { expect } from "@playwright/test";
import { test } from "./support/fixtures.js";

test("rounds settle, count in today's tally, and each has a seed of its own", async ({ player }) => {
  const { page } = player;
  await player.start("san_gong");
  const id = player.sessionId;
  await page.getByRole("button", { name: "Max 200" }).click();
  await expect(page.locator(".betting .primary")).toHaveText("Bet 200");
  await player.press("sg.clear");
  await expect(page.locator(".betting .primary")).toBeDisabled();

  let wins = 0;
  for (const round of [1, 2, 3]) {
    await player.bet(20);
    await player.showdown(round);
    const { chips, san_gong } = await player.session();
    const [{ bet, outcome }] = san_gong.last_round.hands;
    wins += outcome === "win";
    expect(bet).toBe(20);
    await expect(page.locator(outcome === "win" ? ".own .winner" : ".dealer .winner")).toBeVisible();
    const today = (chips - 1000).toLocaleString("en", { signDisplay: "exceptZero" });
    await expect(page.locator(".tally dd")).toHaveText([today, `${wins}`, `${round - wins}`]);
  }

  await player.press("table.exit");
  await player.follow("history");
  await page.locator(".rows a").click();
  await expect(await player.checkDeal()).toContainText("(3 of 3)");
  const { rounds, session } = await player.api("GET", `sessions/${id}/replay`);
  expect(session.status).toBe("finished");
  expect(new Set(rounds.map((round) => round.client_seeds[0])).size).toBe(3);
});

// The timers are hurried and the cards are not, as on a phone that draws slowly.
test("the dealer's cards turn after the player's", async ({ player }) => {
  await player.start("san_gong");
  await player.page.evaluate(() => {
    window.turned = [];
    addEventListener("transitionend", ({ target }) => {
      if (target.matches(".flipper")) window.turned.push(target.closest(".dealer, .own").className);
    });
  });
  await player.bet(10);
  const turned = () => player.page.evaluate(() => window.turned.join(" "));
  await expect.poll(turned).toBe("own own own dealer dealer dealer");
});

test("two friends share a table, and one sits a round out", async ({ player: host, newPlayer }) => {
  await host.start("san_gong", "play.friends");
  const friend = await newPlayer();
  await friend.join(await host.page.getByLabel("Link").inputValue());
  await expect(host.page.locator(".chairs .name")).toHaveCount(2);
  await host.press("waiting.start");
  await friend.bet(50);
  await expect(host.page.locator(".others .chips")).toHaveText("50");
  await host.page.getByRole("button", { name: "Sit out" }).click();
  await Promise.all([host.showdown(1), friend.showdown(1)]);
  await expect(host.page.locator(".others .flipper")).toHaveCount(3);
  await expect(host.page.locator(".own .flipper")).toHaveCount(0);
});

test("a broke player is offered relief at the table", async ({ player }) => {
  await player.setChips(5);
  await player.start("san_gong");
  await player.press("grant.relief");
  await expect(player.page.locator(".balance")).toHaveText("1,000");
  await player.bet(10);
  await player.showdown(1);
});

test("a first bet is made by keyboard", async ({ player }) => {
  await player.start("san_gong");
  for (const key of ["1", "3", "Enter"]) await player.page.keyboard.press(key);
  await player.showdown(1);
  expect((await player.session()).san_gong.last_round.hands[0].bet).toBe(60);
});

test("a refusal that only this game has is given in the player's language", async ({ newPlayer }) => {
  const player = await newPlayer({ locale: "zh-CN" });
  await player.start("san_gong");
  await player.page.route("**/actions", (route) => {
    const { action } = route.request().postDataJSON();
    return route.continue({ postData: { action: { ...action, amount: 900 } } });
  });
  await player.bet(10);
  await expect.poll(() => player.toasts()).toEqual(["下注超出限额。"]);
});
