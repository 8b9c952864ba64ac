/** The lists of tournaments and seasons. */

/** @import { Tournament } from "#api" */
import { call } from "../api/auth.js";
import { keepFresh } from "../fresh.js";
import { dateTime, number, t } from "../i18n.js";
import { place } from "../place.js";
import { go, ROUTES, rowsIn } from "../routes.js";
import { tag } from "../table/parts.js";
import { segmented } from "../ui/controls.js";
import { h, paint } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { pagedList } from "../ui/paged-list.js";
import { nameTag } from "../ui/people.js";
import { page } from "./page.js";
import { gameAndKind, isPast, statusTag } from "./tournament-facts.js";
import { tournamentScreen } from "./tournament.js";

const REFRESH_MS = 30_000;

/**
 * @param {string} stage
 * @param {AbortSignal} signal
 * @param {string} [cursor]
 * @returns {Promise<import("../ui/paged-list.js").Page<Tournament>>}
 */
export const readTournaments = (stage, signal, cursor) =>
  call("GET", "tournaments", { query: { stage, cursor }, signal });

/** @param {Tournament} tournament */
function stake(tournament) {
  const { entry, entry_fee, prizes } = tournament;
  if (entry?.prize) return tag(t("tournaments.won", { amount: number(entry.prize) }), "gold");
  const best = Math.max(0, ...prizes.map(({ chips }) => chips));
  if (isPast(tournament)) return entry && tag(t("tournaments.entered"));
  return [
    best > 0 && tag(t("tournaments.top_prize", { amount: number(best) })),
    entry
      ? tag(t("tournaments.entered"))
      : entry_fee > 0 && tag(t("tournaments.fee", { amount: number(entry_fee) })),
  ];
}

/** @param {Tournament} tournament */
function when({ status, starts_at, ends_at }) {
  if (status === "upcoming") return t("tournaments.from", { time: dateTime(starts_at) });
  return status === "running" ? t("tournaments.until", { time: dateTime(ends_at) }) : dateTime(ends_at);
}

/** @param {Tournament} tournament */
export function tournamentRow(tournament) {
  const caption = h(
    "div",
    "caption",
    h("b", {}, nameTag(tournament.name)),
    h("small", "parts muted", h("span", {}, gameAndKind(tournament)), h("span", {}, when(tournament))),
    h("div", "tags", statusTag(tournament), stake(tournament)),
  );
  return h("a", { class: "row", href: ROUTES.tournament(tournament.id) }, caption, icon("next"));
}

/**
 * @param {AbortSignal} signal
 * @param {string | undefined} which a stage, or one tournament's id
 * @param {string[]} rows which of that one's standings
 */
export async function tournamentsScreen(signal, which, ...rows) {
  const stage = which || "current";
  if (stage !== "current" && stage !== "past") return tournamentScreen(signal, stage, rowsIn(rows));
  const fetchPage = (/** @type {string | undefined} */ cursor) => readTournaments(stage, signal, cursor);
  const list = h("div");

  async function refresh() {
    const first = await fetchPage(undefined);
    const pages = await pagedList(first, fetchPage, tournamentRow, place().extent);
    paint(list, [first], () => pages);
  }

  await refresh();
  keepFresh(signal, () => REFRESH_MS, refresh);
  /** @type {[string, string][]} */
  const stages = [
    ["current", t("tournaments.current")],
    ["past", t("tournaments.past")],
  ];
  const tabs = segmented(t("tournaments"), stages, stage, (stage) => go(`${ROUTES.tournaments}/${stage}`));
  return page("tournaments", tabs, list);
}
