import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { loseAnswer, setOffline } from "../support/mishaps.js";
import { asOwner, MARKUP, RIGHT_TO_LEFT, test } from "./operator.js";

test("players are found in every way, and their names stay text", async ({ operator, server }) => {
  const marked = await server.guest(MARKUP);
  const member = await server.member();
  await server.admin("identities", { provider: "wechat", subject: "o-123", name: RIGHT_TO_LEFT });
  const finds = async (values, text) => {
    await operator.fill(values, operator.main);
    await operator.press("Search");
    await operator.settled();
    await expect(operator.row(text)).toHaveCount(1);
  };
  const by = async (way) => {
    await operator.fill({ "Search by": way }, operator.main);
    await operator.settled();
  };
  await finds({ "Search for": " ＯＮＥＲＲＯＲ " }, marked.id.slice(-8));
  await finds({ "Search for": ` ${marked.id.toUpperCase()} ` }, MARKUP);
  await expect(operator.main.locator("img")).toHaveCount(0);
  await by("Username");
  await finds({ "Search for": member.login.username }, member.id.slice(-8));
  await by("Outside identity");
  await finds({ Provider: "WeChat", Subject: "o-123" }, RIGHT_TO_LEFT);
});

test("chips move once, through a double click, a refusal and a lost answer", async ({ operator, server }) => {
  const player = await server.guest("Lucky");
  const { dialog } = operator;
  await operator.open(`players/${player.id}/ledger`);
  await operator.press("Give chips");
  await expect(dialog).toContainText(`Lucky${player.id}`);
  await operator.fill({ Chips: "1.5", Reason: "ticket 7", Message: "Sorry for the outage" });
  await operator.press("Give chips", dialog);
  await expect(dialog.getByRole("alert")).toContainText("Chips: type a whole number");
  await operator.fill({ Chips: " １，５００ " });
  await dialog.getByRole("button", { name: "Give chips" }).dblclick();
  await expect(operator.row("Sorry for the outage")).toContainText("+1,500");

  await operator.submit("Take chips", { Chips: "9 000", Reason: "ticket 8" });
  await expect(dialog.getByRole("alert")).toContainText("does not have that many chips");
  await loseAnswer(operator, "POST", "/chips");
  await operator.fill({ Chips: "100" });
  await operator.press("Take chips", dialog);
  await expect(dialog.getByRole("alert")).toContainText("may or may not have been done");
  await operator.press("Take chips", dialog);
  await expect(operator.rows).toHaveCount(3);
  expect((await player.api("GET", "me")).chips).toBe(2400);

  await operator.open(`record?player=${player.id}`);
  await expect(operator.row("ticket 7")).toContainText(operator.key.name);
  await expect(operator.row("View a player")).toHaveCount(0);
  await operator.fill({ Show: "View a player" }, operator.main);
  await expect(operator.rows.first()).toContainText("View a player");
});

test("a player is renamed, restricted, exported, banned, deleted and unbanned", async ({
  operator,
  server,
}) => {
  const { id } = await server.guest("Rude");
  const { main, page } = operator;
  const stored = () => asOwner(server, "GET", `players/${id}`);
  await operator.open(`players/${id}`);
  await operator.act("Rename", { "New name": " Polite ", "Lock name": true });
  await operator.act("Take off boards");
  expect(await stored()).toMatchObject({ name: "Polite", name_locked: true, off_boards: true });
  await operator.act("Unlock name");
  await operator.act("Put back on boards");
  expect(await stored()).toMatchObject({ name_locked: false, off_boards: false });

  const [download] = await Promise.all([page.waitForEvent("download"), operator.press("Export")]);
  expect(JSON.parse(await readFile(await download.path())).player.id).toBe(id);

  await operator.act("Ban", {
    Length: "Until a set time",
    Ends: "2099-01-02T08:00",
    Message: MARKUP,
    Reason: "private",
  });
  await expect(main).toContainText(`Banned until Jan 2, 2099, 08:00 GMT+8.The player is told: ${MARKUP}`);
  expect(Date.parse((await stored()).ban.ends_at)).toBe(Date.parse("2099-01-02T00:00Z"));

  await operator.press("Delete account");
  await expect(operator.dialog).toContainText("Polite");
  await page.keyboard.press("Enter");
  await expect(operator.dialog).toBeHidden();
  expect((await stored()).deleted).toBe(false);
  await operator.act("Delete account");
  await operator.act("Unban");
  expect(await stored()).toMatchObject({ deleted: true, banned: false });
});

test("the queue of reports is worked through, one verdict to a double click", async ({
  operator,
  server,
}) => {
  const [reporter, first, second] = await Promise.all(
    ["Ann", "First", "Second"].map((name) => server.guest(name)),
  );
  await reporter.api("POST", "reports", { player_id: first.id, category: "name", comment: MARKUP });
  await reporter.api("POST", "reports", { player_id: second.id, category: "other", comment: RIGHT_TO_LEFT });
  await operator.open("reports");
  await operator.row(MARKUP).getByRole("button", { name: "Uphold" }).dblclick({ delay: 80 });
  await expect(operator.row(MARKUP)).toHaveCount(0);

  await setOffline(operator, true);
  await operator.press("Dismiss", operator.row(RIGHT_TO_LEFT));
  await expect(operator.dialog.getByRole("alert")).toContainText("did not answer");
  await setOffline(operator, false);
  await operator.press("Dismiss", operator.dialog);
  await expect(operator.row(RIGHT_TO_LEFT)).toHaveCount(0);

  await operator.open(`players/${first.id}/reports`);
  await expect(operator.rows).toContainText([`Upheld${operator.key.name}`]);
  await operator.press("Reopen");
  await expect(operator.rows.locator(".buttons").getByRole("button")).toHaveText(["Uphold", "Dismiss"]);
});

test("a long pasted list of words is sent in parts, then paged, searched and trimmed", async ({
  operator,
}) => {
  const words = Array.from({ length: 1000 }, (_, index) => `违禁词语${String(index).padStart(4, "0")}`);
  const pasted = words.map((word, index) => word + ["\r\n", "，", "、", " , "][index % 4]).join("");
  await operator.open("words");
  await operator.submit("Add words", { Words: `${pasted}\n---\n${"x".repeat(33)}` });
  await expect(operator.dialog.getByRole("alert")).toContainText("has over 32 characters");
  await operator.fill({ Words: `${pasted}\n---\n` });
  await operator.press("Add words", operator.dialog);
  await expect(operator.dialog).toContainText("Words saved: 1,000.");
  await operator.press("Close", operator.dialog);

  await operator.open("words?contains=违禁");
  await operator.follow("Next");
  await expect(operator.rows.first()).toContainText(words[25]);
  await operator.act("Remove", {}, operator.row(words[25]));
  await expect(operator.rows.first()).toContainText(words[26]);
  await operator.follow("Previous");
  await expect(operator.rows.first()).toContainText(words[0]);
});
