/** The games' folders, found on disk so that a new one needs no edit here. */

import { readdirSync } from "node:fs";

const root = new URL("../public/js/games/", import.meta.url);
const folders = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());

/** @type {{folder: string, phrases: Record<"en" | "zh", Record<string, string>>}[]} */
export const games = await Promise.all(
  folders.map(async ({ name }) => {
    const { words } = await import(new URL(`${name}/phrases.js`, root).href);
    return { folder: name, phrases: words.phrases };
  }),
);
