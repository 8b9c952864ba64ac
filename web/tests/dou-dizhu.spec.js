import { expect } from "@playwright/test";
import { test } from "./support/fixtures.js";

const selected = (player) => player.page.locator(".hand [aria-pressed=true]");

test("a game against bots goes to its end, its replay and a rematch", async ({ player }) => {
  const { page } = player;
  await player.start("dou_dizhu");
  await player.finishDouDizhu();
  const { id, chips, dou_dizhu } = await player.session();
  const { net } = dou_dizhu.result.net[0];
  expect(chips).toBe(1000 + net);
  await expect(player.result.getByRole("heading")).toHaveText(net > 0 ? "You win!" : "You lose");
  await expect(page.locator(".balance")).toHaveText(chips.toLocaleString("en"));

  await player.openReplay();
  await expect(await player.checkDeal()).toContainText("saved before the deal were used (1 of 1)");
  await page.goBack();
  await player.press("rematch");
  // A loser's cards stay on the old table, so a hand alone does not show that the new one has opened.
  await expect(player.result).toBeHidden();
  await expect(player.hand.first()).toBeVisible();
  expect(player.sessionId).not.toBe(id);
});

test("three browsers play at one table, with robbing and doubling", async ({ player: host, newPlayer }) => {
  await host.options("dou_dizhu");
  await host.choose("Call and rob");
  await host.choose("On");
  await host.press("play.friends");
  await host.openRoom();
  const [byLink, byCode] = [await newPlayer({ signedIn: false, locale: "zh-CN" }), await newPlayer()];
  await byLink.join(await host.page.getByLabel("Link").inputValue());
  await byCode.press("invite.enter");
  const code = await host.page.locator(".invite-code").textContent();
  await byCode.page.getByLabel("Invite code").fill(` ${code.toLowerCase()} `);
  await byCode.press("invite.find");
  await byCode.press("invite.join");

  const players = [host, byLink, byCode];
  for (const player of players) await player.press("ready");
  await expect(host.hand).toHaveCount(17);
  await expect(host.page.getByRole("timer").first()).toHaveText(/^\d+$/);
  await expect(host.page.locator(".open .card")).toHaveCount(0);
  await Promise.all(players.map((player) => player.finishDouDizhu()));
  const nets = await Promise.all(players.map((player) => player.result.locator(".net").allTextContents()));
  expect(nets).toEqual([nets[0], nets[0], nets[0]]);

  for (const player of players) await player.result.locator(".primary").click();
  await expect(host.statusLine).toContainText("Hand 2 of 6");
  await expect(host.hand).toHaveCount(17);
});

test("a quick match fills with bots, and autoplay finishes it", async ({ player }) => {
  await player.start("dou_dizhu", "play.match");
  await player.autoplay();
  await expect(player.result).toBeVisible({ timeout: 60_000 });
  expect(await player.session()).toMatchObject({ status: "finished", ranked: true });
});

test("cards are selected by tap, swipe and keyboard on the narrowest phone", async ({ newPlayer }) => {
  const player = await newPlayer({ viewport: { width: 320, height: 568 } });
  const { page } = player;
  await player.start("dou_dizhu");
  await expect(page.locator(".controls button").first()).toHaveAttribute("aria-keyshortcuts");
  await page.waitForFunction(
    () => document.querySelector(".hand").getAnimations({ subtree: true }).length === 0,
  );
  const centre = async (index) => {
    const { x, y, width, height } = await player.hand.nth(index).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };

  await player.hand.nth(0).tap();
  await expect(selected(player)).toHaveCount(1);
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await centre(2)] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [await centre(6)] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(selected(player)).toHaveCount(6);

  await player.hand.nth(0).focus();
  for (const key of ["Space", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect(player.hand.nth(0)).toHaveAttribute("aria-pressed", "false");
  await expect(player.hand.nth(1)).toHaveAttribute("aria-pressed", "true");
});

test("a turn's buttons are gone before the next turns are acted out", async ({ newPlayer }) => {
  const player = await newPlayer({ hurried: false });
  const { page } = player;
  await player.options("dou_dizhu");
  await player.choose("On");
  await player.press("play.bots");
  const double = player.button("ddz.double");
  await expect(player.button("ddz.no_bid").or(double)).toBeVisible();
  if (!(await double.isVisible())) await player.takeTurn();

  const staysOnceAnswered = (button) =>
    new Promise((resolve) => {
      const controls = button.parentElement;
      const look = () => controls.inert || setTimeout(() => resolve(controls.contains(button)));
      new MutationObserver(look).observe(controls, { attributeFilter: ["inert"] });
      button.click();
    });
  expect(await double.evaluate(staysOnceAnswered)).toBe(false);
  await expect(page.locator(".player.bottom")).toContainText("×2");
});

test("autoplay asks first where it would end the game", async ({ player }) => {
  await player.start("dou_dizhu");
  await player.press("autoplay");
  await expect(player.dialog).toContainText("finishes the game at once");
  await player.press("close");
  expect((await player.session()).status).toBe("active");
});

test("among friends, autoplay starts with one tap and can be stopped", async ({ player }) => {
  await player.start("dou_dizhu", "play.friends");
  for (const guest of await player.inviteGuests(2)) await guest.act({ type: "ready" });
  await player.press("ready");
  await player.press("autoplay");
  await player.press("autoplay.stop");
  await expect(player.button("autoplay")).toBeVisible();
});
