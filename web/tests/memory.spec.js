import { expect } from "@playwright/test";
import { test } from "./support/fixtures.js";

test("a game ends with its score, a record and a row on the board", async ({ player }) => {
  await player.start("memory");
  const flips = await player.finishMemory();
  const { memory } = await player.session();
  expect(memory.moves).toBe(flips);
  await expect(player.result.getByRole("definition")).toHaveText([`${flips}`, /\d:\d\d/, `${memory.score}`]);
  await expect(player.result).toContainText("New record");

  await player.follow("lobby");
  await player.follow("boards");
  await player.choose("Memory 4×4");
  await player.choose("Today");
  await player.press("boards.around_me");
  await expect(player.page.getByRole("region", { name: "My rank" })).toContainText(`${flips} moves`);
  await player.page.locator(".rows .mine").click();
  await expect(await player.checkDeal()).toContainText("(1 of 1)");
});

test("fast taps count each card once", async ({ player }) => {
  await player.choose("6×6");
  await player.start("memory");
  await expect(player.tiles).toHaveCount(36);
  await player.tiles.evaluateAll((tiles) =>
    [0, 0, 1, 1, 0, 2, 2, 2].forEach((index) => tiles[index].click()),
  );
  await expect(player.tiles.nth(2)).toHaveClass("tile up");
  await player.tiles.nth(2).dblclick();
  await player.flip(3);
  const { memory } = await player.session();
  expect(memory.moves).toBe(4);
});

test("it is played by keyboard, without motion where that is asked for", async ({ newPlayer }) => {
  const player = await newPlayer({ reducedMotion: "reduce" });
  await player.start("memory");
  // The first key only brings the focus to the board.
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Space"]) await player.page.keyboard.press(key);
  await expect(player.tiles.nth(5)).toHaveClass("tile up");
  await expect(player.tiles.nth(5).locator(".flipper")).toHaveCSS("transition-duration", "0s");
});
