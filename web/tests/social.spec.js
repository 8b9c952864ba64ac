/** Friends, the inbox, invitations, emotes and avatars. */

import { expect } from "@playwright/test";
import { ScriptedTable } from "./support/api.js";
import { SMALL_PHONE, test } from "./support/fixtures.js";
import { setHidden } from "./support/mishaps.js";

const MARKUP = "<b>Ann</b>";

const codeOf = async (who) => (await who.api("GET", "me/friend-code")).friend_code;
const ask = async (who, whom) => who.api("POST", "me/friends", { friend_code: await codeOf(whom) });
const listOf = ({ page }, name) => page.getByRole("region", { name });
const noticeOf = ({ page }) => page.locator(".inbox-notice");

async function newFriend(player, name) {
  const friend = await player.server.guest(name);
  await ask(player, friend);
  await ask(friend, player);
  return friend;
}

/** The polls of the inbox that a browser has open, in all its tabs. */
function heldPolls({ page }) {
  const held = new Set();
  const context = page.context();
  context.on("request", (request) => /inbox.*wait=/.test(request.url()) && held.add(request));
  for (const end of ["requestfinished", "requestfailed"]) context.on(end, (request) => held.delete(request));
  return held;
}

test("friends are added by a code, a link or a request, ranked together, and blocked after asking", async ({
  newPlayer,
}) => {
  const player = await newPlayer({ viewport: SMALL_PHONE });
  const { page, server } = player;
  const [ann, bob] = [await server.guest(MARKUP), await server.guest("Bob")];
  await ann.api("PUT", "me/preferences", { avatar: "owl" });
  await player.follow("friends");
  const send = async (typed) => {
    await page.getByLabel("A friend’s code").fill(typed);
    await player.press("code.send");
  };
  await send(`${page.url()}/${await codeOf(player)}`);
  await expect(page.locator(".refusal")).toHaveText(player.words["code.own"]);
  const fullWidth = (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0);
  const code = (await codeOf(bob)).toLowerCase().replace(/./g, fullWidth);
  await send(`好友码：${code.slice(0, 4)}\u3000${code.slice(4)}。`);
  await expect(listOf(player, "Requests sent")).toContainText("Bob");

  await ask(ann, player);
  await player.press("friends.accept");
  await expect(listOf(player, "My friends")).toContainText(`🦉${MARKUP}`);

  await player.follow("boards");
  await page.getByLabel("Friends only").check();
  await page.reload();
  await expect(page.getByLabel("Friends only")).toBeChecked();
  await expect(page.locator(".rows .row:not(.mine)")).toHaveText([/🦉<b>Ann/]);

  await page.locator(".rows .row:not(.mine)").click();
  await player.press("friends.block");
  await expect(player.dialog).toContainText(MARKUP);
  expect((await player.api("GET", "me/blocks")).items).toEqual([]);
  await player.press("friends.block", player.dialog);
  await player.press("friends.unblock");
  await expect(page.getByText(player.words["friends.stranger"])).toBeVisible();

  await page.goto(`/#/friends/${await codeOf(ann)}`);
  await expect(page.getByText(player.words["code.offered"])).toBeVisible();
  expect((await ann.api("GET", "me/friends")).items).toEqual([]);
  await player.press("code.send");
  await expect(listOf(player, "Requests sent")).toContainText(MARKUP);
});

test("two tabs share one poll of the inbox, which a hidden page and the next account do not keep", async ({
  newPlayer,
}) => {
  const player = await newPlayer({ signedIn: false });
  const { page, server } = player;
  const held = heldPolls(player);
  await player.lobby();
  const tab = await player.secondTab();
  const { id } = await player.api("GET", "me");
  const grant = (amount) => server.admin(`players/${id}/chips`, { amount, reason: "test", message: MARKUP });
  await grant(500);
  for (const each of [player, tab]) await expect(each.wallet).toContainText("1,500");
  await expect(noticeOf(player)).toContainText(`You got 500 chips${MARKUP}`);
  await expect.poll(() => held.size).toBe(1);

  await noticeOf(player).getByRole("button").click();
  await page.getByRole("link", { name: "Inbox, 1 waiting" }).click();
  await player.press("inbox.dismiss");
  await expect(tab.page.locator(".bell")).toHaveAccessibleName("Inbox");

  for (const each of [player, tab]) await setHidden(each, true);
  await expect.poll(() => held.size).toBe(0);
  await grant(7);
  await setHidden(player, false);
  await expect(page.locator(".inbox .row")).toContainText("You got 7 chips");

  const { login } = await server.member();
  await player.follow("account");
  await player.submit("account.log_in", login);
  await expect(player.wallet).toContainText(login.username);
  await expect(page.locator(".bell")).toHaveAccessibleName("Inbox");
});

test("an invitation is sent with one tap, and one that arrives leads to its table", async ({ player }) => {
  const ann = await newFriend(player, "Ann");
  const table = { game: "dou_dizhu", bots: [] };
  const own = await player.api("POST", "sessions", table);
  await player.open(own);
  await player.press("guests.invite_friends");
  await player.press("guests.invite");
  await expect(player.dialog).toContainText("Invited");
  const { items } = await ann.api("GET", "me/inbox");
  expect(items.at(-1)).toMatchObject({ type: "invitation.received", invite_code: own.invite_code });
  await player.press("close", player.dialog);

  const theirs = await ann.api("POST", "sessions", table);
  await ann.api("POST", `sessions/${theirs.id}/invitations`, { player_id: own.seats[0].player_id });
  const invitation = noticeOf(player).getByRole("link", { name: "Ann Invites you to play Dou Dizhu" });
  await expect(invitation).toHaveAttribute("href", `#/join/${theirs.invite_code}`);
});

test("a table shows avatars and emotes until they are muted, and its turn is told only elsewhere", async ({
  player,
}) => {
  const { page } = player;
  await player.follow("account");
  await player.press("avatar.choose");
  await player.press("avatar.snake");
  await expect(player.wallet).toContainText("🐍");
  const table = await ScriptedTable.deal(player);
  const [, ann, bob] = table.seats;
  await player.open(table);
  await expect(page.locator(".table")).toContainText("🐍");
  const say = (who, emote) => who.api("POST", `sessions/${table.id}/emotes`, { emote });
  await say(ann, "good_luck");
  await expect(page.locator(".emote.pointing")).toHaveText("Good luck!");
  await expect(page.locator(".spoken")).toHaveText("Ann: Good luck!");

  await player.press("talk");
  const json = { code: "rate_limited", detail: "", retry_after_seconds: 3 };
  await page.route("**/emotes", (route) => route.fulfill({ status: 429, json }), { times: 1 });
  await player.dialog.getByRole("button", { name: "A flower" }).click();
  await expect(player.dialog).toContainText(player.words["talk.refused.rate_limited"]);
  await player.dialog.getByRole("button", { name: "A flower" }).click();
  await expect(page.locator(".emote", { hasText: "🌹" })).toBeVisible();

  await player.press("talk");
  await player.press("talk.muting");
  await player.press("friends.mute", player.dialog.locator("li", { hasText: "Ann" }));
  await expect(player.button("friends.unmute")).toBeVisible();
  await player.press("close");

  const passUntilOwnTurn = async () => {
    while ((await table.read()).to_act[0] !== 0) await table.move({ type: "pass" });
  };
  await passUntilOwnTurn();
  await table.move({ type: "bid", points: 3 });
  await expect(page.locator(".crowned")).toHaveCount(1);
  await say(ann, "cry");
  await say(bob, "tea");
  // The inbox keeps its order, so the turn and the muted emote would be on show by now.
  await expect(page.locator(".emote", { hasText: "🍵" })).toBeVisible();
  expect(await page.locator(".emote", { hasText: "😭" }).count()).toBe(0);
  expect(await noticeOf(player).textContent()).toBe("");

  await player.lobby();
  await table.move((await player.api("GET", `sessions/${table.id}/hints`)).items[0]);
  await passUntilOwnTurn();
  await noticeOf(player).getByRole("link", { name: "It is your turn" }).click();
  await expect(player.hand.first()).toBeVisible();
});
