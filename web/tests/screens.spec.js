/** Visits every screen at four sizes in both languages, and leaves pictures in test-results/screens. */

import { expect } from "@playwright/test";
import { inSeconds, newLogin, scoreIn, ScriptedTable, solveMemory } from "./support/api.js";
import { SMALL_PHONE, test } from "./support/fixtures.js";
import { runOutClock } from "./support/servers.js";

const SIZES = [
  SMALL_PHONE,
  { width: 667, height: 340 },
  { width: 1280, height: 800 },
  { width: 390, height: 780 },
];

const STRICT_POLICY = {
  table_fee_percent: 5,
  house_winnings_a_day: 2500,
  boards_for: "registered",
  high_stakes_for: "registered",
  hints_among_humans: "legal",
  dou_dizhu: { public_stakes: [5, 10, 20, 50, 100, 200, 500, 1000] },
  san_gong: { min_bet: 100, max_bet: 10_000 },
  memory: { least_ms_per_move: 250, ranked_attempts_a_day: 1 },
};

/** Runs in the page: what sticks out of the screen or out of its own box. */
function misfits() {
  const sticksOut = (element) => {
    const { left, right, top, bottom, height } = element.getBoundingClientRect();
    return (
      left < 0 ||
      right > innerWidth ||
      (element.matches(".table:has(.san-gong, .memory)") && height > innerHeight) ||
      (element.matches(".table .button") && (top < 0 || bottom > innerHeight)) ||
      (element.matches(".button, h1") && element.scrollWidth > element.clientWidth)
    );
  };
  const parts = [
    ...document.querySelectorAll("main, .table, h1, .button, .card, .row, .segmented label, .stat"),
  ];
  return parts.filter(sticksOut).map((element) => element.outerHTML.slice(0, 100));
}

async function expectAllResults({ page }) {
  await page.setViewportSize(SMALL_PHONE);
  const parts = page.locator(".legend b, .oval .net");
  await expect(parts).toHaveCount(7);
  for (const part of await parts.all()) await expect(part).toBeInViewport({ ratio: 1 });
}

async function tournamentScreens(player, look) {
  const { page, server } = player;
  const prizes = [
    { from_rank: 1, to_rank: 1, chips: 50_000 },
    { from_rank: 2, to_rank: 10, chips: 100 },
  ];
  const name = "The Grand Midwinter Invitational 冬季大奖赛 of the Whole Cardroom";
  const cup = await server.tournament({ name, prizes, entry_fee: 20, repeat: "weekly" });
  const bets = await server.tournament({ name, game: "san_gong", rounds: 2 });
  const hands = await server.tournament({ game: "dou_dizhu" });
  const season = await server.tournament({ game: "san_gong", games: undefined, starts_at: inSeconds(600) });
  for (const rival of ["Ann", "Bob"]) await scoreIn(cup, await server.guest(rival));
  await page.reload();
  await look("lobby-tournaments", ".featured .row");
  await player.follow("tournaments");
  await look("tournaments", ".content > div > .stack .row");
  await player.visit(season);
  await look("season", ".entry p");
  await player.visit(cup);
  await look("tournament", ".rank");
  await player.entry.getByRole("button").click();
  await look("tournament-entry", "dialog");
  await player.dialog.locator(".primary").click();
  await player.press("play.now");
  await player.finishMemory();
  await look("tournament-memory-result", ".result");
  await player.follow("tournament.standings");
  await look("standings", ".own-rank .row");
  await page.locator(".rows .mine").click();
  await look("tournament-games", "dialog .row");
  await player.compete(bets);
  await player.bet(50);
  await player.showdown(1);
  await look("tournament-san-gong", ".tray");
  await player.press("table.exit");
  await look("tournament-leave", "dialog");
  await player.press("close");
  await player.bet(50);
  await look("tournament-san-gong-result", ".result");
  await player.compete(hands);
  const hint = player.button("ddz.legal_play");
  const awaitTurn = () =>
    expect(page.locator(".controls:not([inert]) button, .result").first()).toBeVisible();
  while (await awaitTurn().then(() => hint.or(player.result).isHidden())) await player.takeTurn();
  await look("tournament-dou-dizhu", ".controls button, .result");
  await player.finishDouDizhu();
  await look("tournament-dou-dizhu-result", ".result");
  await page.goto("/#/history/chips");
  await look("tournament-ledger", ".rows .name");
}

async function policyScreens(player, look) {
  await look("policy-lobby", ".notice");
  await player.press("policy");
  await look("policy", "dialog");
  await player.press("close");
  await player.options("dou_dizhu");
  await player.choose("1,000");
  await look("policy-options", "dialog");
  await player.choose("10");
  await player.setChips(50_000);
  await player.press("play.bots");
  await look("policy-bidding", ".controls [aria-keyshortcuts]");
  await player.takeTurn();
  await look("policy-dou-dizhu", ".controls button");
  await player.autoplay();
  await look("policy-result", ".result");
  await player.follow("lobby");
  await player.follow("boards");
  await look("policy-boards", ".own-rank .notice");
  await player.setChips(50_000);
  await player.lobby();
  await player.host({ game: "san_gong", san_gong: { seats: 6 } });
  const guests = await player.inviteGuests(5);
  await player.bet(100);
  for (const guest of guests) await guest.act({ type: "bet", amount: 100, round: 1 });
  await player.showdown(1);
  await look("policy-san-gong", ".tray");
  await expectAllResults(player);
  await solveMemory(player);
  await player.lobby();
  await player.start("memory");
  await look("policy-memory", ".status-line span");
}

async function safetyScreens(player, look) {
  const { page, server } = player;
  const { id } = await player.api("GET", "me");
  const message = `Throwing games 故意输牌 ${"W".repeat(40)}`;
  await server.admin("identities", { provider: "wechat", subject: id, player_id: id });
  await server.admin(`players/${id}/chips`, { amount: 49_000, reason: "test", message });
  await player.follow("account");
  await player.press("account.log_in");
  await player.press("recovery.forgot");
  await look("forgot-password", "[name=recovery_code]");
  await player.press("close");
  await player.submit("account.register", newLogin());
  await look("recovery-code", ".recovery-code");
  await player.saveCode();
  await look("identities", ".identities");
  await page.goto("/#/history/chips");
  await look("ledger-message", ".operator-words");
  const table = await ScriptedTable.deal(player);
  await player.open(table);
  await look("table-with-people", ".bar .report");
  await player.press("report.player");
  await look("report", "dialog");
  await page.goto(`/#/player/${table.seats[1].id}`);
  await look("profile", ".wallet");
  await server.admin(`players/${id}/ban`, { message, ends_at: inSeconds(3600) });
  await player.follow("lobby");
  await look("ban", ".panel [role=alert]");
}

for (const locale of ["en", "zh-CN"]) {
  const tour = (title, steps, policy) =>
    test(`${title} fit every width in ${locale}`, async ({ newPlayer, playerUnder }) => {
      const options = { locale, reducedMotion: "reduce" };
      const player = await (policy ? playerUnder(policy, options) : newPlayer(options));
      await steps(player, async (name, landmark) => {
        await expect(player.page.locator(landmark).first()).toBeVisible();
        for (const size of SIZES) {
          await player.page.setViewportSize(size);
          await player.page.screenshot({ path: `test-results/screens/${name}-${locale}-${size.width}.png` });
          expect.soft(await player.page.evaluate(misfits), `${name} at ${size.width} px`).toEqual([]);
        }
      });
    });

  tour("the Dou Dizhu screens", async (player, look) => {
    await look("lobby", ".games");
    await player.options("dou_dizhu");
    await look("options", "dialog");
    await player.press("play.friends");
    await player.openRoom();
    await look("waiting", ".invite-code");
    await player.press("waiting.start_with_bots");
    await look("bidding", ".controls [aria-keyshortcuts]");
    await player.takeTurn();
    await look("dou-dizhu", ".controls button");
    await player.autoplay();
    await look("result", ".result");
    await player.press("close");
    await look("result-aside", ".ending > .button");
    await player.press("result");
    await player.follow("result.review");
    await look("review", ".review-tools svg");
    await player.page.locator(".review-tools > .icon-button").click();
    await look("replay-end", ".replay .settlement");
    await player.page.getByRole("slider").fill("9");
    await look("replay", ".acting");
    await player.checkDeal();
    await look("deal-check", ".finding");
  });

  tour("the San Gong screens", async (player, look) => {
    await player.start("san_gong", "play.friends");
    const guests = await player.inviteGuests(5);
    const everyoneElseBets = async (round) => {
      for (const guest of guests) await guest.act({ type: "bet", amount: 200, round });
    };
    await player.bet(100);
    await everyoneElseBets(1);
    await player.showdown(1);
    await everyoneElseBets(2);
    await look("san-gong-full", ".others .chips");
    await expectAllResults(player);
    for (const guest of guests) await guest.act({ type: "leave" });
    await expect(player.page.locator(".others .absent")).toHaveCount(5);
    await player.press("table.exit");
    await look("leave", "dialog");
    await player.press("table.leave");
    await player.follow("history");
    await player.page.locator(".rows a").click();
    await player.page.getByRole("slider").fill("13");
    await look("san-gong-replay", ".replay .others .net");
    await expectAllResults(player);

    await player.setChips(0);
    await player.lobby();
    await player.start("san_gong");
    await look("san-gong-broke", ".offer");
  });

  tour("the other screens", async (player, look) => {
    await player.start("san_gong");
    await player.bet(50);
    await look("san-gong", "[data-stage=settled] .winner");
    await player.press("rules");
    await look("rules", "dialog");
    await player.lobby();
    await player.choose("8×8");
    await player.start("memory");
    await player.flip(5);
    await look("memory", ".tile.up");
    await player.lobby();
    await player.choose("4×3");
    await player.start("memory");
    await player.finishMemory();
    await look("memory-result", ".result");
    await player.follow("result.review");
    await look("memory-replay", ".replay .tile");
    await solveMemory(player);
    await player.lobby();
    await look("lobby-guest", ".invitation");
    await player.follow("boards");
    await player.choose(player.words["board.memory_4x4"]);
    await look("boards", ".own-rank .parts");
    await player.follow("history");
    await look("history", ".rows .caption");
    await player.choose(player.words.chips);
    await look("ledger", ".rows .net");
    await player.follow("account");
    await look("account", ".stats");
    await player.press("account.register");
    await look("register", "dialog");
  });

  tour("the warnings and refusals", async (player, look) => {
    await player.follow("account");
    for (const form of ["log_in", "delete"]) {
      await player.press(`account.${form}`);
      await look(form, "dialog");
      await player.press("close");
    }
    await player.page.goto("/#/join/ABCD2345");
    await look("wrong-code", ".refusal");
    await player.lobby();
    await player.start("dou_dizhu", "play.friends");
    for (const guest of await player.inviteGuests(2)) await guest.act({ type: "ready" });
    await look("ready", ".controls button");
    await runOutClock(player.sessionId);
    await look("lost-seat", ".panel [role=alert]");
    await player.press("seat.retake");
    await expect(player.button("ready")).toBeVisible();
    await player.server.admin(`sessions/${player.sessionId}/cancel`);
    await look("cancelled", ".reason");
  });

  tour("the screens of recovery, reports and bans", safetyScreens);
  tour("the tournament screens", tournamentScreens, {});
  tour("the screens under a strict policy", policyScreens, STRICT_POLICY);
}
