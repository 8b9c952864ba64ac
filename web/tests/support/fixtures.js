import { test as base, expect } from "@playwright/test";
import { games } from "../../lint/games.js";
import { phrases as social } from "../../public/js/social/phrases.js";
import { Api } from "./api.js";
import { Player } from "./player.js";
import { newInstance, siteOf } from "./servers.js";

export const SMALL_PHONE = { width: 320, height: 568 };

/** The shared phrases, the social ones and every game's, in one language. */
const wordsIn = (language) =>
  Object.assign({}, social[language], ...games.map(({ phrases }) => phrases[language]));

/** Runs in the page: pauses for show take a tenth of their time. Request timeouts keep theirs. */
function hurry() {
  const patiently = setTimeout;
  window.setTimeout = (work, ms) => patiently(work, ms < 2000 ? ms / 10 : ms);
}

/** Runs in the page. */
function recordToasts() {
  window.toasts = [];
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    window.toasts.push(...added.filter((node) => node.matches?.(".toast")).map((node) => node.textContent));
  }).observe(document, { subtree: true, childList: true });
}

export const test = base.extend({
  /** Opens another browser. A script error, a breach of the policy or a request to elsewhere fails the test. */
  newPlayer: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async ({ hurried = true, signedIn = true, server = new Api(), ...options } = {}) => {
      const baseURL = siteOf(server.origin);
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      if (hurried) await context.addInitScript(hurry);
      await context.addInitScript(recordToasts);
      context.on("weberror", (fault) => faults.push(fault.error().stack));
      context.on(
        "console",
        (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()),
      );
      context.on("request", (request) => request.url().startsWith(baseURL) || faults.push(request.url()));
      const words = wordsIn(options.locale?.startsWith("zh") ? "zh" : "en");
      const player = new Player(await context.newPage(), words, server);
      if (signedIn) await player.lobby();
      return player;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
  player: async ({ newPlayer }, use) => use(await newPlayer()),
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  newInstance: ({}, use) => newInstance(use),
  /** Opens a browser on a server of its own, for a test that sets a policy or creates a tournament. */
  playerUnder: ({ newInstance, newPlayer }, use) =>
    use(async (policy, options) => {
      const server = await newInstance();
      await server.setPolicy(policy);
      return newPlayer({ server, ...options });
    }),
});
