/** The San Gong table: the dealer above, the viewer below, and the other seats between. */

/** @import { SanGongView as SanGong, Session, GameEvent } from "#api" */
/** @import { LiveSession } from "../../table/live-session.js" */
import { isOver } from "../../table/live-session.js";
import { resultOverlay } from "../../table/result.js";
import { sleep } from "../../time.js";
import { net } from "../../ui/controls.js";
import { h, paint } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { seatName } from "../../ui/people.js";
import { cue } from "../../ui/sound.js";
import { Betting } from "./betting.js";
import { named, t } from "./phrases.js";
import { absence, dealerSpot, decidingStep, handName, seatSpot } from "./spots.js";
import { Tally } from "./tally.js";

/** A showdown, as the style sheet knows its stages, and how long each lasts. */
const STAGES_MS = { dealt: 450, players: 950, dealer: 850 };

/**
 * A room's result covers the cards of its last round, so it says how that went.
 * @param {Session} session
 */
function lastRound({ san_gong: game, seat }) {
  const own = game?.last_round?.hands.find((hand) => hand.seat === seat);
  if (!game || !own) return undefined;
  return h(
    "div",
    {},
    h("p", "inline", h("span", "muted", t("sg.last_round")), net(own.net)),
    h("p", "terms muted", decidingStep(game, seat)),
  );
}

/**
 * @param {LiveSession} live
 * @param {Session} session
 */
function closingPanel({ game }, session) {
  if (session.terms?.tournament) return resultOverlay(game, session, { title: t("sg.game_over") });
  if (session.room?.is_over) {
    return resultOverlay(game, session, { title: t("sg.game_over"), details: lastRound(session) });
  }
  if (isOver(session)) return resultOverlay(game, session, { title: t("sg.closed") });
  return resultOverlay(game, session, {
    title: t("seat.given_up"),
    details: h("p", {}, t("sg.why_unseated")),
  });
}

export class SanGongView {
  element;
  #dealer = h("div", "dealer");
  #legend = h("p", "legend");
  #others = h("div", "others");
  #own = h("div", "own");
  #oval = h("div", "oval", this.#dealer, this.#legend, this.#others, this.#own);
  #ending = h("div", "ending");
  /** @type {Set<number | undefined>} */
  #timedOut = new Set();
  #live;
  #betting;
  #tally;
  #signal;

  /**
   * @param {AbortSignal} signal
   * @param {LiveSession} [live]
   */
  constructor(signal, live) {
    this.#signal = signal;
    this.#live = live;
    if (live?.session.seat !== undefined) {
      this.#betting = new Betting(live, signal);
      if (live.session.ranked) this.#tally = new Tally(signal);
    }
    this.element = h(
      "div",
      "san-gong",
      this.#tally?.element,
      this.#oval,
      this.#betting?.element,
      live && this.#ending,
    );
  }

  /** @param {Session} session */
  draw(session) {
    const game = session.san_gong;
    if (!game) return;
    this.element.dataset.stage = "settled";
    this.#drawCards(session, game, Boolean(this.#live) && !isOver(session));
    this.#betting?.draw(session, game);
    this.#tally?.draw(game.last_round?.round ?? 0);
    const closed = isOver(session) || (this.#betting && !session.allowed.includes("leave"));
    paint(
      this.#ending,
      [closed, session.status, session.room && session.rematch_id],
      () => this.#live && closed && closingPanel(this.#live, session),
    );
  }

  /**
   * @param {Session} session
   * @param {SanGong} game
   * @param {boolean} takesBets if so, a seat that is out of play has had its last cards cleared away
   */
  #drawCards(session, game, takesBets) {
    const hands = game.last_round?.hands ?? [];
    const seats = [...new Set([...session.seats, ...hands].map(({ seat }) => seat))].sort();
    const own = session.seat ?? seats[0] ?? 0;
    /** @param {number} number */
    const facts = (number) => {
      const seat = session.seats.find(({ seat }) => seat === number);
      const away = absence(number, seat, game, this.#timedOut);
      return {
        name: seatName(seat),
        hand: away && takesBets ? undefined : hands.find(({ seat }) => seat === number),
        bet: game.bets.find(({ seat }) => seat === number)?.amount,
        absence: away,
      };
    };
    const others = seats.filter((seat) => seat !== own).map(facts);
    const round = game.last_round?.round;

    this.element.classList.toggle("shared", others.length > 0);
    paint(this.#dealer, [round], () => dealerSpot(game, own));
    paint(this.#legend, [round], () => [
      h("b", {}, named("sg.rules", game.rules), round && ` · ${t("sg.round", { round })}`),
      h("span", {}, named("sg.pays", game.rules, "")),
      this.#betting && h("em", "decided", decidingStep(game, own)),
    ]);
    paint(this.#others, [round, others], () => others.map(seatSpot));
    paint(this.#own, [round, facts(own)], () => seatSpot(facts(own)));
  }

  /**
   * @param {GameEvent[]} events
   * @param {Session} next
   */
  async animate(events, next) {
    const round = next.san_gong?.last_round;
    if (events.some(({ type }) => type === "bet_placed")) cue("chip");
    if (!next.san_gong || !round || !events.some(({ type }) => type === "shown")) return;
    this.#timedOut = new Set(events.filter(({ type }) => type === "timed_out").map(({ seat }) => seat));
    if (round.hands.length === 0) return;

    this.#betting?.pause();
    const bets = round.hands.map(({ seat, bet }) => ({ seat, amount: bet }));
    this.#drawCards(next, { ...next.san_gong, bets }, false);
    for (const [stage, ms] of Object.entries(STAGES_MS)) {
      this.element.dataset.stage = stage;
      cue("card");
      // On a slow phone the cards fall behind the timer, and the next stage must not overtake them.
      const moving = this.#oval.getAnimations({ subtree: true }).map(({ finished }) => finished);
      await Promise.allSettled([sleep(ms, this.#signal), ...moving]);
    }
    const mine = round.hands.find(({ seat }) => seat === next.seat);
    if (!mine) return;
    cue(mine.outcome === "loss" ? "lose" : "win");
    announce(
      `${handName(mine)}. ${t("sg.dealer")}: ${handName(round.dealer)}. ${mine.net}. ${decidingStep(next.san_gong, next.seat)}`,
    );
  }
}
