/** Entering, playing and reading tournaments and seasons. */

import { expect } from "@playwright/test";
import { act, inSeconds, scoreIn, solveMemory } from "./support/api.js";
import { SMALL_PHONE, test as base } from "./support/fixtures.js";
import { doubleTap, loseAnswer, setHidden, setOffline } from "./support/mishaps.js";

// A running tournament shows in every lobby, so each test has a server of its own.
const test = base.extend({ player: async ({ playerUnder }, use) => use(await playerUnder({})) });

const FIRST_PRIZE = [{ from_rank: 1, to_rank: 1, chips: 500 }];

const chipsOf = async (player) => (await player.api("GET", "me")).chips;
const entryOf = async (player, { id }) => (await player.api("GET", `tournaments/${id}`)).entry;
const enterButton = (within) => within.getByRole("button", { name: "Enter for 20 chips" });
/** The page reads again when the player comes back to it. */
const comeBack = (player) => setHidden(player, false);

test("from the lobby to the standings, and from a standing to its replays", async ({ player }) => {
  const { page } = player;
  await page.setViewportSize(SMALL_PHONE);
  const name = "<img src=x> & <b>Cup</b>";
  await player.server.tournament({ name, entry_fee: 20, prizes: FIRST_PRIZE });
  await comeBack(player);
  await page.locator(".featured").getByRole("link", { name }).click();
  await expect(page.locator(".title")).toHaveText(name);
  await expect(page.locator(".tournament")).toContainText(/Running Memory · 2×2.*Rank 1500.*fewest moves/);

  await enterButton(player.entry).click();
  await expect(player.dialog).toContainText("The fee of 20 is taken now from your 1,000 chips");
  expect(await chipsOf(player)).toBe(1000);
  await enterButton(player.dialog).click();
  await expect(player.button("play.now")).toHaveAccessibleDescription("Game 1 of 2");
  expect(await chipsOf(player)).toBe(980);

  await player.press("play.now");
  await expect(player.statusLine).toHaveText(`${name}Game 1 of 2`);
  const moves = [await player.finishMemory()];
  await expect(player.button("rematch")).toHaveCount(0);
  await player.press("tournament.next");
  await expect(player.statusLine).toContainText("Game 2 of 2");
  moves.push(await player.finishMemory());
  await expect(player.result.locator(".button")).toHaveText(["Review", "Standings"]);
  await player.follow("tournament.standings");
  await expect(player.entry).toHaveText("You have played all your games.");
  await expect(page.locator(".rows .mine")).toBeInViewport();
  await expect(page.locator(".own-rank .parts > :first-child")).toHaveText(`${Math.min(...moves)} moves`);

  await page.locator(".rows .mine").click();
  await expect(player.dialog.getByRole("link", { name: "Replay" })).toHaveCount(2);
  await player.dialog.getByRole("link", { name: "Replay" }).first().click();
  await expect(await player.checkDeal()).toContainText("(1 of 1)");

  await page.goto("/#/history/chips");
  await page.getByRole("link", { name: `Entry fee ${name}` }).click();
  await expect(page.locator(".title")).toHaveText(name);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a double tap does not confirm the fee, and a lost answer or a second tab does not pay it twice", async ({
  player,
}) => {
  const cup = await player.server.tournament({ entry_fee: 20 });
  const other = await player.secondTab();
  for (const tab of [other, player]) await tab.visit(cup);
  await enterButton(other.entry).click();
  await doubleTap(player, enterButton(player.entry), enterButton(player.dialog));
  expect(await entryOf(player, cup)).toBeUndefined();

  await loseAnswer(player, "POST", "/entries");
  await enterButton(player.dialog).dblclick();
  await expect(player.button("play.now")).toBeVisible();
  await enterButton(other.dialog).click();
  await expect(other.button("play.now")).toBeVisible();
  expect(await chipsOf(player)).toBe(980);

  for (const tab of [player, other]) {
    await tab.button("play.now").dblclick();
    await expect(tab.statusLine).toContainText("Game 1 of 2");
  }
  expect(other.sessionId).toBe(player.sessionId);
  expect((await entryOf(player, cup)).games_left).toBe(1);
});

test("an entry that is called off while offline is not sent, and one that waits goes through", async ({
  player,
}) => {
  const cup = await player.server.tournament({ entry_fee: 20 });
  const confirmOffline = async () => {
    await enterButton(player.entry).click();
    await setOffline(player, true);
    await enterButton(player.dialog).click();
    await expect(player.outage).toContainText("Reconnecting");
  };
  await player.visit(cup);
  await confirmOffline();
  await player.press("close");
  await expect(player.page.locator("dialog")).toHaveCount(0);
  await setOffline(player, false);
  await expect(player.outage).toBeEmpty();
  expect(await chipsOf(player)).toBe(1000);

  await confirmOffline();
  await setOffline(player, false);
  await expect(player.button("play.now")).toBeVisible();
  expect(await chipsOf(player)).toBe(980);
});

test("a fee that the player cannot pay is refused beside the button", async ({ player }) => {
  await player.setChips(19);
  await player.visit(await player.server.tournament({ entry_fee: 20 }));
  await enterButton(player.entry).click();
  await enterButton(player.dialog).click();
  await expect(player.dialog.locator(".refusal")).toHaveText("You do not have enough chips.");
});

test("San Gong bets come from the bankroll, even with an empty wallet", async ({ player }) => {
  const { page } = player;
  await player.setChips(0);
  await player.compete(await player.server.tournament({ game: "san_gong", rounds: 2, bankroll: 150 }));
  await expect(player.statusLine).toContainText("Game 1 of 2 · Round 1 of 2");
  await expect(page.getByRole("button", { name: "All in 150" })).toBeVisible();
  await expect(page.locator(".tally")).toHaveCount(0);
  const bankroll = async () => (await player.session()).seats[0].bankroll;

  await player.bet(20);
  await expect(player.statusLine).toContainText("Round 2 of 2");
  await expect(page.locator(".balance > *")).toHaveText([`${await bankroll()}`, "bankroll"]);
  await player.bet(20);
  await expect(player.result).toBeVisible();
  const score = await bankroll();
  await expect(player.result).toContainText(`This game adds ${score} to your standing.`);
  await player.follow("tournament.standings");
  await expect(page.locator(".own-rank .value")).toHaveText(`${score}`);
  expect(await chipsOf(player)).toBe(0);
});

test("Dou Dizhu has no autoplay and only legal hints, and scores the chips left", async ({ player }) => {
  await player.compete(await player.server.tournament({ game: "dou_dizhu", games: 1 }));
  await expect(player.page.locator(".controls [aria-keyshortcuts]").first()).toBeVisible();
  await expect(player.page.locator(".balance > *")).toHaveText(["480", "bankroll"]);
  await expect(player.button("autoplay")).toHaveCount(0);
  await player.press("rules");
  await expect(player.dialog).toContainText(/For tournament chips.*legal plays in a plain order/);
  await player.press("close");
  await player.finishDouDizhu();
  const score = 480 + (await player.session()).dou_dizhu.result.net.find(({ seat }) => seat === 0).net;
  await expect(player.result).toContainText(`adds ${score.toLocaleString("en")} to`);
  await player.follow("tournament.standings");
  await expect(player.page.locator(".own-rank .value")).toHaveText(score.toLocaleString("en"));
});

for (const game of ["memory", "san_gong", "dou_dizhu"]) {
  test(`leaving a ${game} game asks first and scores nothing, while one put off resumes`, async ({
    player,
  }) => {
    await player.compete(await player.server.tournament({ game }));
    const id = player.sessionId;
    await player.press("table.exit");
    await player.follow("table.later");
    await player.follow("tournament.resume");
    await player.press("table.exit");
    expect(player.sessionId).toBe(id);
    await expect(player.dialog).toContainText("this game scores nothing");
    await player.press("table.leave");
    await expect(player.button("play.now")).toHaveAccessibleDescription("Game 2 of 2");
    await expect(player.page.locator(".rank")).toHaveCount(0);
    await player.open({ id });
    await expect(player.result).toContainText("This game scores nothing.");
  });
}

test("a game that was too fast says so, and gives no standing", async ({ player }) => {
  await player.server.setPolicy({ memory: { least_ms_per_move: 10_000 } });
  await player.open(await scoreIn(await player.server.tournament(), player));
  await expect(player.result).toContainText("This game was too fast to count.");
  await expect(player.result).not.toContainText("New record");
  await player.follow("tournament.standings");
  await expect(player.page.getByText("Nothing here yet")).toBeVisible();
});

test("Play in the lobby never takes a tournament's table for a spare one", async ({ player }) => {
  await player.compete(await player.server.tournament({ game: "san_gong" }));
  await player.lobby();
  await player.start("san_gong");
  expect((await player.session()).ranked).toBe(true);
});

test("Next game, after another tab has used the last, says so and shows the standings", async ({
  player,
}) => {
  const cup = await player.server.tournament();
  await player.compete(cup);
  await player.finishMemory();
  await scoreIn(cup, player);
  await player.press("tournament.next");
  await expect(player.entry).toHaveText("You have played all your games.");
  expect(await player.toasts()).toEqual(["You have no games left in this tournament."]);
});

test("standings are live, page on, and go to the player's place", async ({ player }) => {
  const { page, server } = player;
  const cup = await server.tournament();
  await player.visit(cup);
  await expect(page.getByText("Nothing here yet")).toBeVisible();
  for (let rivals = 0; rivals < 24; rivals++) await scoreIn(cup, await server.guest());
  await comeBack(player);
  const rows = page.locator(".rows .row");
  await expect(rows).toHaveCount(20);
  await player.press("list.more");
  await expect(rows).toHaveCount(24);
  await scoreIn(cup, player);
  await comeBack(player);
  await expect(rows).toHaveCount(25);

  await player.press("boards.around_me");
  await expect(page.locator(".rows .mine")).toBeInViewport();
  await page.reload();
  await expect(player.button("boards.top")).toBeVisible();
  const { me } = await player.api("GET", `tournaments/${cup.id}/standings`);
  await expect(page.locator(".rows .mine .rank")).toHaveText(`${me.rank}`);
});

test("an open page follows a tournament from before its start to its prize", async ({ player }) => {
  const { page, server } = player;
  const window = { starts_at: inSeconds(8), ends_at: inSeconds(20) };
  const cup = await server.tournament({ ...window, prizes: FIRST_PRIZE, held: true });
  await player.visit(cup);
  await player.submit("tournament.enter_free");
  await expect(player.entry).toContainText("You have entered. Play opens on");
  await expect(player.button("play.now")).toBeVisible();
  await scoreIn(cup, player);
  await expect(player.entry).toContainText("wait for the operator’s review", { timeout: 40_000 });
  await server.admin(`tournaments/${cup.id}/release`);
  await expect(player.entry).toContainText(/Your rank: 1.*You won 500 chips!/, { timeout: 40_000 });

  await player.follow("tournaments.all");
  await expect(page.getByText("Nothing here yet")).toBeVisible();
  await player.choose("Past");
  await expect(page.locator(".rows .tag")).toHaveText(["Finished", "Won 500"]);
  await page.goto("/#/history/chips");
  await expect(page.locator(".rows .row").first()).toContainText(/PrizeCup.*\+500/);
});

test("a disqualification, a cancellation and a wrong link each say so", async ({ player }) => {
  const { page, server } = player;
  const [first, second] = [await server.tournament(), await server.tournament({ name: "B", entry_fee: 20 })];
  for (const { id } of [first, second]) await player.api("POST", `tournaments/${id}/entries`, {});
  await server.admin(`tournaments/${first.id}/disqualify`, { player_id: (await player.api("GET", "me")).id });
  await player.visit(first);
  await expect(player.entry).toHaveText("The operator has disqualified you.");

  await player.visit(second);
  await server.admin(`tournaments/${second.id}/cancel`);
  await player.press("play.now");
  await expect(player.entry).toContainText(/cancelled it.*fee of 20 chips is refunded/);

  for (const id of ["cut-short", crypto.randomUUID()]) {
    await page.goto(`/#/tournaments/${id}`);
    await expect(page.getByText("There is no such tournament.")).toBeVisible();
    await player.follow("tournaments.all");
  }
});

test("a season needs no entry, and counts ordinary play", async ({ player }) => {
  const { page, server } = player;
  const bets = await server.tournament({ name: "Bets", game: "san_gong", games: undefined });
  const pairs = await server.tournament({ memory: { rows: 4, cols: 4 }, games: undefined });
  await player.visit(bets);
  await expect(player.entry).toContainText("There is no need to enter.");
  await player.follow("season.play");
  await player.start("san_gong");
  await player.bet(50);
  await player.showdown(1);
  const { net } = (await player.session()).san_gong.last_round.hands[0];
  await act(player, player.sessionId, { type: "leave" });
  await player.visit(bets);
  await expect(page.locator(".own-rank .value")).toHaveText(net > 0 ? `+${net}` : `${net}`);

  const { id, memory } = await solveMemory(player);
  await player.visit(pairs);
  await expect(page.locator(".own-rank")).toContainText(`${memory.moves} moves`);
  await page.locator(".rows .mine").click();
  await expect(player.dialog.getByRole("link", { name: "Replay" })).toHaveAttribute("href", `#/replay/${id}`);
});
