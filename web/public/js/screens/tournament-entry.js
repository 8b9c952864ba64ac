/** Where the player stands with a tournament, and the one thing to do next. */

/** @import { Player, Tournament } from "#api" */
/** @import { Allowance } from "../table/allowance.js" */
/** @import { Child } from "../ui/dom.js" */
import { post } from "../api/auth.js";
import { dateTime, named, number, t } from "../i18n.js";
import { ROUTES } from "../routes.js";
import { playNext } from "../table/tournament-game.js";
import { link, notedButton, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { formButton } from "../ui/form-button.js";
import { nameTag } from "../ui/people.js";
import { gameOf } from "./known-games.js";
import { offBoardsNotice } from "./policy.js";
import { isSeason } from "./tournament-facts.js";

/** @param {string | undefined} text */
const line = (text) => text && h("p", {}, text);

/**
 * @param {Tournament} tournament
 * @param {Player} me
 */
function enterButton({ id, name, entry_fee }, me) {
  const amounts = { amount: number(entry_fee), balance: number(me.chips) };
  const label = t(entry_fee > 0 ? "tournament.enter_for" : "tournament.enter_free", amounts);
  const terms = () => [
    h("b", {}, nameTag(name)),
    line(t(entry_fee > 0 ? "tournament.fee_warning" : "tournament.no_fee", amounts)),
  ];
  /** @type {import("../ui/form.js").Form["submit"]} */
  const submit = (_, signal) => post(`tournaments/${id}/entries`, {}, signal);
  return formButton(terms, { label, submit }, PRIMARY);
}

/** @param {Tournament} tournament one that the player has entered, and that has not ended */
function nextGame({ id, status, starts_at, games = 0, entry }) {
  const left = entry?.games_left ?? 0;
  if (status === "upcoming") return line(t("tournament.entered", { time: dateTime(starts_at) }));
  if (left === 0) return line(t("tournament.all_played"));
  const note = t("tournament.game", { number: games - left + 1, games });
  return notedButton(t("play.now"), note, (signal) => playNext(id, signal), PRIMARY);
}

/** @param {Tournament} tournament one whose window has ended */
function outcome({ status, entry, entry_fee }) {
  const { rank, prize } = entry ?? {};
  const isRefunded = status === "cancelled" && entry && entry_fee > 0;
  return [
    line(named("tournament.ended", status, "")),
    isRefunded && line(t("tournament.refunded", { amount: number(entry_fee) })),
    rank !== undefined && line(t("tournament.final_rank", { rank: number(rank) })),
    prize ? h("p", "prize", t("tournament.prize_won", { amount: number(prize) })) : undefined,
  ];
}

/**
 * @param {Tournament} tournament
 * @param {Player} me
 * @param {Allowance} allowance
 * @returns {Child}
 */
export function entryPanel(tournament, me, allowance) {
  const { status, entry } = tournament;
  const isOpen = status === "upcoming" || status === "running";
  if (entry?.disqualified) return [line(t("tournament.disqualified")), !isOpen && outcome(tournament)];
  if (entry?.session_id && (isOpen || status === "closing")) {
    return link(t("tournament.resume"), ROUTES.table(entry.session_id), PRIMARY);
  }
  if (!isOpen) return outcome(tournament);
  if (!gameOf(tournament.game)) return [line(t("unknown_game")), line(t("unknown_game.table"))];
  if (!allowance.limits.on_boards) return offBoardsNotice(allowance);
  if (isSeason(tournament)) {
    return [
      line(t("season.no_entry")),
      status === "running" && link(t("season.play"), ROUTES.lobby, PRIMARY),
    ];
  }
  return entry ? nextGame(tournament) : enterButton(tournament, me);
}
