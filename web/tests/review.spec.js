/** Looking back at a game: its review, its result's working and its line in the history. */

import { expect } from "@playwright/test";
import { act, ScriptedTable } from "./support/api.js";
import { SMALL_PHONE, test } from "./support/fixtures.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");

test("a visitor's review waits for a busy server, follows the replay and shows the better play", async ({
  newPlayer,
}) => {
  const visitor = await newPlayer({ signedIn: false, viewport: SMALL_PHONE });
  const { page, server } = visitor;
  const host = { ...(await server.guest("Host")), server };
  const table = await ScriptedTable.deal(host);
  await table.move({ type: "bid", points: 3 });
  const { hands } = (await table.playToSpring()).dou_dizhu;
  // No deal is sure to hold a blunder, so the first peasant's first pass is made the only one.
  const json = await host.api("GET", `sessions/${table.id}/review`);
  for (const turn of json.turns) delete turn.verdict;
  const blunder = json.turns[1];
  const { cards } = hands.find(({ seat }) => seat === blunder.seat);
  const best_cards = cards.filter(([rank]) => rank === cards.at(-1)[0]);
  Object.assign(blunder, { verdict: "blunder", best_cards, win_permille: 300, best_win_permille: 650 });
  json.turning_point = blunder.version;
  const answers = [{ status: 429, json: {} }, { status: 503, json: {} }, { json }];
  await page.route("**/review", (route) => route.fulfill(answers.shift()));

  await page.goto(`/#/replay/${table.id}`);
  const asked = page.waitForRequest("**/review");
  await press(page, "Review");
  expect((await asked).headers().authorization).toMatch(/^Bearer /);
  await press(page, "Turning point");
  const graph = page.getByRole("slider", { name: "Chances of winning" });
  await expect(graph).toHaveAttribute("aria-valuetext", "Peasants’ chance 30% · Blunder");
  await expect(page.locator(".review-note")).toContainText(/Better: .+ \(65%\)/);
  const better = page.locator("[data-review=better]");
  await expect(better).toHaveCount(best_cards.length);
  await expect(better.first()).toBeInViewport();
  // A hand is laid out from its highest card.
  await expect(page.locator(`.open[data-seat="${blunder.seat}"] .card`).first()).toHaveAttribute(
    "data-review",
    "better",
  );

  await graph.press("ArrowLeft");
  const lead = Math.round(json.turns[0].win_permille / 10);
  await expect(page.locator(".review-note")).toHaveText(`Landlord’s chance ${lead}%`);
  await expect(better).toHaveCount(0);
  const { width, height } = await graph.boundingBox();
  await graph.tap({ position: { x: width - 3, y: height / 2 } });
  await expect(page.locator(".settlement li")).toHaveCount(3);

  await press(page, "Summary");
  await expect(page.locator(".review-tally")).toHaveCount(3);
  await page.getByRole("button", { name: /^Blunder/ }).press("Enter");
  await expect(better.first()).toBeVisible();
  await press(page, "Close the review");
  await expect(better).toHaveCount(0);
  await expect(visitor.button("fair.check")).toBeInViewport({ ratio: 1 });
  expect(await visitor.toasts()).toEqual([]);
});

test("a Memory review marks a forgotten match", async ({ player }) => {
  const { page } = player;
  const { id } = await player.api("POST", "sessions", { game: "memory", memory: { rows: 4, cols: 3 } });
  let session;
  const flip = async (index) => (session = await act(player, id, { type: "flip", index })).events[0].symbol;
  const symbols = [];
  while (symbols.length < 12) symbols.push(await flip(symbols.length));
  const left = [...symbols.keys()]
    .filter((index) => session.memory.cards[index].state !== "matched")
    .sort((a, b) => symbols[a] - symbols[b]);
  test.skip(left.length === 0, "One deal in 10,395 lays every pair side by side.");
  const [first, twin, other] = left;
  for (const index of [first, other, ...left]) await flip(index);

  await page.goto(`/#/replay/${id}`);
  await press(page, "Review");
  await press(page, "Summary");
  await page
    .getByRole("button", { name: /^Missed pair/ })
    .last()
    .press("Enter");
  await expect(page.locator(".review-note")).toContainText(
    `The match, card ${twin + 1}, had already been seen`,
  );
  await expect(page.locator("[data-review=fault]")).toHaveAttribute("data-index", `${other}`);
  await expect(page.locator("[data-review=better]")).toHaveAttribute("data-index", `${twin}`);
});

test("the ledger and the history lead to a San Gong table, whose review says what decided it", async ({
  player,
}) => {
  const { page } = player;
  const { id } = await player.api("POST", "sessions", { game: "san_gong" });
  const [hand] = (await act(player, id, { type: "bet", amount: 70 })).san_gong.last_round.hands;
  await act(player, id, { type: "leave" });
  const stopped = await player.api("POST", "sessions", { game: "memory" });
  await player.server.admin(`sessions/${stopped.id}/cancel`);

  await page.goto("/#/history/chips");
  await expect(page.getByRole("link", { name: "Bet San Gong" })).toHaveAttribute("href", `#/table/${id}`);
  await page.goto("/#/history");
  await expect(page.getByRole("link", { name: "Memory" })).toContainText("The operator stopped it.");
  const row = page.getByRole("link", { name: "San Gong" });
  await expect(row).toContainText(hand.net > 0 ? `Won+${hand.net}` : `Lost${hand.net}`);
  await row.click();
  await press(page, "Review");
  const steps = { kind: "kind of hand", points: "points", highest_card: "highest card", suit: "suit" };
  await expect(page.locator(".review-note")).toContainText(steps[hand.decided_by]);
});

test("a selection is named before it is played, hints turn the page, and the result shows its working", async ({
  player,
}) => {
  const { page } = player;
  const table = await ScriptedTable.deal(player, { bidding: "rob" });
  // The first to speak calls. The player robs, or robs back, and so is the landlord.
  const bids = [
    ["call", "rob", "pass", "rob"],
    ["call", "pass", "rob", "pass"],
    ["call", "rob", "pass", "pass"],
  ];
  const [first] = (await table.read()).to_act;
  await table.move(...bids[first].map((type) => ({ type })));
  const { hand } = (await table.read()).dou_dizhu;
  await page.route("**/hints?*", (route) => {
    const isSecond = route.request().url().includes("cursor=more");
    const items = [{ type: "play", cards: [isSecond ? hand.at(-1) : hand[0]] }];
    return route.fulfill({ json: { items, next_cursor: isSecond ? undefined : "more" } });
  });
  await player.open(table);
  const [selected, check] = [page.locator(".hand [aria-pressed=true]"), page.locator(".selection-check")];
  for (const card of [hand[0], hand.at(-1), hand[0]]) {
    await player.press("ddz.hint");
    await expect(selected).toHaveAttribute("data-card", card);
  }
  await expect(check).toHaveText("Solo");
  await page.locator(`[data-card="${hand.at(-1)}"]`).press("Space");
  await expect(check).toHaveText("Not a play");

  await page.route("**/actions/check", (route) => route.abort());
  await page.locator(`[data-card="${hand.at(-1)}"]`).press("Space");
  await expect(check).toHaveText("");
  await player.press("ddz.play");
  await expect(player.hand).toHaveCount(19);

  const { steps, payments } = (await table.playToSpring()).dou_dizhu.result;
  await page.reload();
  await expect(player.result).toContainText("Rob ×2");
  await player.press("working");
  const parts = player.dialog.locator(".working");
  await expect(parts.first().locator("li > b")).toHaveText(steps.map(({ multiplier }) => `${multiplier}`));
  await expect(parts.nth(1).locator(".total b")).toHaveText(payments[0].paid.toLocaleString("en"));
});
