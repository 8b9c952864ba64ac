/** The Dou Dizhu table. The viewer sits at the bottom, and turns go anticlockwise. */

/** @import { DouDizhuView as DouDizhu, Session, GameEvent } from "#api" */
/** @import { LiveSession } from "../../table/live-session.js" */
import { countdown } from "../../table/parts.js";
import { sleep } from "../../time.js";
import { cardName, fan } from "../../ui/card.js";
import { classes, fill, h, paint, recoverFocus } from "../../ui/dom.js";
import { announce, toast } from "../../ui/notices.js";
import { seatName } from "../../ui/people.js";
import { cue } from "../../ui/sound.js";
import { advance, isBomb, isRedeal } from "./advance.js";
import { Controls } from "./controls.js";
import { asHand } from "./order.js";
import { named, t } from "./phrases.js";
import { cardCounter, lastTurn, player, stakes, turnPiece } from "./pieces.js";
import { ending, settlement, viewerWon } from "./result.js";

const THINKING_MS = 850;
/** The pace of a long run of turns, such as autoplay finishing a game. */
const HURRIED_MS = 180;
const MOST_UNHURRIED_EVENTS = 16;
const TURN_EVENTS = ["bid", "called", "robbed", "passed", "played"];
const PLAIN_KINDS = ["solo", "pair", "trio", "trio_solo", "trio_pair"];

/** @param {string} side */
function place(side) {
  return {
    player: h("div", `player ${side}`),
    turn: h("div", `turn ${side}`),
    open: h("div", `open ${side}`),
  };
}

export class DouDizhuView {
  element;
  #places = [place("bottom"), place("right"), place("left")];
  #stakes = h("div", "stakes");
  #counter = h("div", "counter");
  #banner = h("div", { class: "banner", "aria-hidden": "true" });
  #ending = h("div", "ending");
  /** @type {Session | undefined} */
  #shown;
  #controls;
  #signal;
  #live;

  /**
   * @param {AbortSignal} signal
   * @param {LiveSession} [live]
   */
  constructor(signal, live) {
    this.#signal = signal;
    this.#live = live;
    const controls = live?.session.seat === undefined ? undefined : new Controls(live, signal);
    this.#controls = controls;
    this.element = h(
      "div",
      classes("dou-dizhu", !controls && "watching"),
      [this.#stakes, this.#counter, this.#places.map((parts) => Object.values(parts))],
      controls && [controls.element, controls.hand.element, controls.check.element, controls.autoplay],
      [this.#banner, this.#ending],
    );
  }

  /** @param {Session} session */
  draw(session) {
    const game = session.dou_dizhu;
    if (!game) return;
    this.#shown = session;
    paint(this.#stakes, [game.multiplier, game.kitty, session.ranked], () => stakes(session, game));
    paint(this.#counter, [game.unseen], () => cardCounter(game));
    for (const offset of this.#places.keys()) this.#drawPlace(offset, session, game);
    this.#controls?.hand.draw(game.hand ?? []);
    this.#controls?.draw(session, game);
    paint(this.#ending, [game.result, session.results, session.rematch_id], () =>
      this.#live ? ending(this.#live, session, game) : settlement(session, game),
    );
    recoverFocus(this.#ending, "h2");
  }

  /**
   * @param {number} offset seats after the viewer's
   * @param {Session} session
   * @param {DouDizhu} game
   */
  #drawPlace(offset, session, game) {
    const parts = this.#places[offset];
    const number = ((session.seat ?? 0) + offset) % this.#places.length;
    const seat = session.seats.find((seat) => seat.seat === number);
    const acting = session.to_act.includes(number);
    const turn = lastTurn(number, game);
    const open =
      number === session.seat ? undefined : game.hands?.find((hand) => hand.seat === number)?.cards;

    parts.open.dataset.seat = String(number);
    parts.player.classList.toggle("acting", acting);
    parts.player.classList.toggle("absent", Boolean(seat?.left));
    parts.turn.classList.toggle("beaten", game.last_play?.seat !== number);
    paint(
      parts.player,
      [seat, game.card_counts, game.landlord, game.doubled],
      () => seat && player(seat, game),
    );
    paint(parts.open, [open], () => open && fan(asHand(open)));
    paint(parts.turn, acting ? [true, session.deadline] : [false, turn], () => {
      if (!acting) return turnPiece(turn);
      return countdown(session.deadline) ?? (number !== session.seat && h("span", "speech thinking", "•••"));
    });
  }

  /**
   * @param {GameEvent[]} events
   * @param {Session} next
   */
  async animate(events, next) {
    // The buttons of a turn that is over must go before any pause, or a second tap would take the next.
    if (this.#shown?.dou_dizhu) this.#controls?.draw(this.#shown, this.#shown.dou_dizhu);
    const thinkingMs = events.length > MOST_UNHURRIED_EVENTS ? HURRIED_MS : THINKING_MS;
    for (const [index, event] of events.entries()) {
      const shown = this.#shown;
      if (!shown?.dou_dizhu || this.#signal.aborted) return;
      const game = advance(shown.dou_dizhu, event, shown.seat);
      if (game === shown.dou_dizhu) continue;
      const seat = next.seats.find((seat) => seat.seat === event.seat);
      const isTurn = TURN_EVENTS.includes(event.type);
      // A person has already taken their time. A bot's or autoplay's turn came with the one before it.
      if (isTurn && seat && (seat.bot || (seat.autoplay && index > 0))) {
        this.draw({ ...shown, to_act: [seat.seat], deadline: undefined });
        await sleep(thinkingMs, this.#signal);
      } else if (!isTurn && shown.dou_dizhu.bids.length > 0) {
        await sleep(thinkingMs, this.#signal);
      }
      this.draw({ ...shown, dou_dizhu: game, to_act: [], deadline: undefined });
      this.#react(event, game, seatName(seat));
      if (isRedeal(game, event, events)) toast(t("ddz.redeal"));
    }
    if (events.length > 0) await this.#arrive(events, next);
  }

  /**
   * @param {GameEvent} event
   * @param {DouDizhu} game
   * @param {string} name
   */
  #react({ type, kind, seat = 0 }, game, name) {
    if (kind && !PLAIN_KINDS.includes(kind)) {
      fill(this.#banner, h("b", classes(isBomb(kind) && "blast"), named("kind", kind)));
    }
    cue(isBomb(kind) ? "blast" : type === "passed" ? "tap" : "card");
    const turn = TURN_EVENTS.includes(type) && lastTurn(seat, game);
    if (turn) announce(`${name}: ${Array.isArray(turn) ? turn.map(cardName).join(", ") : turn}`);
  }

  /**
   * @param {GameEvent[]} events
   * @param {Session} next
   */
  async #arrive(events, next) {
    if (next.dou_dizhu && events.some((event) => event.type === "finished")) {
      if (next.dou_dizhu.result?.spring) fill(this.#banner, h("b", {}, t("ddz.spring")));
      await sleep(THINKING_MS, this.#signal);
      cue(viewerWon(next, next.dou_dizhu) ? "win" : "lose");
    } else if (next.to_act.length === 1 && next.to_act[0] === next.seat) {
      cue("turn");
    }
  }
}
