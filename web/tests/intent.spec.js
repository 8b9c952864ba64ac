/** An action hits what the screen showed, and stops when it is called off. */

import { expect } from "@playwright/test";
import { test } from "./support/fixtures.js";
import { loseAnswer, setOffline } from "./support/mishaps.js";

/** Logs a guest's browser in to a new account, and gives both. */
async function logIn(player) {
  const [guest, member] = [await player.api("GET", "me"), await player.server.member()];
  await player.follow("account");
  await player.submit("account.log_in", member.login);
  await expect(player.wallet).toContainText(member.login.username);
  return { guest, member };
}

test("a tab deletes the account that it shows, whoever logs in on another", async ({ player }) => {
  await player.follow("account");
  const { guest, member } = await logIn(await player.secondTab());
  const deletion = player.page.waitForRequest((request) => request.method() === "DELETE");
  await player.submit("account.delete");
  expect((await deletion).url()).toContain(`player_id=${guest.id}`);
  await expect(player.wallet).toContainText(member.login.username);
  expect(await player.server.hasPlayer(guest.id)).toBe(false);
});

test("a deletion on a device that was signed out deletes nobody", async ({ player }) => {
  const { guest, member } = await logIn(player);
  await player.api("POST", "auth/logout");
  await player.submit("account.delete");
  await expect(player.wallet).toContainText(guest.name);
  await expect(player.dialog).toBeHidden();
  expect(await player.toasts()).toEqual(["Done", "You were signed out."]);
  expect(await player.server.hasPlayer(member.id)).toBe(true);
});

test("a deletion whose answer is lost is done, and spares the old guest", async ({ player }) => {
  const { guest, member } = await logIn(player);
  await loseAnswer(player, "DELETE", "/me");
  await player.submit("account.delete");
  await expect(player.wallet).toContainText(guest.name);
  expect(await player.toasts()).toEqual(["Done", "Done"]);
  expect(await player.server.hasPlayer(member.id)).toBe(false);
});

test("what was confirmed offline is not sent once its sheet is closed", async ({ player }) => {
  const { id, name } = await player.api("GET", "me");
  await player.follow("account");
  await expect(player.button("account.delete")).toBeVisible();
  await setOffline(player, true);
  await player.submit("account.delete");
  await expect(player.outage).toContainText("Reconnecting");
  await player.press("close");
  await expect(player.page.locator(".spinner")).toBeVisible();
  await setOffline(player, false);
  await expect(player.wallet).toContainText(name);

  await player.lobby();
  await player.options("dou_dizhu");
  await setOffline(player, true);
  await player.press("play.match");
  await expect(player.outage).toContainText("Reconnecting");
  await player.press("close");
  await expect(player.page.locator("dialog")).toHaveCount(0);
  await setOffline(player, false);
  await player.follow("history");
  await expect(player.page.getByText("Nothing here yet")).toBeVisible();
  expect(await player.server.hasPlayer(id)).toBe(true);
});

test("a bet made offline cannot be changed on the screen while it waits", async ({ player }) => {
  await player.start("san_gong");
  await setOffline(player, true);
  await player.bet(10);
  await expect(player.outage).toContainText("Reconnecting");
  await player.page.locator(".chip[value='100']").click({ force: true });
  await player.page.keyboard.press("4");
  await expect(player.page.locator(".betting .primary")).toHaveText("Bet 10");
  await setOffline(player, false);
  await player.showdown(1);
  expect((await player.session()).san_gong.last_round.hands[0].bet).toBe(10);
});

test("a password change whose answer is lost is done", async ({ player }) => {
  const { login } = (await logIn(player)).member;
  await loseAnswer(player, "PUT", "/password");
  const password = "battery staple";
  await player.submit("account.change_password", {
    current_password: login.password,
    new_password: password,
  });
  await expect(player.dialog).toBeHidden();
  expect(await player.toasts()).toEqual(["Done", "Done"]);
  await player.server.call("POST", "auth/login", { ...login, password });
});

test("a player logs out with a revoked token, or under a ban", async ({ player }) => {
  const { guest } = await logIn(player);
  await player.api("POST", "auth/logout");
  await player.press("account.log_out");
  await expect(player.wallet).toContainText(guest.name);

  const { member } = await logIn(player);
  await player.server.admin(`players/${member.id}/ban`);
  await player.page.reload();
  await expect(player.page.getByText("This account is banned.")).toBeVisible();
  await player.press("account.log_out");
  await expect(player.wallet).toContainText(guest.name);
});
