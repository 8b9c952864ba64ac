import { expect } from "@playwright/test";
import { Api } from "../support/api.js";
import { asOwner, MARKUP, RIGHT_TO_LEFT, test } from "./operator.js";
import { addHistory, finishedTable } from "./seed.js";

test("the charts draw the server's daily totals", async ({ newOperator }) => {
  await addHistory();
  const server = new Api();
  const operator = await newOperator({ server });
  await operator.open("overview?days=7");
  await expect(operator.main.getByRole("img")).toHaveCount(6);
  await operator.page.waitForFunction(() => Object.keys(window.Chart.instances).length === 6);
  const { days } = await asOwner(server, "GET", "totals?days=7");
  const drawn = (name) =>
    operator.main.getByRole("img", { name, exact: true }).evaluate((canvas) => {
      const { datasets } = window.Chart.getChart(canvas).data;
      return Object.fromEntries(datasets.map(({ label, data }) => [label, data[0]]));
    });
  const [day] = days;
  expect(await drawn("Daily players")).toEqual({ Active: day.active_players, New: day.new_players });
  expect(await drawn("Retention")).toEqual({
    "Next-day retention": day.returned_next_day / day.new_players,
    "Week retention": null,
  });
  expect(await drawn("Games by kind")).toMatchObject({
    Memory: day.games.find(({ game }) => game === "memory").count,
  });
  expect(await drawn("Chips destroyed")).toMatchObject({
    "Table fee": day.chips.find(({ cause }) => cause === "fee").destroyed,
  });
  await operator.main.getByText("Figures", { exact: true }).last().click();
  await expect(operator.row(day.date)).toContainText(day.supply.toLocaleString("en"));

  await operator.open("keys");
  await expect.poll(() => operator.page.evaluate(() => Object.keys(window.Chart.instances))).toEqual([]);
});

test("every page fits 320 px in Chinese, with no phrase left unfilled", async ({ newOperator, server }) => {
  const { id, winner, loser } = await finishedTable(server, ["W".repeat(32), RIGHT_TO_LEFT, "小明"]);
  await loser.api("POST", "reports", {
    player_id: winner.id,
    session_id: id,
    category: "collusion",
    comment: MARKUP.repeat(9),
  });
  const cup = await server.tournament();
  const operator = await newOperator({ locale: "zh-CN", viewport: { width: 320, height: 568 } });
  const tabs = ["games", "ledger", "opponents", "reports", "record"].map(
    (tab) => `players/${winner.id}/${tab}`,
  );
  const sections = await operator.page
    .locator(".sidebar nav a")
    .evaluateAll((links) => links.map(({ hash }) => hash.slice(2)));
  for (const route of [...sections, ...tabs, `games/${id}`, `tournaments/${cup.id}`, "policy/changes"]) {
    await operator.open(route);
    await expect(operator.main.getByRole("heading", { level: 1 }), route).toBeVisible();
    await expect(operator.main, route).not.toContainText(/undefined|NaN|\{\w+\}|\[object/);
    expect(await operator.page.evaluate(() => document.documentElement.scrollWidth), route).toBe(320);
  }
  await operator.press("English", operator.page);
  await expect(operator.page).toHaveTitle("Policy · Cardroom console");
});
