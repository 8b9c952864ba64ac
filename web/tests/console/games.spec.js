import { expect } from "@playwright/test";
import { act, scoreIn, solveMemory } from "../support/api.js";
import { setOffline } from "../support/mishaps.js";
import { asOwner, MARKUP, test, unique } from "./operator.js";
import { finishedTable, rankedTable } from "./seed.js";

test("a finished game is found from its winner, replayed, and voided with a shortfall", async ({
  operator,
  server,
}) => {
  const { winner } = await finishedTable(server, ["Ann", "Bob", "Cat"]);
  const { chips } = await winner.api("GET", "me");
  await server.admin(`players/${winner.id}/chips`, { amount: 20 - chips, reason: "spent" });
  const { main } = operator;
  await operator.open(`players/${winner.id}/opponents`);
  await expect(operator.rows).toHaveCount(2);
  await operator.follow("Games");
  await operator.follow("Dou Dizhu");
  await main.getByRole("slider").fill("7");
  await expect(main.locator(".narration")).toContainText("bids 3");
  await operator.press("Next step");
  await expect(main.locator(".narration")).toContainText("plays");

  await operator.act("Void game", { Reason: "collusion" });
  await expect(main).toContainText(`${chips - 1020} chips could not be taken back`);
  await expect(
    operator
      .row(`+${chips - 1000}`)
      .getByRole("cell")
      .nth(-2),
  ).toHaveText("-20");
  await expect(main.getByRole("button", { name: "Void game" })).toHaveCount(0);
});

test("a live table is followed through an outage, and cancelled", async ({ operator, server }) => {
  const table = await rankedTable(server, [MARKUP, "Eve", "Fay"]);
  const stage = operator.main.getByRole("region", { name: "Table" });
  await operator.open(`games?text=http://example.test/%23/table/${table.id}`);
  await expect(stage).toContainText(MARKUP);
  await setOffline(operator, true);
  await table.move({ type: "bid", points: 3 });
  await expect(stage).toContainText("Reconnecting");
  await setOffline(operator, false);
  await expect(stage).toContainText("Landlord");
  await operator.act("Cancel game");
  await expect(stage.getByRole("slider")).toBeVisible();
  expect(await table.seats[0].api("GET", "me")).toMatchObject({ chips: 1000, chips_in_play: 0 });
});

test("a table that ends while it is watched turns into its replay", async ({ operator, server }) => {
  const player = await server.guest("Gus");
  const { id } = await player.api("POST", "sessions", { game: "san_gong" });
  await operator.open(`games/${id}`);
  await act(player, id, { type: "bet", amount: 50 });
  await expect(operator.row("Gus").locator(".net")).toBeVisible();
  await act(player, id, { type: "leave" });
  await expect(operator.main.getByRole("slider")).toBeVisible();
});

test("a board is read by period and date, and leads to a replay", async ({ operator, server }) => {
  await solveMemory(await server.guest("Sharp"));
  await operator.open("boards?board=memory_4x4");
  await operator.fill({ Period: "Daily" }, operator.main);
  await operator.fill({ "Any day": "2020-01-01" }, operator.main);
  await operator.press("Search");
  await expect(operator.main).toContainText("Players on this board: 0");
  await operator.page.goBack();
  await operator.follow("Replay", operator.row("Sharp"));
  await expect(operator.main.locator(".tile")).toHaveCount(16);
});

test("a tournament and a season can be created for every game", async ({ operator, server }) => {
  const { items } = await asOwner(server, "GET", "games");
  for (const [index, { game }] of items.entries()) {
    for (const kind of ["tournament", "season"]) {
      const name = unique(kind);
      await operator.open("tournaments");
      await operator.press("Create");
      await operator.fill({ Name: name });
      await operator.dialog.getByLabel("Kind").selectOption(kind);
      await operator.dialog.getByLabel("Game", { exact: true }).selectOption({ index });
      await operator.press("Create", operator.dialog);
      await expect(operator.main.getByRole("heading", { name })).toBeVisible();
      const [made] = (await asOwner(server, "GET", "tournaments")).items;
      expect([made.name, made.game, made.games]).toEqual([name, game, kind === "season" ? undefined : 3]);
    }
  }
});

test("a tournament is set up, reviewed and cancelled", async ({ operator, server }) => {
  const { main, dialog, page } = operator;
  await operator.open("tournaments");
  await operator.press("Create");
  await operator.press("Add a prize", dialog);
  await operator.fill({
    Name: "Cup",
    Game: "Memory",
    "4×3": true,
    "Entry fee": "２０",
    "To rank": "3",
    "Chips each": "1,000",
  });
  await operator.press("Create", dialog);
  await expect(main).toContainText("Ranks 1–3: 1,000 each");
  await expect(main).toContainText("Memory · 4×3");
  const id = page.url().split("/").at(-1);
  await scoreIn({ id }, await server.guest("Suspect"));

  await operator.act("Hold payment");
  await operator.follow("Games", operator.row("Suspect"));
  await expect(operator.rows).toContainText([/moves.*Replay/]);
  await operator.act("Disqualify", { Reason: "a script" });
  await operator.follow("Standings");
  await expect(main).toContainText("Nobody has a result yet");
  await operator.act("Release payment");
  await operator.act("Cancel tournament");
  expect(await asOwner(server, "GET", `tournaments/${id}`)).toMatchObject({
    status: "cancelled",
    held: false,
    entry_fee: 20,
  });
});

test("a game that only the server has can still be managed, under its id", async ({ operator, server }) => {
  const { id } = await solveMemory(await server.guest("Early"));
  const { page, main } = operator;
  await page.route("**/js/games/index.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "" }),
  );
  await page.reload();
  await operator.open(`games/${id}`);
  await expect(main).toContainText(/^memory.*This page cannot show this game/);
  await operator.act("Void game");
  await expect(main).toContainText("void, with no shortfall");

  await operator.open("tournaments");
  await operator.act("Create", { Name: "New game", Game: "memory", Options: '{"rows": 2, "cols": 3}' });
  expect((await asOwner(server, "GET", "tournaments")).items[0].memory).toEqual({ rows: 2, cols: 3 });
});
