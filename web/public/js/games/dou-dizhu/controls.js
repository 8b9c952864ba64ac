/** The buttons for the player's turn. The session's `allowed` says which there are. */

/** @import { GameAction, DouDizhuView as DouDizhu, Session } from "#api" */
/** @import { LiveSession } from "../../table/live-session.js" */
import { autoplayButton, isOnAutoplay, readyButton, stopAutoplayButton } from "../../table/buttons.js";
import { hasPlainHints } from "../../table/terms.js";
import { button, PRIMARY } from "../../ui/controls.js";
import { h, paint, recoverFocus } from "../../ui/dom.js";
import { complain } from "../../ui/notices.js";
import { Hand } from "./hand.js";
import { Hints } from "./hints.js";
import { t } from "./phrases.js";
import { SelectionCheck } from "./selection-check.js";

/**
 * Stays the same for as long as a turn lasts.
 * @param {Session} session
 */
const turnOf = ({ dou_dizhu: game }) => [game?.phase, game?.bids, game?.last_turns, game?.hand];

export class Controls {
  element = h("div", "controls");
  autoplay = h("div", "autoplay");
  hand = new Hand({ onSelect: () => this.#enablePlay(), onEnter: () => this.#playButton.click() });
  check;
  #playButton = button(t("ddz.play"), () => this.#act({ type: "play", cards: this.hand.selection }), PRIMARY);
  /** @type {{turn: string, plays: Hints} | undefined} */
  #hints;
  #live;
  #signal;

  /**
   * @param {LiveSession} live
   * @param {AbortSignal} signal
   */
  constructor(live, signal) {
    this.#live = live;
    this.#signal = signal;
    this.check = new SelectionCheck(live.session.id, signal);
  }

  get #turn() {
    return JSON.stringify(turnOf(this.#live.session));
  }

  /**
   * @param {Session} session
   * @param {DouDizhu} game
   */
  draw(session, game) {
    const onAutoplay = isOnAutoplay(session);
    const allowed = this.#isCurrent(session) ? this.#live.session.allowed : [];
    const canAutoplay = this.#live.session.allowed.includes("autoplay");

    paint(
      this.autoplay,
      [canAutoplay && !onAutoplay],
      () => canAutoplay && !onAutoplay && autoplayButton(this.#live),
    );
    paint(this.element, [allowed, onAutoplay, canAutoplay, turnOf(session)], () => {
      if (onAutoplay) return canAutoplay && stopAutoplayButton(this.#live);
      return allowed.includes("ready") ? readyButton(this.#live, session) : this.#turnButtons(allowed, game);
    });
    this.#enablePlay();
    recoverFocus(this.hand.element, "button");
  }

  /**
   * False while earlier turns are still being acted out.
   * @param {Session} shown
   */
  #isCurrent(shown) {
    return JSON.stringify(turnOf(shown)) === this.#turn;
  }

  /**
   * @param {string[]} allowed
   * @param {DouDizhu} game
   */
  #turnButtons(allowed, game) {
    const can = (/** @type {string} */ type) => allowed.includes(type);
    const highestBid = Math.max(0, ...game.bids.map((bid) => bid.points ?? 0));
    const bidButton = (/** @type {number} */ points) =>
      button(t("ddz.points", { points }), () => this.#act({ type: "bid", points }), {
        ...PRIMARY,
        disabled: points <= highestBid,
        "aria-keyshortcuts": points,
      });
    return [
      can("pass") &&
        button(passLabel(allowed), () => this.#act({ type: "pass" }), { "aria-keyshortcuts": "P" }),
      can("bid") && [1, 2, 3].map(bidButton),
      /** @type {const} */ (["call", "rob", "double"])
        .filter(can)
        .map((type) => button(t(`ddz.${type}`), () => this.#act({ type }), PRIMARY)),
      can("play") && [
        button(t(hasPlainHints(this.#live.session) ? "ddz.legal_play" : "ddz.hint"), () => this.#hint(), {
          "aria-keyshortcuts": "H",
        }),
        this.#playButton,
      ],
    ];
  }

  #enablePlay() {
    const cards = this.#playButton.parentNode ? this.hand.selection : [];
    this.#playButton.disabled = cards.length === 0;
    this.check.update(cards, this.#turn);
  }

  /**
   * The cards and buttons are locked until the answer, so that they show what was sent.
   * @param {GameAction} action
   */
  async #act(action) {
    if (this.element.inert) return;
    this.element.inert = this.hand.element.inert = true;
    await this.#live.act(action, turnOf).then(() => this.hand.select([]), complain);
    this.element.inert = this.hand.element.inert = false;
    recoverFocus(this.hand.element, "button");
  }

  async #hint() {
    const turn = this.#turn;
    if (this.#hints?.turn !== turn)
      this.#hints = { turn, plays: new Hints(this.#live.session.id, this.#signal) };
    const cards = await this.#hints.plays.next();
    if (turn === this.#turn) this.hand.select(cards);
  }
}

/** @param {string[]} allowed */
function passLabel(allowed) {
  if (allowed.includes("play")) return t("ddz.pass");
  if (allowed.includes("double")) return t("ddz.no_double");
  if (allowed.includes("rob")) return t("ddz.no_rob");
  return t(allowed.includes("bid") || allowed.includes("call") ? "ddz.no_bid" : "ddz.cannot_beat");
}
