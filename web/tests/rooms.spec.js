/** Rooms for friends, their invitations, and Memory for several. */

import { expect } from "@playwright/test";
import { act } from "./support/api.js";
import { test } from "./support/fixtures.js";
import { runOutClock } from "./support/servers.js";

const TINY_BOARD = { game: "memory", memory: { rows: 2, cols: 2, seats: 2 } };

const named = (within, name) => within.getByRole("button", { name, exact: true });
const nextHand = (player) => player.result.getByRole("button", { name: "Next hand" });

/** A room that `host` opens and `guest` joins, both behind any page's back. */
async function roomOf(host, guest, request) {
  const { invite_code } = await host.api("POST", "rooms", request);
  return guest.api("POST", "sessions/join", { invite_code });
}

/** Plays a tiny board so that seat 0 takes both pairs. */
async function hostWins(id, seats) {
  for (const who of seats) await act(who, id, { type: "ready" });
  let session = await seats[0].api("GET", `sessions/${id}`);
  const flip = async (index) => (session = await act(seats[0], id, { type: "flip", index }));
  for (let partner = 1; session.memory.matched_pairs === 0; partner++) {
    if (session.to_act[0] === 1) await act(seats[1], id, { type: "pass" });
    await flip(0);
    await flip(partner);
  }
  for (const [index, { state }] of session.memory.cards.entries()) if (state !== "matched") await flip(index);
}

test("a room keeps score from hand to hand, gives back a seat lost over a result, and ends in a final table", async ({
  player,
}) => {
  const { page } = player;
  const ann = await player.server.guest("Ann");
  const first = await roomOf(player, ann, { ...TINY_BOARD, hands: 2 });
  await player.open(first);
  await expect(player.statusLine).toHaveText("Hand 1 of 2 · Unranked");
  await hostWins(first.id, [player, ann]);
  await expect(player.result.locator(".room-strip b")).toHaveText(["2", "0"]);

  const { id } = await ann.api("GET", `rooms/${first.id}`);
  await act(ann, id, { type: "ready" });
  await expect(player.result).toContainText("The others are ready.");
  await expect(nextHand(player).getByRole("timer")).toBeVisible();
  await runOutClock(id);
  await expect(player.result).toContainText("You have no seat in the next hand yet.");
  await nextHand(player).click();
  await expect(player.statusLine).toHaveText("Hand 2 of 2 · You 2 · Unranked");
  expect((await player.session()).memory.ready).toEqual([0, 1]);

  await act(ann, id, { type: "leave" });
  await page.getByRole("link", { name: "Final scores" }).click();
  await expect(page.locator(".room-scores small")).toHaveText(["Won 2 of 2", "Won 0 of 2"]);
  await expect(page.locator(".room-podium .name")).toHaveText((await player.api("GET", "me")).name);
  await player.press("rematch");
  await expect(player.statusLine).toHaveText("Hand 1 of 2 · Unranked");
});

test("the host sets the clock, removes and readmits a player, and closes the room", async ({
  player: host,
  newPlayer,
}) => {
  const guest = await newPlayer();
  const { name } = await guest.api("GET", "me");
  await guest.open(await roomOf(host, guest, { game: "dou_dizhu" }));
  await host.open({ id: guest.sessionId });
  await named(host.page, "Settings").click();
  await host.choose("15 s");
  await expect(guest.page.locator(".waiting")).toContainText("15 s a turn");

  await named(host.dialog, "Remove").click();
  const question = host.page.getByRole("dialog", { name: "Remove this player?" });
  await expect(question).toContainText(name);
  await named(question, "Remove").click();
  await expect(guest.page.getByText("The host has removed you")).toBeVisible();
  await named(host.dialog, "Let back in").click();
  await guest.press("seat.retake");
  await expect(guest.page.locator(".chairs .name")).toHaveCount(2);

  await named(host.dialog, "Close the room").click();
  await named(host.page.getByRole("dialog", { name: "Close the room" }), "Close the room").click();
  await expect(guest.result).toContainText("The host closed the room.");
  await guest.follow("replay");
  await guest.page.getByRole("slider").fill("5");
  await expect(guest.narration).toContainText("is removed by the host");
});

test("an invitation seats nobody, and offers a bot's seat once the hand is over", async ({ player }) => {
  const { page } = player;
  const host = await player.server.guest("Ann");
  const request = { game: "dou_dizhu", bots: ["easy", "easy"], hands: 3 };
  const { id, invite_code } = await host.api("POST", "rooms", request);
  await act(host, id, { type: "ready" });
  await page.goto(`/#/join/${invite_code}`);
  await expect(page.locator(".panel")).toContainText(/Ann.*Dou Dizhu.*Hand 1 of 3.*A hand is being played/);
  await act(host, id, { type: "autoplay", enabled: true });
  await expect(player.button("invite.join")).toHaveAccessibleDescription(/^No chips.*In place of a bot/);
  expect((await player.api("GET", `rooms/${id}`)).seat).toBeUndefined();
  await player.press("invite.join");
  await expect(player.statusLine).toContainText("Hand 2 of 3");
  await expect(player.button("ready")).toBeVisible();
});

test("a latecomer bets in the next San Gong round, and is told what decided it", async ({ player }) => {
  const host = await player.server.guest();
  const { id, invite_code } = await host.api("POST", "rooms", { game: "san_gong" });
  await act(host, id, { type: "start" });
  await act(host, id, { type: "bet", amount: 10 });
  await player.join(`/#/join/${invite_code}`);
  await player.bet(10);
  await act(host, id, { type: "bet", amount: 10 });
  await player.showdown(2);
  const { dealer, hands } = (await player.session()).san_gong.last_round;
  const { decided_by, points } = hands.find(({ seat }) => seat === 1);
  const step = player.words[`sg.decided.${decided_by}`]
    .replace("{own}", points)
    .replace("{dealer}", dealer.points);
  await expect(player.page.locator(".decided")).toHaveText(step);
});

test("friends take turns at Memory, and its deal checks out with who began", async ({ player }) => {
  const { page } = player;
  await player.press("memory.with_friends", page.locator("[data-game=memory]"));
  await player.openRoom();
  await expect(page.locator(".chairs li")).toHaveCount(2);
  const [friend] = await player.inviteGuests(1);
  await player.press("ready");
  await expect(page.getByText("Waiting for the others")).toBeVisible();
  const { to_act } = await friend.act({ type: "ready" });
  if (to_act[0] === 0) await player.press("memory.pass");
  await expect(page.locator(".turn-prompt")).toContainText("is playing");
  await friend.act({ type: "pass" });
  await expect(page.locator(".contestants .own-seat")).toHaveAttribute("aria-current", "true");
  const isPair = (await player.flip(0)) === (await player.flip(1));
  await expect(page.locator(".turn-prompt")).toContainText(isPair ? "Go again" : "is playing");

  await friend.act({ type: "leave" });
  await expect(player.result.getByRole("heading")).toHaveText("You win!");
  await player.openReplay();
  await expect(await player.checkDeal()).toContainText("saved before the deal were used (1 of 1)");
  await page.route("**/v1/sessions/*/replay*", async (route) => {
    const path = new URL(route.request().url()).pathname.replace("/v1/", "");
    const json = await player.server.call("GET", path);
    json.session.events.find(({ type }) => type === "laid").seat = 1 - to_act[0];
    await route.fulfill({ json });
  });
  await page.reload();
  await expect(await player.checkDeal()).toContainText("Round 1 fails");
});
