import { expect } from "@playwright/test";
import { test } from "./support/webkit.js";

test("WebKit plays Dou Dizhu, and checks the deal", async ({ webkit }) => {
  await webkit.click("[data-game=dou_dizhu] .primary");
  await webkit.shows(".controls [aria-keyshortcuts]");
  await webkit.click(".hand button:last-child");
  await webkit.shows(".hand [aria-pressed=true]");
  await webkit.click(".autoplay button");
  await webkit.click("dialog .primary");
  await webkit.shows(".result");
  const { chips } = await webkit.session();
  expect(await webkit.texts(".balance")).toEqual([chips.toLocaleString("en")]);

  await webkit.click(".result [href*=review]");
  await webkit.shows(".chances");
  await webkit.click(".review-tools > .icon-button");
  await webkit.click(".transport > .button:last-child");
  await expect.poll(() => webkit.texts(".finding.gain")).toHaveLength(3);
});

test("WebKit plays San Gong", async ({ webkit }) => {
  await webkit.click("[data-game=san_gong] .primary");
  await webkit.click(".chip[value='50']");
  await webkit.click(".betting .primary");
  await webkit.shows("[data-stage=settled] .winner");
  const [{ bet, net }] = (await webkit.session()).san_gong.last_round.hands;
  expect(bet).toBe(50);
  await expect.poll(() => webkit.texts(".tally .net")).toEqual([net > 0 ? `+${net}` : `${net}`]);
});

test("WebKit plays Memory", async ({ webkit }) => {
  await webkit.click("[data-game=memory] label:first-child input");
  await webkit.click("[data-game=memory] .primary");
  let moves = 0;
  const flip = async (index) => {
    await webkit.click(`.tile:nth-child(${index + 1})`);
    await expect.poll(async () => (await webkit.texts(".memory > .stats dd"))[0]).toBe(`${++moves}`);
  };
  for (let index = 0; index < 12; index++) await flip(index);
  const pictures = await webkit.texts(".tile");
  const { cards } = (await webkit.session()).memory;
  const left = [...cards.keys()].filter((index) => cards[index].state !== "matched");
  for (const first of left.filter((index) => pictures.indexOf(pictures[index]) === index)) {
    await flip(first);
    await flip(pictures.lastIndexOf(pictures[first]));
  }
  await webkit.shows(".result");
  expect(await webkit.session()).toMatchObject({ status: "finished", memory: { moves } });
});
