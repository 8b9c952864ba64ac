/** Building a bet out of chips, or asking for more when there are none. */

/** @import { SanGongView as SanGong, Session } from "#api" */
/** @import { LiveSession } from "../../table/live-session.js" */
import { call } from "../../api/auth.js";
import { t } from "../../i18n.js";
import { grantOffers } from "../../screens/grants.js";
import { countdown } from "../../table/parts.js";
import { button, PRIMARY } from "../../ui/controls.js";
import { fill, h, paint, recoverFocus } from "../../ui/dom.js";
import { complain } from "../../ui/notices.js";
import { cue } from "../../ui/sound.js";

const CHIP_VALUES = [10, 20, 50, 100];

export class Betting {
  element = h("div", "betting");
  #amount = 0;
  /** The last bet stays on the button to be repeated, but the next chip starts a new one. */
  #repeating = false;
  #live;

  /** @param {LiveSession} live */
  constructor(live) {
    this.#live = live;
  }

  /**
   * @param {Session} session
   * @param {SanGong} game
   */
  draw(session, game) {
    const { seat = -1, chips = 0, deadline } = session;
    const toAct = session.to_act.includes(seat);
    this.element.inert = false;
    paint(this.element, [toAct, game.round, chips, deadline, session.status], () => {
      if (!toAct) return seat >= 0 && h("p", "inline muted", t("sg.waiting"), countdown(deadline));
      const sitOut = session.allowed.includes("pass") && this.#sitOutButton(session);
      return chips < game.min_bet
        ? [this.#relief(), sitOut]
        : this.#chipTray(Math.min(chips, game.max_bet), game, sitOut);
    });
    recoverFocus(this.element, ".primary:enabled");
  }

  /** @param {Session} session */
  #sitOutButton({ deadline }) {
    const sitOut = () => this.#live.act({ type: "pass" }, (session) => session.san_gong?.round);
    return button([t("sg.sit_out"), countdown(deadline)], sitOut, { "aria-keyshortcuts": "P" });
  }

  /**
   * @param {number} most
   * @param {SanGong} game
   * @param {HTMLElement | false} sitOut
   */
  #chipTray(most, game, sitOut) {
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
    const chipButtons = CHIP_VALUES.map((value, index) =>
      button(value, () => set((this.#repeating ? 0 : this.#amount) + value), {
        class: `chip chip-${value}`,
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
        button(t("sg.all_in"), () => set(most)),
        sitOut,
      ),
      place,
    ];
  }

  /** @param {number} round */
  async #place(round) {
    this.#repeating = true;
    await this.#live.actWithSeed({ type: "bet", amount: this.#amount, round });
  }

  #relief() {
    const offers = h("div", "stack");
    call("GET", "me/grants").then(({ items }) => {
      const claimable = grantOffers(items, () => this.#live.refresh());
      fill(offers, claimable.length ? claimable : h("p", "muted", t("grant.none_left")));
    }, complain);
    return [h("p", {}, t("sg.broke")), offers];
  }
}
