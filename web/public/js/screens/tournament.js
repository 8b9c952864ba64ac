/** One tournament or season, with its live standings. */

/** @import { Tournament } from "#api" */
/** @import { Ranking } from "./ranking.js" */
/** @import { Rows } from "../routes.js" */
import { call } from "../api/auth.js";
import { isRefusal } from "../api/http.js";
import { keepFresh } from "../fresh.js";
import { t } from "../i18n.js";
import { relabel } from "../place.js";
import { ROUTES } from "../routes.js";
import { readAllowance } from "../table/allowance.js";
import { msUntil } from "../time.js";
import { link } from "../ui/controls.js";
import { h, paint } from "../ui/dom.js";
import { page } from "./page.js";
import { friendsOnly, RankingPanel } from "./ranking.js";
import { entryPanel } from "./tournament-entry.js";
import { isPast, measureOf, prizeList, scoringRules, summary } from "./tournament-facts.js";

const REFRESH_MS = { soonest: 3000, live: 15_000, past: 600_000 };

/**
 * Sooner than usual when the window is about to open or close, and while prizes are being paid.
 * @param {Tournament} tournament
 */
function dueInMs(tournament) {
  const { status, starts_at, ends_at } = tournament;
  if (isPast(tournament)) return REFRESH_MS.past;
  if (status === "held") return REFRESH_MS.live;
  const untilChange = msUntil(status === "upcoming" ? starts_at : ends_at);
  return Math.max(REFRESH_MS.soonest, Math.min(REFRESH_MS.live, untilChange));
}

const allTournaments = () => link(t("tournaments.all"), ROUTES.tournaments);

/**
 * @param {AbortSignal} signal
 * @param {string} id
 * @param {Required<Rows>} rows
 */
export async function tournamentScreen(signal, id, rows) {
  const path = `tournaments/${encodeURIComponent(id)}`;
  const about = h("section", "stack");
  const entry = h("section", { class: "stack entry", "aria-label": t("tournament.my_entry") });
  const rules = h("div", "stack");
  const standings = new RankingPanel(signal);

  /** @returns {Promise<Tournament>} */
  async function draw() {
    const [now, me, allowance] = await Promise.all([
      call("GET", path, { signal }),
      call("GET", "me", { signal }),
      readAllowance(signal),
    ]);
    paint(about, [now.status, now.next_id], () => summary(now));
    paint(entry, [now, me.chips, allowance], () => entryPanel(now, me, allowance));
    paint(rules, [now.held], () => scoringRules(now).map((rule) => h("p", {}, rule)));
    return now;
  }

  /** @type {Tournament} */
  let tournament;
  try {
    tournament = await draw();
  } catch (error) {
    if (!isRefusal(error, "not_found", "invalid_request")) throw error;
    const why = h("p", { class: "empty", role: "alert" }, t("tournament.unknown"));
    return page("tournaments", why, allTournaments());
  }

  /** @param {Rows} change */
  function choose(change) {
    rows = { ...rows, aroundMe: false, ...change };
    relabel(ROUTES.tournament(id, rows.aroundMe, rows.amongFriends));
    return standings.choose(ranking());
  }

  /** @returns {Ranking} */
  function ranking() {
    const flip = () => choose({ aroundMe: !rows.aroundMe });
    const whyAbsent = async () => undefined;
    return { path: `${path}/standings`, measure: measureOf(tournament), ...rows, flip, whyAbsent };
  }

  async function refresh() {
    tournament = await draw();
    await standings.refresh();
  }

  await standings.show(ranking());
  const among = friendsOnly(rows.amongFriends, (amongFriends) => choose({ amongFriends }));
  keepFresh(signal, () => dueInMs(tournament), refresh);
  // The rules matter most before entering. Afterwards the standings need the room.
  const open = !tournament.entry && !isPast(tournament);
  const scoring = h("details", { class: "scoring", open }, h("summary", {}, t("tournament.scoring")), rules);
  return page(
    "tournaments",
    h(
      "div",
      "tournament",
      h("div", "stack", about, entry, prizeList(tournament), scoring),
      h(
        "div",
        { class: "stack", "data-landing": rows.aroundMe },
        h("div", "ranking-filters", h("h2", {}, t("tournament.standings")), among),
        standings.element,
        allTournaments(),
      ),
    ),
  );
}
