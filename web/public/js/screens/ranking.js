/** Players in order of rank, as a leaderboard and a tournament both show them. */

/** @import { Leaderboard, LeaderboardEntry } from "#api" */
/** @import { Measure, Result } from "../table/game.js" */
/** @import { Child } from "../ui/dom.js" */
import { longRead } from "../api/long-reads.js";
import { number } from "../i18n.js";
import { place } from "../place.js";
import { ROUTES } from "../routes.js";
import { t } from "../social/phrases.js";
import { button, link, SMALL } from "../ui/controls.js";
import { classes, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { explain } from "../ui/notices.js";
import { pagedList } from "../ui/paged-list.js";
import { avatar, nameTag } from "../ui/people.js";
import { sheet } from "../ui/sheet.js";

/**
 * @typedef {object} Ranking
 * @property {string} path
 * @property {string} [period]
 * @property {Measure} measure
 * @property {boolean} aroundMe
 * @property {boolean} amongFriends
 * @property {() => unknown} flip goes from the top to the player's own place, or back
 * @property {(signal: AbortSignal) => Promise<Child>} whyAbsent stands in for the row of a player who has none
 */

/**
 * @param {boolean} checked
 * @param {(amongFriends: boolean) => unknown} choose
 */
export function friendsOnly(checked, choose) {
  const box = h("input", { type: "checkbox", checked });
  box.addEventListener("change", () => choose(box.checked));
  return h("div", "choices", h("label", {}, box, t("friends.only")));
}

export class RankingPanel {
  element = h("div", "stack");
  #loading = new AbortController();
  /** @type {Ranking | undefined} */
  #shown;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.#loading.abort());
  }

  /** @param {Ranking} ranking */
  async show(ranking) {
    this.#loading.abort();
    const { signal } = (this.#loading = new AbortController());
    this.#shown = ranking;
    fill(this.element, h("div", "spinner"));
    const content = await rows(ranking, signal).catch(
      (error) =>
        !signal.aborted && [
          h("p", { class: "empty", role: "alert" }, explain(error)),
          button(t("retry"), () => this.show(ranking)),
        ],
    );
    if (!signal.aborted) fill(this.element, content);
  }

  /**
   * Shows the player's new choice, from its first page.
   * @param {Ranking} ranking
   */
  async choose(ranking) {
    place().extent = {};
    await this.show(ranking);
    if (ranking.aroundMe) this.element.querySelector(".rows .mine")?.scrollIntoView({ block: "center" });
  }

  /** Reads the open pages again. Unless they have changed it touches nothing, so the focus stays. */
  async refresh() {
    const { signal } = this.#loading;
    if (!this.#shown) return;
    const fresh = await rows(this.#shown, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (!fresh || signal.aborted) return;
    if (fresh.some((part, index) => !part.isEqualNode(this.element.children[index])))
      fill(this.element, fresh);
  }
}

/**
 * @param {Ranking} ranking
 * @param {AbortSignal} signal
 */
async function rows({ path, period, measure, aroundMe, amongFriends, flip, whyAbsent }, signal) {
  const among = amongFriends ? "friends" : undefined;
  /** @type {(query: {cursor?: string, around?: string}) => Promise<Leaderboard>} */
  const read = (query) => longRead(path, { period, among, ...query }, signal);
  const first = await read({ around: aroundMe ? "me" : undefined });
  const row = (/** @type {LeaderboardEntry} */ entry) => entryRow(measure, entry, first.me);
  const jump = button(t(aroundMe ? "boards.top" : "boards.around_me"), flip, SMALL);
  const own = first.me ? [row(first.me), jump] : await whyAbsent(signal);
  const isAlone = amongFriends && first.items.every(({ player_id }) => player_id === first.me?.player_id);
  return [
    await pagedList(first, (cursor) => read({ cursor }), row, place().extent),
    ...(isAlone ? [h("div", "more", link(t("friends.find"), ROUTES.friends))] : []),
    h("section", { class: "own-rank", "aria-label": t("boards.me") }, own),
  ];
}

/**
 * @param {Measure} measure
 * @param {HTMLElement} label
 * @param {Result} result
 */
function labelled(measure, label, result) {
  if ("value" in measure) return [label, h("b", "value", measure.value(result.value))];
  const parts = measure.columns(result).map((part) => h("span", {}, part));
  return h("div", "caption", label, h("small", "parts muted", parts));
}

/**
 * @param {Measure} measure
 * @param {LeaderboardEntry} entry
 * @param {LeaderboardEntry | undefined} me
 */
function entryRow(measure, entry, me) {
  const look = { class: classes("row", entry.player_id === me?.player_id && "mine") };
  const content = [
    h("b", { class: "rank", "data-rank": entry.rank }, number(entry.rank)),
    avatar(entry.player_id, entry.avatar),
    labelled(measure, nameTag(entry.name), entry),
  ];
  const { games_url, session_id } = entry;
  if (games_url) return button(content, (signal) => showGames(measure, entry, games_url, signal), look);
  return h(
    "a",
    { ...look, href: session_id ? ROUTES.replay(session_id) : ROUTES.player(entry.player_id) },
    content,
  );
}

/**
 * The games behind a standing, each a link to its replay.
 * @param {Measure} measure
 * @param {LeaderboardEntry} entry
 * @param {string} url
 * @param {AbortSignal} signal
 */
async function showGames(measure, { player_id, name }, url, signal) {
  const path = url.replace(/^\/v1\//, "");
  const fetchPage = (/** @type {string | undefined} */ cursor) => longRead(path, { cursor }, signal);
  /** @param {Result & {session_id: string}} played */
  const row = (played) =>
    h(
      "a",
      { class: "row", href: ROUTES.replay(played.session_id) },
      labelled(measure, h("span", "name", t("replay")), played),
      icon("next"),
    );
  const list = await pagedList(await fetchPage(undefined), fetchPage, row, {});
  const profile = h(
    "a",
    { class: "profile-link", href: ROUTES.player(player_id) },
    nameTag(name),
    icon("next"),
  );
  // On a slow network, several rows may have been tapped.
  if (!document.querySelector("dialog[open]")) sheet(t("history.games"), profile, list);
}
