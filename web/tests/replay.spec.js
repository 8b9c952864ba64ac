import { expect } from "@playwright/test";
import { act, ScriptedTable, solveMemory } from "./support/api.js";
import { test } from "./support/fixtures.js";

async function replayOfAutoplay(player) {
  await player.start("dou_dizhu");
  await player.autoplay();
  await player.openReplay();
  await expect(player.page.getByRole("slider")).toBeVisible();
  return player.api("GET", `sessions/${player.sessionId}/replay`);
}

test("a shared link steps, plays and scrubs with open hands, for someone with no account", async ({
  player,
  newPlayer,
}) => {
  const { session } = await replayOfAutoplay(player);
  await player.press("share");
  const visitor = await newPlayer({ signedIn: false });
  const { page } = visitor;
  await page.goto(await player.page.getByLabel("Link").inputValue());

  const lead = session.events.find((event) => event.type === "played");
  await page.getByRole("slider").fill(`${lead.version - 1}`);
  await expect(page.locator(".open .card")).toHaveCount(54);
  await visitor.press("replay.next");
  await expect(page.locator(".open .card")).toHaveCount(54 - lead.cards.length);
  await visitor.press("replay.previous");
  await expect(page.locator(".open .card")).toHaveCount(54);
  await visitor.press("replay.play");
  await expect(page.locator(".settlement li")).toHaveCount(3, { timeout: 60_000 });

  await expect(await visitor.checkDeal()).toContainText("got the same cards");
  await expect(visitor.dialog).toContainText("This browser saved no seed");
  expect(await page.evaluate(() => [isSecureContext, localStorage.length])).toEqual([false, 0]);
});

test("the deal check names each kind of forgery", async ({ player }) => {
  const honest = await replayOfAutoplay(player);
  const someoneElses = await (async () => {
    const url = player.page.url();
    await player.lobby();
    const replay = await replayOfAutoplay(player);
    await player.page.goto(url);
    return replay;
  })();
  const forgeries = {
    "does not fit the commitment": ({ rounds }) => (rounds[0].server_seed = "00".repeat(32)),
    "the seed that this browser sent was not used": ({ rounds }) => (rounds[0].client_seeds[0] = "mine"),
    "other cards than were played": ({ session }) => (session.events = someoneElses.session.events),
    // This one agrees with itself in every way. Only the saved commitment gives it away.
    "shown another commitment": (replay) => {
      replay.rounds = someoneElses.rounds;
      replay.session.events = someoneElses.session.events;
    },
  };
  for (const [finding, forge] of Object.entries(forgeries)) {
    const json = structuredClone(honest);
    forge(json);
    await player.page.route("**/replay", (route) => route.fulfill({ json }));
    await player.page.reload();
    await expect(await player.checkDeal()).toContainText(finding);
  }
});

test("the deal check follows redeals", async ({ player }) => {
  const table = await ScriptedTable.deal(player);
  await table.move(...Array(9).fill({ type: "pass" }));
  for (const seat of table.seats) await act(seat, table.id, { type: "leave" });

  await player.page.goto(`/#/replay/${table.id}`);
  await expect(await player.checkDeal()).toContainText("got the same cards");
});

test("a table that was left before its deal has nothing to check", async ({ player }) => {
  await player.start("dou_dizhu", "play.friends");
  await player.press("table.exit");
  await player.follow("history");
  await player.page.getByRole("link", { name: "Cancelled" }).click();
  await expect(await player.checkDeal()).toContainText("No cards were dealt.");
});

test("scrubbing sends one signed read at a time, and waits quietly for a busy server", async ({ player }) => {
  const { page } = player;
  const { id } = await solveMemory(player);
  await page.goto(`/#/replay/${id}`);
  const refusals = [429, 503];
  const reads = [];
  await page.route("**/replay?*", async (route) => {
    const request = route.request();
    const outage = await player.outage.textContent();
    reads.push([request.url().split("=")[1], Boolean(request.headers().authorization), outage]);
    const status = refusals.shift();
    await (status ? route.fulfill({ status, headers: { "Retry-After": "1" }, json: {} }) : route.continue());
  });
  await page.getByRole("slider").evaluate((slider) => {
    for (slider.value = 2; slider.valueAsNumber < 12;) {
      slider.valueAsNumber += 1;
      slider.dispatchEvent(new Event("input"));
    }
  });
  await expect.poll(() => reads).toEqual(["3", "3", "3", "12"].map((version) => [version, true, ""]));
  await expect(player.narration).toContainText("turns card 11");
  expect(reads).toHaveLength(4);
  expect(await player.toasts()).toEqual([]);
});
