/** What a quick look cannot show: a page in the background, two instances, an outage, long clocks and midnight. */

import { expect } from "@playwright/test";
import { act, ScriptedTable } from "./support/api.js";
import { test } from "./support/fixtures.js";
import { setHidden } from "./support/mishaps.js";
import { runOutClock } from "./support/servers.js";

test("a page in the background keeps up, and catches up at once if its connection died", async ({
  player,
}) => {
  const { page } = player;
  const table = await ScriptedTable.deal(player);
  await player.open(table);
  await setHidden(player, true);
  // As a phone does: the next poll is neither answered nor failed.
  const asleep = new Promise((resolve) => page.route("**/sessions/*wait=*", resolve, { times: 1 }));
  await table.move({ type: "bid", points: 3 });
  await expect(page.locator(".crowned")).toHaveCount(1);
  await asleep;
  await table.playToSpring();
  await expect(player.result).toBeHidden();
  await setHidden(player, false);
  await expect(player.result).toContainText("Spring");
  await expect(player.outage).toBeEmpty();
});

test("a lobby that comes back from the background is read again", async ({ player }) => {
  await setHidden(player, true);
  await player.setChips(777);
  await setHidden(player, false);
  await expect(player.wallet).toContainText("777");
});

test("a host who is away has minutes to get ready, is told why the seat was lost, and takes it again", async ({
  player,
}) => {
  const { page } = player;
  await player.start("dou_dizhu", "play.friends");
  await setHidden(player, true);
  for (const guest of await player.inviteGuests(2)) await guest.act({ type: "ready" });
  await expect(page.locator(".turn.bottom").getByRole("timer")).toHaveText(/^[45]:\d\d$/);
  await runOutClock(player.sessionId);
  await setHidden(player, false);
  await expect(page.getByText("You were not ready in time")).toBeVisible();
  await page.reload();
  await expect(page.getByText("You were not ready in time")).toBeVisible();
  await player.press("seat.retake");
  await player.press("ready");
  await expect(player.hand).toHaveCount(17);
});

test("the long clocks end an invitation and an idle game, and each says why", async ({ player }) => {
  await player.start("dou_dizhu", "play.friends");
  await runOutClock(player.sessionId);
  await expect(player.result).toContainText("The invitation ran out");

  await player.lobby();
  await player.start("memory");
  await player.flip(0);
  await runOutClock(player.sessionId);
  await expect(player.result).toContainText("Nobody played for too long.");
});

test("friends on two instances play together, and play on when one has crashed and come back", async ({
  newInstance,
  newPlayer,
}) => {
  const [east, west] = [await newInstance(), await newInstance()];
  const [host, friend] = [await newPlayer({ server: east }), await newPlayer({ server: west })];
  await host.start("san_gong", "play.friends");
  await friend.join(`/#/join/${(await host.session()).invite_code}`);
  await expect(host.page.locator(".chairs .name")).toHaveCount(2);
  await host.press("waiting.start");
  await friend.bet(50);
  await expect(host.page.locator(".others .chips")).toHaveText("50");

  await west.crash();
  await expect(friend.outage).toContainText("Reconnecting");
  await host.bet(20);
  await host.showdown(1);
  await west.start();
  await friend.showdown(1);
  await expect(friend.page.locator(".others .net")).toHaveText(
    await host.page.locator(".own .net").textContent(),
  );
});

test("after an outage longer than a turn, the player has the turn back", async ({
  newInstance,
  newPlayer,
}) => {
  const server = await newInstance("--turn-seconds", "6");
  const player = await newPlayer({ server });
  await player.host({ game: "san_gong", san_gong: { seats: 6 } });
  const [guest] = await player.inviteGuests(1);
  await player.press("waiting.start");
  const clock = player.page.getByRole("timer");
  await expect(clock).toBeVisible();
  await server.crash();
  await expect(clock).toHaveText("0");
  // A longer turn leaves a slow machine time to take it. The gap is still a third of one.
  await server.start("--turn-seconds", "15");
  await expect(clock).not.toHaveText("0");
  await player.bet(10);
  await guest.act({ type: "bet", amount: 10, round: 1 });
  await player.showdown(1);
  await expect(player.page.locator(".own .net")).toBeVisible();
});

test("a stranger who keeps leaving and coming back does not hold a quick match up", async ({ player }) => {
  await player.options("dou_dizhu");
  await player.choose("Call and rob");
  await player.press("play.match");
  await expect(player.page.locator(".table")).toBeVisible();
  const stranger = await player.server.guest();
  await expect(async () => {
    const { id } = await stranger.api("POST", "matchmaking", {
      game: "dou_dizhu",
      dou_dizhu: { bidding: "rob" },
    });
    await act(stranger, id, { type: "leave" });
    await expect(player.hand.first()).toBeVisible({ timeout: 500 });
  }).toPass({ intervals: [0], timeout: 30_000 });
});

test("at midnight the tally starts again and the daily chips come back", async ({
  newInstance,
  newPlayer,
}) => {
  // A move of more than a day to the east turns the server's date. The first zone is not near its own midnight.
  const server = await newInstance(
    "--timezone",
    new Date().getUTCHours() === 10 ? "Etc/GMT+12" : "Etc/GMT+11",
  );
  const player = await newPlayer({ server, signedIn: false, hurried: false, reducedMotion: "reduce" });
  await player.page.clock.install();
  await player.lobby();
  await player.press("grant.daily");
  await expect(player.wallet).toContainText("1,200");
  const table = await player.secondTab();
  await table.start("san_gong");
  await table.bet(50);
  await expect(table.page.locator(".tally .net")).toHaveText(/[1-9]/);

  await server.crash();
  await server.start("--timezone", "Etc/GMT-14");
  await player.page.clock.fastForward("24:00:00");
  await expect(table.page.locator(".tally dd")).toHaveText(["0", "0", "0"]);
  await expect(player.button("grant.daily")).toBeVisible();
});
