import { expect } from "@playwright/test";
import { test } from "./player.js";

async function replayOfAutoplay(player) {
  await player.start("dou_dizhu");
  await player.autoplay();
  await player.follow("replay");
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
  const seats = [player, await player.apiGuest(), await player.apiGuest()];
  const table = await player.api("POST", "sessions", { game: "dou_dizhu", bots: [] });
  const act = (seat, action) => seats[seat].api("POST", `sessions/${table.id}/actions`, { action });
  for (const seat of [1, 2])
    await seats[seat].api("POST", "sessions/join", { invite_code: table.invite_code });
  let session;
  for (const seat of [0, 1, 2]) session = await act(seat, { type: "ready", client_seed: `好运 ${seat}` });
  for (let passes = 0; passes < 9; passes++) session = await act(session.to_act[0], { type: "pass" });
  for (const seat of [0, 1, 2]) await act(seat, { type: "leave" });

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
