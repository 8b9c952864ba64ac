/** Visits every screen at four sizes in both languages, and leaves pictures in test-results/screens. */

import { expect } from "@playwright/test";
import { solveMemory } from "./support/api.js";
import { SMALL_PHONE, test } from "./support/fixtures.js";
import { runOutClock } from "./support/servers.js";

const SIZES = [
  SMALL_PHONE,
  { width: 667, height: 340 },
  { width: 1280, height: 800 },
  { width: 390, height: 780 },
];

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

for (const locale of ["en", "zh-CN"]) {
  const tour = (title, steps) =>
    test(`${title} fit every width in ${locale}`, async ({ newPlayer }) => {
      const player = await newPlayer({ locale, reducedMotion: "reduce" });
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
    await player.follow("replay");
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
    await player.page.getByRole("slider").fill("12");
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
    await player.follow("replay");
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
}
