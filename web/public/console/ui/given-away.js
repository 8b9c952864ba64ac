/** How much a reported player gives away, beside the others at the same tables. */

/** @import { AdminSession, AdminSessionPage, Report, Seat, Session } from "#api" */
/** @import { Child } from "../../js/ui/dom.js" */
import { percent } from "../../js/review/parts.js";
import { GAMES } from "../../js/screens/known-games.js";
import { button } from "../../js/ui/controls.js";
import { classes, fill, h } from "../../js/ui/dom.js";
import { seatName } from "../../js/ui/people.js";
import { read } from "../api.js";
import { explanation } from "../errors.js";
import { gameName, gameOf } from "../games.js";
import { t } from "../phrases.js";
import { aside, quoted } from "./parts.js";

const LATEST_GAMES = 10;

/** @typedef {{label: Child, permille: number, isReported: boolean}} Bar */

/** @type {Promise<unknown>} A key has one heavy read at a time. */
let queue = Promise.resolve();

/**
 * @param {string} path
 * @param {Parameters<typeof read>[1]} options
 */
function readInTurn(path, options) {
  const answer = queue.then(() => read(path, options));
  queue = answer.catch(() => {});
  return answer;
}

/**
 * What each seat gave away. Empty unless the game has such a review.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @returns {Promise<{seat: Seat | undefined, permille: number}[]>}
 */
async function readCosts(session, signal) {
  const { covers, givenAway } = gameOf(session.game)?.review ?? {};
  if (!givenAway || !covers?.(session)) return [];
  const costs = givenAway(await readInTurn(`sessions/${session.id}/review`, { signal }));
  return costs.map(({ seat, permille }) => ({
    seat: session.seats.find((at) => at.seat === seat),
    permille,
  }));
}

/**
 * @param {string} title
 * @param {Bar[]} bars
 */
function chart(title, bars) {
  const longest = Math.max(1000, ...bars.map(({ permille }) => permille));
  const rows = bars.map(({ label, permille, isReported }) =>
    h(
      "li",
      { class: classes(isReported && "reported"), "--share": permille / longest },
      h("span", "name", label),
      h("span", {}, percent(permille)),
    ),
  );
  return [aside(title), h("ul", { "aria-label": title }, rows)];
}

/**
 * @param {Report} report
 * @param {AbortSignal} signal
 */
async function reportedGame({ session_id, player_id }, signal) {
  /** @type {AdminSession} */
  const { session } = await readInTurn(`sessions/${session_id}`, { signal });
  const bars = (await readCosts(session, signal)).map(({ seat, permille }) => ({
    label: quoted(seatName(seat)),
    permille,
    isReported: Boolean(player_id) && seat?.player_id === player_id,
  }));
  return bars.length > 0 && chart(t("given_away.this_game"), bars);
}

/** @param {{permille: number}[]} costs */
const mean = (costs) => costs.reduce((total, { permille }) => total + permille, 0) / costs.length;

/**
 * @param {string} game
 * @param {string} playerId
 * @param {AbortSignal} signal
 * @param {(text: string) => void} tell hears how far it has come
 */
async function latestGames(game, playerId, signal, tell) {
  const query = { game, status: "finished", limit: LATEST_GAMES };
  /** @type {AdminSessionPage} */
  const { items } = await readInTurn(`players/${playerId}/sessions`, { query, signal });
  const costs = [];
  for (const [index, { session }] of items.entries()) {
    tell(t("given_away.progress", { number: index + 1, count: items.length }));
    costs.push(...(await readCosts(session, signal)));
  }
  const own = costs.filter(({ seat }) => seat?.player_id === playerId);
  const others = costs.filter((cost) => !own.includes(cost));
  if (own.length === 0) return aside(t("given_away.no_games", { game: gameName(game) }));
  return chart(t("given_away.mean", { count: own.length }), [
    { label: t("given_away.player"), permille: mean(own), isReported: true },
    { label: t("given_away.others"), permille: mean(others), isReported: false },
  ]);
}

/**
 * A place for figures that take a while, which offers another try if they fail.
 * @param {AbortSignal} signal
 * @param {(tell: (text: string) => void) => Promise<Child>} work
 */
function slot(signal, work) {
  const element = h("div", "given-away");
  const tell = (/** @type {string} */ text) => fill(element, aside(text));
  async function load() {
    tell(t("given_away.working"));
    /** @param {unknown} error */
    const failed = (error) => !signal.aborted && [explanation(error), button(t("retry"), load)];
    fill(element, await work(tell).catch(failed));
  }
  return { element, load };
}

/**
 * A review takes the server up to a second, so a report's game is read only once its row is in sight.
 * @param {Report} report
 * @param {AbortSignal} signal
 */
function whenSeen(report, signal) {
  const { element, load } = slot(signal, () => reportedGame(report, signal));
  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    watcher.disconnect();
    load();
  });
  element.classList.add("unasked");
  watcher.observe(element);
  signal.addEventListener("abort", () => watcher.disconnect());
  return element;
}

/**
 * @param {string} game
 * @param {string} playerId
 * @param {AbortSignal} signal
 */
function onRequest(game, playerId, signal) {
  const { element, load } = slot(signal, (tell) => latestGames(game, playerId, signal, tell));
  element.ariaLive = "polite";
  fill(element, button(t("given_away.latest", { game: gameName(game) }), load));
  return element;
}

/**
 * @param {Report} report
 * @param {AbortSignal} signal
 */
export function givenAway(report, signal) {
  const { session_id, player_id } = report;
  const judged = GAMES.filter(({ review }) => review?.givenAway);
  return [
    session_id && whenSeen(report, signal),
    player_id && judged.map(({ id }) => onRequest(id, player_id, signal)),
  ];
}
