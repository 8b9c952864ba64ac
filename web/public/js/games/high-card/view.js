/** @import { SessionOf } from "../../table/game.js" */
/** @import { LiveSession } from "../../table/live-session.js" */
/** @import { Hand, Wire } from "./index.js" */
import { readyButton } from "../../table/buttons.js";
import { countdown, tag } from "../../table/parts.js";
import { resultOverlay } from "../../table/result.js";
import { cardBack, cardFace } from "../../ui/card.js";
import { button, chips, net, PRIMARY } from "../../ui/controls.js";
import { h, paint } from "../../ui/dom.js";
import { nameTag, seatName } from "../../ui/people.js";
import { t } from "./phrases.js";

const ANTE = 10;

/**
 * @param {SessionOf<Wire>} session
 * @param {Hand} hand
 */
function place({ seats, to_act, deadline }, { seat, stays, card, net: won }) {
  return h(
    "li",
    {},
    card ? cardFace(card) : cardBack(),
    nameTag(seatName(seats.find((other) => other.seat === seat))),
    to_act.includes(seat) && countdown(deadline),
    stays !== undefined && tag(t(stays ? "stayed" : "folded")),
    won !== undefined && net(won),
  );
}

export class HighCardView {
  #table = h("div", "stack");
  #buttons = h("div", "pair");
  #ending = h("div", "ending");
  element = h("div", "high-card", this.#table, this.#buttons, this.#ending);
  #live;

  /**
   * @param {AbortSignal} _signal
   * @param {LiveSession} [live]
   */
  constructor(_signal, live) {
    this.#live = live;
  }

  /** @param {SessionOf<Wire>} session */
  draw(session) {
    const {
      high_card: { pot, hands },
      allowed,
      status,
      seat,
    } = session;
    paint(this.#table, [session.version, session.deadline], () => [
      h("p", "inline", t("pot"), chips(pot)),
      h("ul", {}, ...hands.map((hand) => place(session, hand))),
    ]);
    const live = this.#live;
    if (!live) return;
    paint(this.#buttons, [allowed], () => [
      allowed.includes("ready") && readyButton(live, session),
      allowed.includes("fold") && button(t("fold"), () => this.#choose(live, "fold")),
      allowed.includes("stay") &&
        button(t("stay", { ante: ANTE }), () => this.#choose(live, "stay"), PRIMARY),
    ]);
    const own = hands.find((hand) => hand.seat === seat)?.net;
    const won = Number(own) > 0;
    const title = t(own === undefined ? "replay.finished" : won ? "won" : "lost");
    paint(
      this.#ending,
      [status, session.rematch_id],
      () => status === "finished" && resultOverlay(live.game, session, { title, won }),
    );
  }

  async animate() {}

  /**
   * Both buttons are locked until the answer, so that only one choice is sent.
   * @param {LiveSession} live
   * @param {string} type
   */
  #choose(live, type) {
    this.#buttons.inert = true;
    return live.act({ type }).finally(() => (this.#buttons.inert = false));
  }
}
