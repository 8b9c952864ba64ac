/** Today's tally. The chips come from the daily board, and this browser counts the rounds that it saw. */

/** @import { Leaderboard, SanGongSettledHand as SanGongHand } from "#api" */
import { call } from "../../api/auth.js";
import { t } from "../../i18n.js";
import { load, save } from "../../storage.js";
import { net, stat } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";

/** @typedef {{owner: string, wins: number, losses: number, lastRound: string}} Counts */

export class Tally {
  element = h("dl", { class: "stats tally", "aria-label": t("sg.today") });
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
  }

  /** @param {{id: string, outcome: SanGongHand["outcome"]}} [round] one to count */
  async update(round) {
    const query = { period: "daily", limit: 1 };
    /** @type {Leaderboard} */
    const board = await call("GET", "leaderboards/san_gong_winnings", { query, signal: this.#signal });
    const owner = `${board.me?.player_id} ${board.starts_at}`;
    const saved = load("tally");
    const counts = saved?.owner === owner ? saved : { owner, wins: 0, losses: 0, lastRound: "" };
    // Another tab may have counted this round.
    if (round && round.id !== counts.lastRound) {
      counts.wins += Number(round.outcome === "win");
      counts.losses += Number(round.outcome === "loss");
      save("tally", { ...counts, lastRound: round.id });
    }
    fill(this.element, [
      stat(t("sg.today"), net(board.me?.value ?? 0)),
      stat(t("sg.wins"), counts.wins),
      stat(t("sg.losses"), counts.losses),
    ]);
  }
}
