/** Building a bet out of chips, or asking for more when there are none. */

/** @import { Grant, SanGongView as SanGong, Session } from "#api" */
/** @import { LiveSession } from "../../table/live-session.js" */
import { call } from "../../api/auth.js";
import { exit } from "../../table/exit.js";
import { grantOffers } from "../../table/grants.js";
import { countdown } from "../../table/parts.js";
import { ownSeat } from "../../table/terms.js";
import { button, PRIMARY } from "../../ui/controls.js";
import { fill, h, paint, recoverFocus } from "../../ui/dom.js";
import { complain } from "../../ui/notices.js";
import { cue } from "../../ui/sound.js";
import { t } from "./phrases.js";

/** The tray's chips, in least bets. */
const CHIP_SIZES = [1, 2, 5, 10];

/**
 * What the player can bet from: a tournament's bankroll, the wallet, or at an unranked table no end of chips.
 * @param {Session} session
 */
const fundsOf = (session) => ownSeat(session)?.bankroll ?? (session.ranked ? (session.chips ?? 0) : Infinity);

export class Betting {
  element = h("div", "betting");
  #amount = 0;
  /** The last bet stays on the button to be repeated, but the next chip starts a new one. */
  #repeating = false;
  /** While a bet is on its way, and while cards are being turned, the tray is locked and shows that bet. */
  #busy = { placing: false, showdown: false };
  #live;
  #signal;

  /**
   * @param {LiveSession} live
   * @param {AbortSignal} signal
   */
  constructor(live, signal) {
    this.#live = live;
    this.#signal = signal;
  }

  /** Locks the tray until it is next drawn. */
  pause() {
    this.#setBusy({ showdown: true });
  }

  /** @param {{placing?: boolean, showdown?: boolean}} change */
  #setBusy(change) {
    const { placing, showdown } = Object.assign(this.#busy, change);
    this.element.inert = placing || showdown;
  }

  /**
   * @param {Session} session
   * @param {SanGong} game
   */
  draw(session, game) {
    const { seat = -1, deadline } = session;
    const chips = fundsOf(session);
    const isAtLimit = session.ranked && session.winnings_left === 0;
    const toAct = session.to_act.includes(seat);
    this.#setBusy({ showdown: false });
    paint(this.element, [toAct, game.round, chips, isAtLimit, deadline, session.status], () => {
      if (!toAct)
        return (
          session.allowed.includes("leave") && h("p", "inline muted", t("sg.waiting"), countdown(deadline))
        );
      const sitOut = session.allowed.includes("pass") && this.#sitOutButton(session);
      if (isAtLimit)
        return [h("p", {}, t("sg.at_limit")), sitOut || button(t("table.leave"), () => exit(this.#live))];
      return chips < game.min_bet ? [this.#relief(), sitOut] : this.#chipTray(chips, game, sitOut);
    });
    recoverFocus(this.element, ".primary:enabled");
  }

  /** @param {Session} session */
  #sitOutButton({ deadline }) {
    const sitOut = () => this.#send(this.#live.act({ type: "pass" }, (session) => session.san_gong?.round));
    return button([t("sg.sit_out"), countdown(deadline)], sitOut, { "aria-keyshortcuts": "P" });
  }

  /**
   * @param {number} balance
   * @param {SanGong} game
   * @param {HTMLElement | false} sitOut
   */
  #chipTray(balance, game, sitOut) {
    const most = Math.min(balance, game.max_bet);
    const place = button("", () => this.#place(game.round), PRIMARY);
    const show = () => {
      place.disabled = this.#amount < game.min_bet;
      fill(
        place,
        place.disabled
          ? t("sg.range", { min: game.min_bet, max: game.max_bet })
          : t("sg.bet", { amount: this.#amount }),
      );
    };
    /** @param {number} amount */
    const set = (amount) => {
      this.#amount = Math.min(amount, most);
      this.#repeating = false;
      cue("chip");
      show();
    };
    const chipButtons = CHIP_SIZES.map((size) => size * game.min_bet).map((value, index) =>
      button(value, () => set((this.#repeating ? 0 : this.#amount) + value), {
        class: "chip",
        value,
        "--digits": String(value).length,
        disabled: value > most,
        "aria-keyshortcuts": index + 1,
      }),
    );
    this.#amount = Math.min(this.#amount, most);
    show();
    return [
      h("div", "tray", chipButtons),
      h(
        "div",
        "pair",
        button(t("sg.clear"), () => set(0)),
        button(t(most === balance ? "sg.all_in" : "sg.max", { amount: most }), () => set(most)),
        sitOut,
      ),
      place,
    ];
  }

  /** @param {number} round */
  async #place(round) {
    this.#repeating = true;
    await this.#send(this.#live.actWithSeed({ type: "bet", amount: this.#amount, round }));
  }

  /** @param {Promise<void>} action */
  async #send(action) {
    this.#setBusy({ placing: true });
    await action.finally(() => this.#setBusy({ placing: false }));
    recoverFocus(this.element, ".primary:enabled");
  }

  #relief() {
    // The bet that lost the last chips is not one to repeat unasked.
    this.#amount = 0;
    const offers = h("div", "stack");
    call("GET", "me/grants", { signal: this.#signal }).then(({ items }) => {
      const claimable = grantOffers(items, () => this.#live.refresh());
      const comesBack = items.some((/** @type {Grant} */ grant) => grant.next_at);
      fill(
        offers,
        claimable.length ? claimable : h("p", "muted", t(comesBack ? "grant.none_left" : "grant.none")),
      );
    }, complain);
    return [h("p", {}, t("sg.broke")), offers];
  }
}
