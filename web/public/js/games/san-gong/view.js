/** The San Gong table: the dealer above, the viewer below, and the other seats between. */

/** @import { SanGongView as SanGong, SanGongSettledHand as SanGongHand, Session, GameEvent } from "#api" */
/** @import { LiveSession } from "../../table/live-session.js" */
import { named, t } from "../../i18n.js";
import { isOver } from "../../table/live-session.js";
import { resultPanel } from "../../table/parts.js";
import { sleep } from "../../time.js";
import { cardFace, flipper } from "../../ui/card.js";
import { chips, net } from "../../ui/controls.js";
import { classes, h, paint } from "../../ui/dom.js";
import { announce, complain } from "../../ui/notices.js";
import { nameTag, seatName } from "../../ui/people.js";
import { cue } from "../../ui/sound.js";
import { Betting } from "./betting.js";
import { Tally } from "./tally.js";

/** A showdown, as the style sheet knows its stages, and how long each lasts. */
const STAGES_MS = { dealt: 450, players: 950, dealer: 850 };

/** @typedef {Pick<SanGongHand, "cards" | "kind" | "points">} Cards */

/** @param {Cards} hand */
function handName({ kind, points }) {
  const name = named("kind", kind);
  return kind === "san_gong" || kind === "san_tiao" ? name : t("sg.hand", { name, points });
}

/** @param {Cards | undefined} hand */
function threeCards(hand) {
  const cards =
    hand?.cards.map((card) => flipper(cardFace(card))) ?? [0, 1, 2].map(() => h("span", "card outline"));
  return h("div", "three", cards);
}

/**
 * @param {string} name
 * @param {SanGongHand | undefined} hand the seat's cards in the last round
 * @param {number | undefined} bet its bet on the next
 */
function spot(name, hand, bet) {
  return h(
    "div",
    classes("spot", hand?.outcome === "win" && "winner"),
    threeCards(hand),
    h("div", "verdict", hand && [h("b", "hand-name", handName(hand)), net(hand.net)]),
    h("div", "owner", nameTag(name), bet !== undefined && chips(bet)),
  );
}

/**
 * @param {SanGong} game
 * @param {number} seat whose result decides whether the dealer is shown as the winner
 */
function dealerSpot({ last_round: round }, seat) {
  const rivals = round?.hands.filter((hand) => hand.seat === seat) ?? [];
  const won = (rivals.length ? rivals : round?.hands)?.every((hand) => hand.outcome === "loss");
  return h(
    "div",
    classes("spot", won && "winner"),
    h("div", "owner", t("sg.dealer")),
    threeCards(round?.dealer),
    h("div", "verdict", round && h("b", "hand-name", handName(round.dealer))),
  );
}

export class SanGongView {
  element;
  #dealer = h("div", "dealer");
  #legend = h("p", "legend");
  #others = h("div", "others");
  #own = h("div", "own");
  #oval = h("div", "oval", this.#dealer, this.#legend, this.#others, this.#own);
  #ending = h("div", "ending");
  #betting;
  #tally;
  #signal;

  /**
   * @param {AbortSignal} signal
   * @param {LiveSession} [live]
   */
  constructor(signal, live) {
    this.#signal = signal;
    if (live?.session.seat !== undefined) {
      this.#betting = new Betting(live);
      this.#tally = new Tally(signal);
      this.#tally.update().catch(complain);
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
    this.#drawCards(session, game);
    this.#betting?.draw(session, game);
    const closed = isOver(session) || (this.#betting && !session.allowed.includes("leave"));
    paint(this.#ending, [closed], () => {
      return (
        closed &&
        resultPanel(session, this.#signal, { title: t(isOver(session) ? "sg.closed" : "sg.unseated") })
      );
    });
  }

  /**
   * @param {Session} session
   * @param {SanGong} game
   */
  #drawCards(session, game) {
    const hands = game.last_round?.hands ?? [];
    const seats = [...new Set([...session.seats, ...hands].map(({ seat }) => seat))].sort();
    const own = session.seat ?? seats[0] ?? 0;
    /** @param {number} number */
    const facts = (number) =>
      /** @type {Parameters<typeof spot>} */ ([
        seatName(session.seats.find(({ seat }) => seat === number)),
        hands.find(({ seat }) => seat === number),
        game.bets.find(({ seat }) => seat === number)?.amount,
      ]);
    const others = seats.filter((seat) => seat !== own).map(facts);
    const round = game.last_round?.round;

    this.element.classList.toggle("shared", others.length > 0);
    paint(this.#dealer, [round], () => dealerSpot(game, own));
    paint(this.#legend, [round], () => [
      h("b", {}, named("sg.rules", game.rules), round && ` · ${t("sg.round", { round })}`),
      h("span", {}, named("sg.pays", game.rules, "")),
    ]);
    paint(this.#others, [round, others], () => others.map((other) => spot(...other)));
    paint(this.#own, [round, facts(own)], () => spot(...facts(own)));
  }

  /**
   * @param {GameEvent[]} events
   * @param {Session} next
   */
  async animate(events, next) {
    const round = next.san_gong?.last_round;
    if (events.some(({ type }) => type === "bet_placed")) cue("chip");
    if (!next.san_gong || !round || !events.some(({ type }) => type === "shown")) return;

    if (this.#betting) this.#betting.element.inert = true;
    const bets = round.hands.map(({ seat, bet }) => ({ seat, amount: bet }));
    this.#drawCards(next, { ...next.san_gong, bets });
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
    announce(`${handName(mine)}. ${t("sg.dealer")}: ${handName(round.dealer)}. ${mine.net}`);
    this.#tally?.update({ id: `${next.id} ${round.round}`, outcome: mine.outcome }).catch(complain);
  }
}
