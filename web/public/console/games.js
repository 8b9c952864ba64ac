/** What the games' own modules say about them. One that only the server has shows under its id. */

/** @import { GameList } from "#api" */
/** @import { Board } from "../js/table/game.js" */
import { number } from "../js/i18n.js";
import { GAMES, gameName, gameOf } from "../js/screens/known-games.js";
import { t } from "./phrases.js";

export { gameName, gameOf };

/**
 * @param {GameList} catalogue
 * @returns {[id: string, name: string][]}
 */
export const gameOptions = ({ items }) => items.map(({ game }) => [game, gameName(game)]);

/**
 * @param {string} id
 * @returns {Board}
 */
export function boardOf(id) {
  const title = id === "chips" ? t("board.chips") : id;
  return GAMES.map((game) => game.boards()[id]).find(Boolean) ?? { title, value: number };
}
