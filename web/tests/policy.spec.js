/** The operator's numbers reach the screen, and a player is told when a game will not count. */

import { expect } from "@playwright/test";
import { act, ScriptedTable, solveMemory } from "./support/api.js";
import { SMALL_PHONE, test } from "./support/fixtures.js";
import { setHidden } from "./support/mishaps.js";

const tile = ({ page }, game) => page.locator(`[data-game=${game}]`);

/** Bets at a table of its own until the player has won all that the day allows. */
async function reachDailyLimit(player) {
  await player.setChips(100_000);
  let session = await player.api("POST", "sessions", { game: "san_gong" });
  // Each bet covers the losses before it, so the first win gets there.
  for (let bets = 0; bets < 300 && session.winnings_left > 0; bets++) {
    const amount = Math.min(session.san_gong.max_bet, session.winnings_left + 10);
    session = await act(player, session.id, { type: "bet", amount, round: session.san_gong.round });
  }
  expect(session.winnings_left).toBe(0);
  return session;
}

test("the open preset adds nothing to the lobby or a table", async ({ player }) => {
  await expect(player.page.locator(".notice")).toHaveCount(0);
  await expect(player.page.locator(".games")).not.toContainText(/fee|limit|attempts|account/);
  await player.start("san_gong");
  await expect(player.statusLine).toBeEmpty();
});

test("the live preset is spelled out", async ({ newInstance, newPlayer }) => {
  const player = await newPlayer({ server: await newInstance("--policy", "live") });
  await expect(player.page.locator(".notices")).toContainText("You can win 2,500 more");
  await player.press("policy");
  await expect(player.dialog.locator("p")).toHaveText([
    /5% of each win/,
    /at most 2,500 chips a day/,
    "Rankings and tournaments need a registered account.",
    "A buy-in or bet over 500 needs a registered account.",
    /hints only list the legal plays/,
    /^Memory: .* 30 a day/,
    /^Memory: .* 250 ms/,
  ]);
});

test("stakes, bets, grants and opening chips are the operator's", async ({ playerUnder }) => {
  const policy = { opening_chips: 5000, grants: { daily_chips: 75 }, dou_dizhu: { public_stakes: [3, 30] } };
  const player = await playerUnder({ ...policy, san_gong: { min_bet: 25, max_bet: 150 } });
  const { page } = player;
  await expect(player.wallet).toContainText("5,000");
  await expect(page.locator(".offer")).toContainText("+75 chips");
  await expect(page.locator(".invitation")).toHaveCount(0);
  await expect(tile(player, "dou_dizhu")).toContainText(/Stake 3 .*Buy-in up to 144/);
  await player.options("dou_dizhu");
  await expect(page.getByRole("radiogroup", { name: "Stake" }).locator("label")).toHaveText(["3", "30"]);
  await player.press("close");

  await player.start("san_gong");
  await expect(page.locator(".chip:enabled")).toHaveText(["25", "50", "125"]);
  await player.bet(25);
  await player.showdown(1);
  await player.lobby();
  await player.server.setPolicy({ ...policy, san_gong: { min_bet: 1, max_bet: 8 } });
  await setHidden(player, false);
  await expect(tile(player, "san_gong")).toContainText("Bets 1 to 8");
  await player.start("san_gong");
  await expect(page.locator(".chip:enabled")).toHaveText(["1", "2", "5"]);
});

test("a guest is told what registering opens, wherever it matters", async ({ playerUnder }) => {
  const player = await playerUnder({ boards_for: "registered", high_stakes_for: "registered" });
  const { page } = player;
  const cup = await player.server.tournament();
  await expect(page.getByRole("complementary")).toContainText(
    /Rankings.*over 500 need a registered.*Register/,
  );
  await player.options("dou_dizhu");
  await expect(player.button("play.bots")).not.toHaveAccessibleDescription(/Your account/);
  await player.choose("50");
  await expect(player.button("play.bots")).toHaveAccessibleDescription(/Your account may stake up to 500/);
  await player.press("play.bots");
  await expect.poll(() => player.toasts()).toEqual([player.words["error.not_eligible"]]);
  await player.press("close");

  await player.follow("boards");
  await expect(page.locator(".own-rank")).toContainText(/need a registered account.*Register/);
  await player.visit(cup);
  await expect(player.entry.getByRole("button")).toHaveText(["Register"]);
  await player.register();
  await expect(player.entry.getByRole("button")).toHaveText(["Enter for free"]);
  await player.lobby();
  await expect(page.getByRole("complementary")).toHaveCount(0);
  await player.start("dou_dizhu");
  await expect(page.locator(".balance")).toContainText("1,000 buy-in");
});

test("where only a verified identity will do, registering is not offered", async ({ playerUnder }) => {
  const player = await playerUnder({ boards_for: "verified" });
  await expect(player.page.getByRole("complementary")).toContainText(/a verified account.*operator’s app/);
  await expect(player.button("account.register")).toHaveCount(0);
});

test("the table fee is in the terms, the result and the ledger", async ({ playerUnder }) => {
  const player = await playerUnder({ table_fee_percent: 10 });
  await expect(tile(player, "dou_dizhu")).toContainText("10% fee on wins");
  await player.setChips(100_000);
  let won;
  for (let games = 0; games < 40 && !won; games++) {
    const { id } = await player.api("POST", "sessions", { game: "dou_dizhu" });
    await act(player, id, { type: "ready" });
    const session = await act(player, id, { type: "autoplay", enabled: true });
    if (session.dou_dizhu.result.net.find(({ seat }) => seat === 0).net > 0) won = session;
  }
  await player.open(won);
  await expect(player.result).toContainText("A 10% table fee comes off your win.");
  await expect(player.button("rematch")).toHaveAccessibleDescription(/^For chips.*10% fee on wins$/);
  await player.page.goto("/#/history/chips");
  await expect(player.page.locator(".rows .row", { hasText: "Table fee" })).toHaveCount(1);
});

test("at the daily limit a table takes no bets, and new ones are for no chips", async ({ playerUnder }) => {
  const player = await playerUnder({ house_winnings_a_day: 30, san_gong: { max_bet: 10_000 } });
  const { page } = player;
  await player.start("san_gong");
  await expect(player.statusLine).toHaveText("You can win 30 more from the house today");
  await player.open(await reachDailyLimit(player));
  await expect(page.locator(".betting")).toContainText("takes no more of your bets today");
  await player.press("table.leave");

  await expect(page.locator(".notices")).toContainText("You have reached the daily limit");
  await expect(tile(player, "dou_dizhu")).toContainText("No chips while at the daily limit");
  await player.setChips(0);
  await player.start("san_gong");
  await expect(player.statusLine).toHaveText("For no chips: you had reached the daily limit.");
  await player.bet(100);
  await player.showdown(1);
  await expect(page.locator(".balance")).toHaveText("0");
  const notional = player.sessionId;

  await page.goto("/#/history/chips");
  await expect(page.locator(".rows")).toContainText("Over the daily limit");
  await player.server.setPolicy({ san_gong: { max_bet: 10_000 } });
  await player.lobby();
  await player.start("san_gong");
  expect(player.sessionId).not.toBe(notional);
  expect((await player.session()).ranked).toBe(true);
});

test("Memory counts its ranked attempts down, and says when one does not count", async ({ playerUnder }) => {
  const player = await playerUnder({ memory: { ranked_attempts_a_day: 2, least_ms_per_move: 10_000 } });
  await expect(tile(player, "memory")).toContainText("Ranked attempts left today: 2");
  await player.open(await solveMemory(player));
  await expect(player.result).toContainText("This game was too fast to count.");
  await player.follow("lobby");
  await expect(tile(player, "memory")).toContainText("Ranked attempts left today: 1");
  await solveMemory(player);
  await setHidden(player, false);
  await expect(tile(player, "memory")).toContainText("No ranked attempts left");
  await player.start("memory");
  await expect(player.statusLine).toHaveText("Unranked: the day’s attempts were used up.");
});

test("among people, the hint is called a legal play, and a private table's result says why it is unranked", async ({
  playerUnder,
}) => {
  const player = await playerUnder({ hints_among_humans: "legal" }, { viewport: SMALL_PHONE });
  const table = await ScriptedTable.deal(player);
  // The seat before the player's leads its lowest card, so that all three buttons show.
  while ((await table.read()).to_act[0] !== 2) await table.move({ type: "pass" });
  await table.move({ type: "bid", points: 3 });
  const { dou_dizhu } = await table.seats[2].api("GET", `sessions/${table.id}`);
  const lowest = [..."3456789"].flatMap((rank) => dou_dizhu.hand.filter((card) => card[0] === rank));
  await table.move({ type: "play", cards: lowest.slice(0, 1) });
  await player.open(table);
  for (const phrase of ["ddz.pass", "ddz.legal_play", "ddz.play"]) {
    await expect(player.button(phrase)).toBeInViewport({ ratio: 1 });
  }
  await player.press("ddz.legal_play");
  await expect(player.button("ddz.play")).toBeEnabled();
  await table.playToSpring();
  await expect(player.result).toContainText("Unranked: a private table.");
});
