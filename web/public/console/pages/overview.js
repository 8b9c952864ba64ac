/** The first page: the daily totals as figures and charts. */

/** @import { DayTotals, Totals } from "#api" */
/** @import { Page } from "../place.js" */
/** @import { Plot } from "../ui/chart.js" */
import { number, signed } from "../../js/i18n.js";
import { h } from "../../js/ui/dom.js";
import { read } from "../api.js";
import { gameName } from "../games.js";
import { named, percent, t, timeText } from "../phrases.js";
import { chart } from "../ui/chart.js";
import { choiceFilter, filters } from "../ui/filters.js";
import { aside, heading } from "../ui/parts.js";

const SPANS = ["7", "30", "90", "365"];
const USUAL_SPAN = "30";
const DAY_MS = 24 * 60 * 60 * 1000;

/** @typedef {"returned_next_day" | "returned_after_week"} Return */

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {string[]} names */
const distinct = (names) => [...new Set(names)].sort();

/**
 * The share of these days' new players who came back, if any have had the chance.
 * @param {DayTotals[]} days
 * @param {Return} when
 */
function retention(days, when) {
  const due = days.filter((day) => day[when] !== undefined);
  const joined = sum(due.map((day) => day.new_players));
  return joined ? sum(due.map((day) => day[when] ?? 0)) / joined : null;
}

/** @param {DayTotals[]} days */
function tiles(days) {
  const [yesterday, today] = days.slice(-2);
  /** @type {(label: string, value: string, note: string) => HTMLElement} */
  const tile = (label, value, note) => h("div", "box", h("dt", {}, label), h("dd", {}, value, aside(note)));
  /** @type {(label: string, count: (day: DayTotals) => number) => HTMLElement} */
  const daily = (label, count) =>
    tile(label, number(count(today)), t("overview.yesterday", { count: number(count(yesterday)) }));
  /** @param {Return} when */
  const returned = (when) => {
    // The last day that has a figure is still being counted.
    const share = retention(days.filter((day) => day[when] !== undefined).slice(0, -1), when);
    return tile(t(`overview.${when}`), share === null ? "–" : percent(share), t("overview.whole_days"));
  };
  return h(
    "dl",
    "tiles",
    daily(t("overview.active_today"), (day) => day.active_players),
    daily(t("overview.new_today"), (day) => day.new_players),
    returned("returned_next_day"),
    returned("returned_after_week"),
    daily(t("overview.games_today"), (day) => sum(day.games.map(({ count }) => count))),
    tile(
      t("overview.supply"),
      number(today.supply),
      t("overview.change", { change: signed(today.supply - yesterday.supply) }),
    ),
  );
}

/**
 * @param {DayTotals[]} days
 * @returns {Plot[]}
 */
function plots(days) {
  /** @type {(label: string, value: (day: DayTotals) => number | null) => Plot["series"][number]} */
  const series = (label, value) => ({ label, values: days.map(value) });
  /** @param {"players" | "retention" | "games" | "made" | "destroyed" | "supply"} name */
  const titled = (name) => ({ title: t(`overview.${name}`), note: t(`overview.${name}_note`) });
  const games = distinct(days.flatMap((day) => day.games.map(({ game }) => game)));
  const causes = distinct(days.flatMap((day) => day.chips.map(({ cause }) => cause)));
  /** @type {(way: "made" | "destroyed") => Plot} A cause has the same colour in both charts. */
  const flows = (way) => {
    const all = causes.map((cause, colour) => {
      const label = named("reason", cause, gameName(cause));
      return {
        colour,
        ...series(label, (day) => day.chips.find((flow) => flow.cause === cause)?.[way] ?? 0),
      };
    });
    return {
      ...titled(way),
      type: "bar",
      unit: t("chips"),
      series: all.filter(({ values }) => values.some(Boolean)),
    };
  };
  /** @param {Return} when */
  const returns = (when) => series(t(`overview.${when}`), (day) => retention([day], when));
  /** @param {string} id */
  const played = (id) => series(gameName(id), (day) => day.games.find(({ game }) => game === id)?.count ?? 0);
  const players = [
    series(t("overview.active"), (day) => day.active_players),
    series(t("overview.new"), (day) => day.new_players),
  ];
  const returners = [returns("returned_next_day"), returns("returned_after_week")];
  return [
    { ...titled("players"), type: "line", unit: t("unit.players"), series: players },
    { ...titled("retention"), type: "line", unit: t("unit.share"), isShare: true, series: returners },
    { ...titled("games"), type: "bar", unit: t("unit.games"), series: games.map(played) },
    flows("made"),
    flows("destroyed"),
    {
      ...titled("supply"),
      type: "line",
      unit: t("chips"),
      series: [series(t("overview.supply"), (day) => day.supply)],
    },
  ];
}

/** @type {Page} */
export async function overviewPage(place) {
  const { query, signal } = place;
  const span = SPANS.find((days) => days === query.days) ?? USUAL_SPAN;
  /** @type {Totals} */
  const { days, timezone, counted_until } = await read("totals", { query: { days: span }, signal });
  const dates = days.map(({ date }) => date);
  // The browser's clock may be wrong, so this goes by the server's date. A day allows for any zone.
  const isBehind = Date.parse(counted_until) < Date.parse(dates[dates.length - 1]) - DAY_MS;
  /** @type {[string, string][]} */
  const spans = SPANS.map((days) => [days, t("overview.days", { days })]);
  return [
    heading(t("section.overview"), filters(place, choiceFilter("days", t("overview.span"), spans, span))),
    isBehind && h("p", "note", t("overview.behind", { time: timeText(counted_until) })),
    tiles(days),
    h(
      "div",
      "charts",
      plots(days).map((plot) => chart(dates, plot)),
    ),
    aside(t("overview.zone", { zone: timezone, time: timeText(counted_until) })),
  ];
}
