/** ESLint's settings that keep each game in its folder, and imports running one way. */

import { importX } from "eslint-plugin-import-x";
import { games } from "./games.js";

const JS = "public/js";
const CONSOLE = "public/console";
const LIST = `${JS}/games/index.js`;
const SCREENS = [`${JS}/screens`, `${JS}/main.js`];
const SHARED = [`${JS}/!(main).js`, `${JS}/!(games|screens)/**`];

const zones = [
  {
    target: SHARED,
    from: [`${JS}/games`, ...SCREENS],
    message: "Shared code takes its game as an argument.",
  },
  {
    target: [...SCREENS, CONSOLE],
    from: `${JS}/games`,
    except: ["index.js"],
    message: "Screens reach games through the list.",
  },
  { target: JS, from: CONSOLE, message: "The player's client loads nothing of the console." },
  { target: `${JS}/games`, from: SCREENS, message: "A game imports no screen." },
  ...games.map(({ folder }) => ({
    target: `${JS}/games/${folder}`,
    from: `${JS}/games`,
    except: [folder],
    message: "A game imports neither another game nor the list.",
  })),
];

/** Searches the whole text, since ESLint's own rules see either code or comments. */
const noGameNames = {
  meta: { schema: false },
  create: ({ options, sourceCode, report }) => ({
    Program() {
      for (const { folder, phrases } of options) {
        const names = [folder.replaceAll("-", "[-_ ]?"), phrases.en["game.name"], phrases.zh["game.name"]];
        for (const { 0: name, index } of sourceCode.text.matchAll(new RegExp(names.join("|"), "gi"))) {
          report({
            loc: sourceCode.getLocFromIndex(index),
            message: `“${name}” belongs in games/${folder}.`,
          });
        }
      }
    },
  }),
};

/** Lets that rule read HTML and CSS, by making a comment of each line. */
const asComments = {
  preprocess: (text) => [text.replace(/^/gm, "//")],
  postprocess: ([messages]) => messages,
};

/** @param {string} [own] the folder that may be named */
const namesBut = (own) => ({
  "cardroom/no-game-names": ["error", ...games.filter(({ folder }) => folder !== own)],
});

export const gameFolders = [
  { plugins: { "import-x": importX, cardroom: { rules: { "no-game-names": noGameNames } } } },
  { files: ["public/**/*.{html,css,svg}"], processor: asComments },
  { files: ["public/**"], ignores: [LIST], rules: namesBut() },
  ...games.map(({ folder }) => ({ files: [`${JS}/games/${folder}/**`], rules: namesBut(folder) })),
  {
    files: ["public/**/*.js"],
    rules: {
      "import-x/no-cycle": "error",
      "import-x/no-self-import": "error",
      "import-x/no-restricted-paths": ["error", { basePath: `${import.meta.dirname}/..`, zones }],
    },
  },
];
