/** Recovery codes, linked identities and the export. */

import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { newLogin } from "./support/api.js";
import { test } from "./support/fixtures.js";
import { loseAnswer, setOffline } from "./support/mishaps.js";

const CODE = /^(\w{5}-){4}\w{5}$/;
const new_password = "battery staple";

/** Fails unless the code sets a new password. */
const spend = ({ server }, { username }, recovery_code) =>
  server.call("POST", "auth/recover", { username, recovery_code, new_password });

async function openReset(player, username) {
  await player.follow("account");
  await player.press("account.log_in");
  await player.dialog.locator("[name=username]").fill(username);
  await player.press("recovery.forgot");
  await expect(player.dialog).toHaveCount(1);
}

test("a recovery code can be copied, and stays until the player says that they have it", async ({
  player,
}) => {
  const { page } = player;
  const login = newLogin();
  await player.follow("account");
  await player.submit("account.register", login);
  await expect(player.recoveryCode).toHaveText(CODE);
  await expect(player.button("recovery.continue")).toBeDisabled();

  await page.evaluate(() => addEventListener("copy", () => (window.copied = String(getSelection()))));
  await player.press("recovery.copy");
  await expect(player.button("share.copied")).toBeVisible();
  await setOffline(player, true);
  await page.keyboard.press("Escape");
  await page.touchscreen.tap(2, 2);
  await page.goBack();
  await setOffline(player, false);
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();

  const code = await player.saveCode();
  expect(await page.evaluate(() => window.copied.trim())).toBe(code);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(code);
  await spend(player, login, code);
});

test("a forgotten password is reset with the code, which is replaced", async ({ player }) => {
  const { login, code } = await player.server.member();
  await openReset(player, login.username);
  await player.send("recovery.reset", { recovery_code: "AAAAA", new_password });
  await expect(player.dialog.getByRole("alert")).toHaveText("Wrong username or recovery code.");
  await player.send("recovery.reset", { recovery_code: code.toLowerCase() });
  expect(await player.saveCode()).not.toBe(code);
  await expect(player.wallet).toContainText(login.username);

  await player.submit("recovery.new", { password: login.password });
  await expect(player.dialog.getByRole("alert")).toHaveText("That is not your current password.");
  await player.send("recovery.new", { password: new_password });
  await spend(player, login, await player.saveCode());
});

test("when the answer with the code is lost, the player is logged in and offered another", async ({
  player,
  newPlayer,
}) => {
  const login = newLogin();
  await loseAnswer(player, "POST", "/register");
  await player.follow("account");
  await player.submit("account.register", login);
  await expect(player.page.getByText("did not arrive")).toBeVisible();
  await player.submit("recovery.new", { password: login.password });
  const recovery_code = await player.saveCode();

  const tablet = await newPlayer();
  await loseAnswer(tablet, "POST", "/recover");
  await openReset(tablet, login.username);
  await tablet.send("recovery.reset", { recovery_code, new_password });
  await tablet.press("account.not_now");
  await expect(tablet.wallet).toContainText(login.username);
});

test("an identity is unlinked after asking, but never the last way in", async ({ player }) => {
  const { page, server } = player;
  const rows = page.locator(".identities li");
  await player.follow("account");
  await expect(player.button("account.export")).toBeVisible();
  await expect(page.getByText("Linked accounts")).toHaveCount(0);

  const subject = crypto.randomUUID();
  const { token, player: owner } = await server.admin("identities", { provider: "wechat", subject });
  await server.admin("identities", { provider: "<b>club/1", subject, player_id: owner.id });
  await page.evaluate((token) => (localStorage["cardroom.token"] = JSON.stringify(token)), token);
  await page.reload();
  const stale = await player.secondTab();
  await stale.follow("account");
  await stale.press("identities.unlink", stale.page.locator("li", { hasText: "WeChat" }));

  await player.press("identities.unlink", rows.filter({ hasText: "<b>club/1" }));
  expect((await player.api("GET", "me/identities")).items).toHaveLength(2);
  await player.press("identities.unlink", player.dialog);
  await expect(rows).toHaveText([/^WeChat.*only way to sign in/]);
  await expect(player.button("identities.unlink")).toHaveCount(0);
  await stale.press("identities.unlink", stale.dialog);
  await expect(stale.dialog.getByRole("alert")).toHaveText(stale.words["error.last_way_in"]);
});

test("the export downloads as a file, and a refusal says when to come back", async ({ player }) => {
  const { page } = player;
  const { id } = await player.api("GET", "me");
  const json = { code: "rate_limited", detail: "", retry_after_seconds: 600 };
  await page.route("**/me/export", (route) => route.fulfill({ status: 429, json }), { times: 1 });
  await player.follow("account");
  await player.submit("account.export");
  await expect(player.dialog.getByRole("alert")).toHaveText(/Try again from .*\d:\d\d/);

  const [file] = await Promise.all([
    page.waitForEvent("download"),
    player.press("account.export", player.dialog),
  ]);
  expect(file.suggestedFilename()).toBe(`cardroom-${id}.json`);
  const held = JSON.parse(await readFile(await file.path(), "utf8"));
  expect(held).toMatchObject({ player: { id }, ledger: [{ reason: "opening" }] });
});
