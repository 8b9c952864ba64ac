/** What a tournament or a season is: its game, its window, its prizes and how it is scored. */

/** @import { Tournament } from "#api" */
/** @import { Measure } from "../table/game.js" */
import { dateTime, named, number, t } from "../i18n.js";
import { ROUTES } from "../routes.js";
import { tag } from "../table/parts.js";
import { listed } from "../table/terms.js";
import { chips, net } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { gameName, gameOf } from "./known-games.js";

/** @param {Tournament} tournament */
export const isSeason = ({ games }) => games === undefined;

/** @param {Tournament} tournament */
export const isPast = ({ status }) => status === "settled" || status === "cancelled";

/** @param {Tournament} tournament */
export const statusTag = ({ status }) =>
  tag(named("tournament.status", status), status === "running" ? "gold" : undefined);

/** @param {Tournament} tournament */
export function gameAndKind(tournament) {
  return listed(gameName(tournament.game), isSeason(tournament) && t("season"));
}

/**
 * @param {Tournament} tournament
 * @returns {Measure}
 */
export function measureOf(tournament) {
  const plain = tournament.lower_is_better ? number : isSeason(tournament) ? net : chips;
  return gameOf(tournament.game)?.tournament.measure ?? { value: plain };
}

/** @param {Tournament} tournament */
function options(tournament) {
  // Winnings count in a season whatever the table's options.
  if (isSeason(tournament) && !tournament.lower_is_better) return undefined;
  const levels = [...new Set(tournament.bots)].map((level) => named("level", level)).join("/");
  return listed(
    gameOf(tournament.game)?.tournament.terms(Object(tournament)[tournament.game]),
    levels && t("terms.bots", { level: levels }),
  );
}

/**
 * @param {string} label
 * @param {import("../ui/dom.js").Child} value
 */
const fact = (label, value) => h("div", {}, h("dt", "muted", label), h("dd", {}, value));

/** @param {Tournament} tournament */
export function summary(tournament) {
  const { name, games, entry_fee, repeat, next_id } = tournament;
  const next = next_id && h("a", { href: ROUTES.tournament(next_id) }, t("tournament.next_one"));
  return [
    h("h2", "title", h("bdi", {}, name)),
    h("p", "muted", statusTag(tournament), " ", listed(gameAndKind(tournament), options(tournament))),
    h("dl", "facts", [
      fact(t("tournament.starts"), dateTime(tournament.starts_at)),
      fact(t("tournament.ends"), dateTime(tournament.ends_at)),
      games !== undefined && [
        fact(t("tournament.games"), games),
        fact(t("reason.entry_fee"), entry_fee > 0 ? chips(entry_fee) : t("tournament.free")),
      ],
      repeat && fact(t("tournament.repeats"), [named("repeat", repeat), next && [" · ", next]]),
    ]),
  ];
}

/** @param {Tournament} tournament */
export function prizeList({ prizes }) {
  const ranges = [...prizes].sort((a, b) => a.from_rank - b.from_rank);
  const rows = ranges.map(({ from_rank: from, to_rank: to, chips: amount }) =>
    fact(t(from === to ? "tournament.rank" : "tournament.ranks", { from, to }), chips(amount)),
  );
  const list = rows.length > 0 ? h("dl", "facts prizes", rows) : h("p", "muted", t("tournament.no_prizes"));
  return [h("h2", {}, t("tournament.prizes")), list];
}

/**
 * @param {Tournament} tournament
 * @returns {string[]}
 */
export function scoringRules(tournament) {
  const { rounds, bankroll, lower_is_better, closes_at, prizes, held } = tournament;
  const ofGame = gameOf(tournament.game)?.words.t("game.scoring");
  const ofKind = isSeason(tournament)
    ? [t("season.rules"), lower_is_better ? ofGame : t("season.winnings")]
    : [
        rounds && bankroll && t("tournament.rounds_rule", { rounds, amount: number(bankroll) }),
        ofGame,
        t("tournament.rules", { time: dateTime(closes_at) }),
      ];
  const ofPrizes = prizes.length > 0 && [t("tournament.ties"), held && t("tournament.review")];
  return [ofKind, ofPrizes].flat().flatMap((rule) => rule || []);
}
