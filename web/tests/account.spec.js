import { expect } from "@playwright/test";
import { solveMemory } from "./support/api.js";
import { test } from "./support/fixtures.js";

test("a name made of HTML is shown as text, to its owner and to others", async ({ player, newPlayer }) => {
  const name = "<img src=x onerror=alert(1)>";
  const showsName = async ({ page }, where) => {
    await expect(page.locator(where).getByText(name).first()).toBeVisible();
    await expect(page.locator("img")).toHaveCount(0);
  };
  await player.follow("account");
  await player.submit("account.rename", { name });
  await showsName(player, ".wallet");
  await player.follow("boards");
  await showsName(player, ".own-rank");

  await player.lobby();
  await player.start("dou_dizhu", "play.friends");
  const friend = await newPlayer();
  await friend.join(await player.page.getByLabel("Link").inputValue());
  await showsName(friend, ".chairs");
  await player.press("waiting.start_with_bots");
  await showsName(friend, ".dou-dizhu");
});

test("a guest registers, logs in elsewhere, changes the password and deletes the account", async ({
  player,
  newPlayer,
}) => {
  const { id } = await player.api("GET", "me");
  const account = { username: `user${id.slice(-8)}`, password: "correct horse" };
  await player.press("grant.daily");
  await player.follow("account");
  await player.register(account);
  await expect(player.page.locator(".wallet")).toContainText(account.username);

  const tablet = await newPlayer();
  await tablet.follow("account");
  await tablet.submit("account.log_in", { ...account, password: "wrong horse" });
  await expect(tablet.dialog).toContainText("Wrong username or password.");
  await tablet.press("close");
  await tablet.submit("account.log_in", account);
  await expect(tablet.page.locator(".wallet .chips")).toHaveText("1,200");

  await tablet.submit("account.change_password", {
    current_password: account.password,
    new_password: "battery staple",
  });
  await expect(tablet.dialog).toBeHidden();
  await player.page.reload();
  await expect(player.button("account.register")).toBeVisible();

  await tablet.submit("account.delete");
  await expect(tablet.page.locator(".wallet .chips")).toHaveText("1,000");
});

test("the language and the mute are remembered", async ({ player }) => {
  await player.press("mute");
  await player.press("other_language");
  await player.page.reload();
  await expect(player.page.getByRole("heading", { name: "斗地主" })).toBeVisible();
  await expect(player.page.getByRole("button", { pressed: true })).toHaveAccessibleName("关闭声音和振动");
});

test("a refused name and a broken link are explained in the player's language", async ({ newPlayer }) => {
  const player = await newPlayer({ locale: "zh-CN" });
  await player.follow("account");
  await player.submit("account.rename", { name: "长".repeat(33) });
  await expect(player.dialog.getByRole("alert")).toHaveText(player.words["account.limits"]);
  await player.page.goto("/#/replay/cut-short");
  await expect(player.page.locator(".panel [role=alert]")).toHaveText(/^[^a-z]+$/);
});

test("a password can be seen, logging in warns a guest, and the last delete button is red", async ({
  player,
}) => {
  await player.follow("account");
  await player.press("account.register");
  const password = player.dialog.locator("[name=password]");
  await expect(password).toHaveAttribute("type", "password");
  await player.press("account.show_password");
  await expect(password).toHaveAttribute("type", "text");
  await player.press("close");

  await player.press("account.log_in");
  await expect(player.dialog).toContainText("This guest’s 1,000 chips and games do not move");
  await player.press("close");

  await player.press("account.delete");
  await expect(player.dialog).toContainText((await player.api("GET", "me")).name);
  await expect(player.button("account.delete", player.dialog)).toHaveCSS(
    "background-color",
    "rgb(200, 50, 47)",
  );
});

test("a guest is invited to register once they have something to lose, and may decline", async ({
  player,
}) => {
  const { page } = player;
  const invitation = page.getByRole("complementary");
  await expect(invitation).toHaveCount(0);
  await solveMemory(player);
  await page.reload();
  await player.press("account.not_now");
  await page.reload();
  await expect(player.wallet).toBeVisible();
  await expect(invitation).toHaveCount(0);

  await page.clock.setFixedTime(Date.now() + 2 * 24 * 60 * 60 * 1000);
  await page.reload();
  await expect(invitation).toContainText("A browser may forget a guest");
  await player.register();
  await expect(invitation).toHaveCount(0);
  expect((await player.api("GET", "me")).username).toBeDefined();
});
