/** What the screen shows is so, and is still so. */

import { expect } from "@playwright/test";
import { act, ScriptedTable, solveMemory } from "./support/api.js";
import { test } from "./support/fixtures.js";
import { setOffline } from "./support/mishaps.js";
import { query, runOutClock } from "./support/servers.js";

const PASS = { type: "pass" };

test("the tally counts rounds that this page never saw", async ({ player }) => {
  await player.start("san_gong");
  const tally = player.page.locator(".tally dd");
  const nets = [];
  const betUnseen = async () => {
    const { san_gong } = await act(player, player.sessionId, { type: "bet", amount: 50 });
    nets.push(san_gong.last_round.hands[0].net);
  };
  await setOffline(player, true);
  while (nets.length < 3) await betUnseen();
  await setOffline(player, false);
  const net = nets.reduce((sum, net) => sum + net).toLocaleString("en", { signDisplay: "exceptZero" });
  const wins = nets.filter((net) => net > 0).length;
  await expect(tally).toHaveText([net, `${wins}`, `${3 - wins}`]);
  await player.page.reload();
  await expect(tally).toHaveText([net, `${wins}`, `${3 - wins}`]);
});

test("the best Memory score is the highest, though a slower game had fewer moves", async ({ player }) => {
  const { id } = await player.api("GET", "me");
  const { score } = (await solveMemory(player)).memory;
  // As if a slow game had since taken the record for moves.
  await query("update memory_bests set moves = 16, score = 5 where player_id = $1", [id]);
  await player.follow("account");
  await expect(player.page.locator(".stat", { hasText: "Best score" }).locator("dd")).toHaveText(`${score}`);
});

test("San Gong shows who left, sat out or timed out, and no winner of a round without bets", async ({
  player,
}) => {
  const { page } = player;
  await player.host({ game: "san_gong", san_gong: { seats: 6 } });
  const guests = await player.inviteGuests(3);
  await player.press("waiting.start");
  await player.bet(10);
  for (const guest of guests) await guest.act({ type: "bet", amount: 10 });
  await player.showdown(1);
  await guests[0].act({ type: "leave" });
  await guests[1].act(PASS);
  await expect(page.locator(".others .absent .verdict")).toHaveText(["Left", "Sat out"]);
  await expect(page.locator(".others .flipper")).toHaveCount(3);

  await runOutClock(player.sessionId);
  await player.showdown(2);
  await expect(page.locator(".others .verdict")).toHaveText(["Left", "Sat out", "Timed out"]);
  await expect(page.locator(".dealer .verdict")).toHaveText("Nobody bet");
  await expect(page.locator(".winner, .flipper")).toHaveCount(0);
  expect(await player.toasts()).toEqual(["Your time ran out, and play went on."]);

  await guests[1].act(PASS);
  await runOutClock(player.sessionId);
  await expect(player.result).toContainText("letting the clock run out twice");
  await expect(player.button("rematch.match")).toBeVisible();
});

test("a board that fails to load shows no other board's rows", async ({ player }) => {
  const { page } = player;
  await player.follow("boards");
  await expect(page.locator(".rows .row").first()).toBeVisible();
  const json = { code: "internal", detail: "" };
  await page.route("**/memory_6x6?*", (route) => route.fulfill({ status: 500, json }), { times: 1 });
  await player.choose("Memory 6×6");
  await expect(page.getByText("Something went wrong.")).toBeVisible();
  await expect(page.locator(".row")).toHaveCount(0);
  await player.press("retry");
  await expect(page.getByText("Play a game to get on this board.")).toBeVisible();
});

test("the lobby learns of a settlement by itself", async ({ player }) => {
  const { id } = await player.api("POST", "sessions", { game: "dou_dizhu" });
  await act(player, id, { type: "ready" });
  await player.page.clock.install();
  await player.page.reload();
  await expect(player.wallet).toContainText("480 in play");
  const { chips } = await act(player, id, { type: "leave" });
  await player.page.clock.fastForward(5000);
  await expect(player.wallet.locator(".balance")).toHaveText(chips.toLocaleString("en"));
  await expect(player.page.locator(".resume")).toBeEmpty();
});

test("a redeal, the closing bid, each double and a spring are told, live and in the replay", async ({
  player,
}) => {
  const { page } = player;
  const table = await ScriptedTable.deal(player, { doubling: true });
  await player.open(table);
  const redeal = await table.move(PASS, PASS, PASS);
  await expect.poll(() => player.toasts()).toEqual(["Nobody bid. The cards are dealt again."]);
  const closing = await table.move({ type: "bid", points: 3 });
  const { landlord } = closing.dou_dizhu;
  const choices = [0, 1, 2].map((seat) => (seat === (landlord + 1) % 3 ? PASS : { type: "double" }));
  await table.move(...choices);
  const { multiplier, last_turns } = (await table.playToSpring()).dou_dizhu;

  await expect(player.result).toContainText("Spring", { timeout: 60_000 });
  await expect(player.result.getByText("Doubled")).toHaveCount(2);
  const sums = await player.result.locator(".sum").allTextContents();
  expect(sums.sort()).toEqual([`10×${multiplier}×2`, `10×${multiplier}×2×2`]);
  await expect(player.result.locator(".winning-play .card")).toHaveCount(last_turns.at(-1).cards.length);

  await player.openReplay();
  await expect(player.narration).toContainText("The landlord wins · Spring ×2");
  await page.getByRole("slider").fill(`${redeal.version}`);
  await expect(player.narration).toContainText("Nobody bid. The cards are dealt again.");
  await player.press("replay.next");
  await expect(player.narration).toContainText("bids 3 · is the landlord");
  for (const { seat, name } of closing.seats) {
    await player.press("replay.next");
    await expect(player.narration).toContainText(
      `${name} ${choices[seat] === PASS ? "does not double" : "doubles"}`,
    );
  }
});

test("a San Gong replay tells the bet that closed a round", async ({ player }) => {
  const { id } = await player.api("POST", "sessions", { game: "san_gong" });
  const { version } = await act(player, id, { type: "bet", amount: 70 });
  await act(player, id, { type: "leave" });
  await player.page.goto(`/#/replay/${id}`);
  await player.page.getByRole("slider").fill(`${version}`);
  await expect(player.narration).toContainText("bets 70");
});
