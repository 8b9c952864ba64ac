/** Reports, and what a player sees of an operator's bans, restrictions and corrections. */

import { expect } from "@playwright/test";
import { act, inSeconds, ScriptedTable } from "./support/api.js";
import { test } from "./support/fixtures.js";
import { doubleTap, loseAnswer, setOffline } from "./support/mishaps.js";

const MARKUP = "<img src=x> $& {time}";

const idOf = async (player) => (await player.api("GET", "me")).id;

/** A game of two guests and the player, for chips, played to its end. */
async function finishedMatch(player) {
  const seats = [player, await player.server.guest("Ann"), await player.server.guest("Bob")];
  const table = new ScriptedTable(undefined, seats);
  for (const seat of seats) table.id = (await seat.api("POST", "matchmaking", { game: "dou_dizhu" })).id;
  for (const seat of seats) await act(seat, table.id, { type: "ready" });
  await table.move({ type: "bid", points: 3 });
  await table.playToSpring();
  return table;
}

test("a player is reported from the table once, through an outage and a lost answer", async ({ player }) => {
  const table = await ScriptedTable.deal(player);
  await player.open(table);
  await player.press("report.player");
  await expect(player.dialog.locator("label:has([name=player_id])")).toHaveText(["Ann", "Bob", "This game"]);
  await setOffline(player, true);
  await player.report(["Bob", "Stalling"], MARKUP);
  await expect(player.outage).toContainText("Reconnecting");
  await expect(player.dialog.getByLabel("Ann")).toBeDisabled();
  await expect(player.dialog.locator("textarea")).not.toBeEditable();

  const keys = [];
  player.page.on(
    "request",
    (sent) => sent.url().endsWith("/reports") && keys.push(sent.headers()["idempotency-key"]),
  );
  await loseAnswer(player, "POST", "/reports");
  await setOffline(player, false);
  await expect(player.dialog).toBeHidden();
  expect([...new Set(keys)]).toEqual([expect.any(String)]);
  expect(await player.toasts()).toEqual([player.words["report.thanks"]]);
  expect(await player.server.reportsBy(await idOf(player))).toMatchObject([
    { player_id: table.seats[2].id, session_id: table.id, category: "stalling", comment: MARKUP },
  ]);
});

test("a game is reported from its result and its replay, and once voided shows in the ledger", async ({
  player,
  newPlayer,
}) => {
  const { page, server } = player;
  const table = await finishedMatch(player);
  await player.open(table);
  await player.press("report", player.result);
  await player.report(["This game", "Collusion"]);
  await expect(player.dialog).toBeHidden();
  await player.openReplay();
  await player.press("report", page.locator(".replay"));
  await expect(player.dialog.locator("label:has([name=player_id])")).toHaveText(["Ann", "Bob", "This game"]);
  await player.report(["Ann", "Cheating"]);
  await expect(player.dialog).toBeHidden();
  const id = await idOf(player);
  const reports = await server.reportsBy(id);
  expect(reports.map(({ player_id, session_id }) => [player_id, session_id])).toEqual([
    [undefined, table.id],
    [table.seats[1].id, table.id],
  ]);

  const visitor = await newPlayer({ signedIn: false });
  await visitor.page.goto(page.url());
  await expect(visitor.button("fair.check")).toBeVisible();
  await expect(visitor.button("report")).toHaveCount(0);

  await server.admin(`sessions/${table.id}/void`);
  await server.admin(`players/${id}/chips`, { amount: 5, reason: "private", message: MARKUP });
  await page.goto("/#/history/chips");
  await expect(page.locator(".operator-words")).toHaveText(MARKUP);
  await page.getByRole("link", { name: "Game voided" }).click();
  await expect(page.locator(".replay")).toBeVisible();
});

test("a profile offers a report, but not of oneself, and a table of bots offers none", async ({ player }) => {
  const { page, server } = player;
  const rival = await server.guest("Rich rival");
  await server.admin(`players/${rival.id}/chips`, { amount: 900_000, reason: "test" });
  await player.follow("boards");
  await page.locator(".own-rank .mine").click();
  await expect(page.getByText("Joined")).toBeVisible();
  await expect(player.button("report")).toHaveCount(0);
  await player.press("back");
  await page.getByRole("link", { name: "Rich rival" }).click();
  await doubleTap(player, player.button("report"), player.dialog);
  await expect(player.dialog.locator(":checked")).toHaveCount(0);
  await player.report(["Offensive name"]);
  await expect(player.dialog).toBeHidden();
  expect(await server.reportsBy(await idOf(player))).toMatchObject([
    { player_id: rival.id, category: "name" },
  ]);

  await rival.api("DELETE", "me");
  await page.reload();
  await expect(page.getByText("There is no such player.")).toBeVisible();
  await player.lobby();
  await player.start("dou_dizhu");
  await expect(player.button("report.player")).toBeHidden();
});

test("a ban in mid-game gives its reason and its end, and then the table comes back", async ({ player }) => {
  const { page, server } = player;
  const id = await idOf(player);
  await player.start("memory");
  await expect(player.tiles.first()).toBeVisible();
  await server.admin(`players/${id}/ban`, { message: MARKUP, ends_at: inSeconds(4) });
  await player.tiles.first().click();
  const notice = page.locator(".panel [role=alert]");
  await expect(notice).toContainText(`The operator says: ${MARKUP}`);
  await expect(notice).toContainText(/You can play again from .*\d:\d\d/);
  await player.flip(0);
  expect(await player.toasts()).toEqual([]);
});

test("logging in to a banned account says why, and works once the ban is over", async ({ player }) => {
  const { id, login } = await player.server.member();
  await player.server.admin(`players/${id}/ban`, { message: MARKUP });
  await player.follow("account");
  await player.submit("account.log_in", login);
  await expect(player.dialog.getByRole("alert")).toHaveText(
    `This account is banned. The ban has no end date. The operator says: ${MARKUP}`,
  );
  await player.server.admin(`players/${id}/unban`);
  await player.press("account.log_in", player.dialog);
  await expect(player.wallet).toContainText(login.username);
});

test("a banned guest keeps their account unless they agree to give it up", async ({ player }) => {
  const { page, server } = player;
  const id = await idOf(player);
  await server.admin(`players/${id}/ban`);
  await player.follow("account");
  await player.press("account.log_out");
  await expect(player.dialog).toContainText("lost for good");
  await page.reload();
  await expect(page.getByText("This account is banned.")).toBeVisible();
  await server.admin(`players/${id}/unban`);
  await player.press("retry");
  await expect(player.wallet).toBeVisible();
  expect(await idOf(player)).toBe(id);

  await server.admin(`players/${id}/ban`);
  await player.follow("lobby");
  await player.press("account.log_out");
  await player.press("ban.abandon");
  await expect(player.wallet).toBeVisible();
  expect(await idOf(player)).not.toBe(id);
});

test("refused and locked names, and being off the boards, are explained", async ({
  newInstance,
  newPlayer,
}) => {
  const server = await newInstance();
  // The name that the client gives a guest is caught too, and must not keep them out.
  await server.admin("words", { kind: "blocked", words: ["游客"] });
  await server.setPolicy({ boards_for: "registered" });
  const player = await newPlayer({ server, locale: "zh-CN" });
  const { page, words } = player;
  await player.follow("account");
  await player.submit("account.rename", { name: "小游客" });
  await expect(player.dialog.getByRole("alert")).toHaveText(words["error.name_not_allowed"]);
  await server.restrict(await idOf(player), { name_locked: true, off_boards: true });
  await player.send("account.rename", { name: "小明" });
  await expect(player.dialog.getByRole("alert")).toHaveText(words["error.name_locked"]);

  const cup = await server.tournament();
  for (const [route, place] of [
    ["", ".notices"],
    ["boards", ".own-rank"],
    [`tournaments/${cup.id}`, ".entry"],
  ]) {
    await page.goto(`/#/${route}`);
    await expect(page.locator(`${place} aside`)).toHaveText(words["limits.off_boards"]);
  }
});
