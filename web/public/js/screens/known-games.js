/** The list of games, as screens look into it. A server may have games that it lacks, and the reverse. */

/** @import { Game } from "../table/game.js" */
import { connection } from "../api/http.js";
import * as list from "../games/index.js";
import { h } from "../ui/dom.js";

/** @type {Game[]} */
export const GAMES = Object.values(list);

/** @param {string} id */
export const gameOf = (id) => GAMES.find((game) => game.id === id);

/** @param {string} id */
export const gameName = (id) => gameOf(id)?.words.t("game.name") ?? id;

/**
 * @param {URL} url
 * @returns {Promise<unknown>} resolves even if the network fails, and the sheet then follows when it is back
 */
function addStyleSheet(url) {
  return new Promise((onload) => {
    const onerror = () => {
      link.remove();
      connection.addEventListener("found", () => addStyleSheet(url), { once: true });
      onload(undefined);
    };
    const link = h("link", { rel: "stylesheet", href: url.href, onload, onerror });
    document.head.append(link);
  });
}

export const addStyleSheets = () => Promise.all(GAMES.map((game) => addStyleSheet(game.styleSheet)));
