/** Every screen has a way on. */

import { expect } from "@playwright/test";
import { act, ScriptedTable } from "./support/api.js";
import { test } from "./support/fixtures.js";
import { setOffline } from "./support/mishaps.js";
import { runOutClock } from "./support/servers.js";

test("a rematch outlives its first player's backing out, and a lost seat at it is offered again", async ({
  player,
}) => {
  const table = await ScriptedTable.deal(player);
  await table.move({ type: "bid", points: 3 });
  await table.playToSpring();
  const [, ann, bob] = table.seats;
  const askForRematch = (guest) => guest.api("POST", `sessions/${table.id}/rematch`);
  const abandoned = await askForRematch(ann);
  await act(ann, abandoned.id, { type: "leave" });
  await player.open(table);
  await player.press("rematch.join");
  await expect(player.page.locator(".chairs .name")).toHaveCount(1);

  for (const guest of [ann, bob]) {
    const { id } = await askForRematch(guest);
    await act(guest, id, { type: "ready" });
  }
  await expect(player.button("ready")).toBeVisible();
  await runOutClock(player.sessionId);
  await player.press("seat.retake");
  await player.press("ready");
  await expect(player.hand).toHaveCount(17);
});

test("a player who is late for the rematch gets a new table", async ({ player }) => {
  const table = await ScriptedTable.deal(player);
  await table.move({ type: "bid", points: 3 });
  await table.playToSpring();
  const ann = table.seats[1];
  const next = await ann.api("POST", `sessions/${table.id}/rematch`);
  await act(ann, next.id, { type: "start" });
  await player.open(table);
  await player.press("rematch.join");
  await expect(player.page.locator(".invite-code")).toBeVisible();
  expect([table.id, next.id]).not.toContain(player.sessionId);
});

test("an invitation to a table that has started offers to watch, as does its share button", async ({
  player,
  newPlayer,
}) => {
  await player.host({ game: "dou_dizhu", bots: [] });
  const invitation = await player.page.getByLabel("Link").inputValue();
  await player.press("waiting.start_with_bots");
  await expect(player.hand.first()).toBeVisible();
  await player.press("share");
  await expect(player.dialog.getByLabel("Link")).toHaveValue(player.page.url());
  await player.press("close");

  const late = await newPlayer({ signedIn: false });
  await late.page.goto(invitation);
  await late.follow("watch");
  await expect(late.page.locator(".watching .player .name")).toHaveCount(3);
  await player.autoplay();
  await expect(player.result).toBeVisible({ timeout: 60_000 });
  await late.page.goto(invitation);
  await expect(late.page.getByText("This game is over.")).toBeVisible();
});

test("a mistyped code stays editable", async ({ player }) => {
  const host = await player.server.guest();
  const { invite_code } = await host.api("POST", "sessions", { game: "dou_dizhu", bots: [] });
  const code = player.page.getByLabel("Invite code");
  await player.press("invite.enter");
  await code.fill("好%2");
  await player.press("invite.find");
  await expect(player.page.getByText("No table has this code.")).toBeVisible();
  await expect(code).toHaveValue("好%2");
  await code.fill(invite_code);
  await player.press("invite.find");
  await player.press("invite.join");
  await expect(player.page.locator(".chairs .name")).toHaveCount(2);
});

test("a cancelled game says why, live and in its replay", async ({ player }) => {
  await player.start("dou_dizhu");
  await expect(player.hand.first()).toBeVisible();
  await player.server.admin(`sessions/${player.sessionId}/cancel`);
  await expect(player.result).toContainText("The operator stopped it.");
  await player.follow("replay");
  await expect(player.narration).toBeVisible();
  await expect(player.page.getByRole("heading")).toHaveText("Dou Dizhu · Cancelled");
  await expect(player.narration).toHaveText("Cancelled · The operator stopped it.");
});

test("Back works offline, and the seat is given up on reconnecting", async ({ player }) => {
  await player.start("san_gong");
  const id = player.sessionId;
  await setOffline(player, true);
  await player.press("table.exit");
  await expect(player.page.getByRole("link", { name: "Lobby" })).toHaveAttribute("aria-current", "page");
  await setOffline(player, false);
  await expect(player.wallet).toBeVisible();
  expect((await player.api("GET", `sessions/${id}`)).status).toBe("finished");
});

test("Play after the browser's Back resumes the table that was left open", async ({ player }) => {
  for (const [game, way] of [["san_gong"], ["memory"], ["dou_dizhu", "play.friends"]]) {
    await player.start(game, way);
    const id = player.sessionId;
    await player.page.goBack();
    await player.start(game, way);
    expect(player.sessionId).toBe(id);
    await player.page.goBack();
  }
  await expect(player.page.locator(".resume a")).toHaveCount(3);
});
