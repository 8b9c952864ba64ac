/** The Memory board. */

/** @import { MemoryView as Memory, Session, GameEvent } from "#api" */
/** @import { LiveSession } from "../../table/live-session.js" */
import { number, stopwatch } from "../../i18n.js";
import { tag } from "../../table/parts.js";
import { resultOverlay } from "../../table/result.js";
import { every, msUntil, sleep } from "../../time.js";
import { flipper } from "../../ui/card.js";
import { stat } from "../../ui/controls.js";
import { classes, fill, h, paint, recoverFocus } from "../../ui/dom.js";
import { arrowKeys } from "../../ui/keys.js";
import { announce, complain } from "../../ui/notices.js";
import { cue } from "../../ui/sound.js";
import { DOUBLE_TAP_MS } from "../../ui/tap-guard.js";
import { Contest, contestEnding } from "./contest.js";
import { t } from "./phrases.js";

/** One for each pair of the largest board, the most unlike first. */
const PICTURES = [..."🍎🐼🌻🐳🍇🦊🚀🏮🍉🐸🎈🍄🦋🍔🌈🐙🎸🌵🐝🍩🔔🐧💎🍋🚲🦀🎁🌙🐢🍦🔑🎲"];
/** As in style.css. */
const FLIP_MS = 450;
const MISS_SHOWN_MS = 800;
const CLOCK_TICK_MS = 200;

/** @param {Session} session */
const turnOf = (session) => session.version;

/**
 * The server leaves a missed pair up until the next flip, so only a card that is up alone opens a turn.
 * @param {Memory} game
 * @param {number} index
 */
function staysUp({ cards }, index) {
  const { state } = cards[index];
  return state === "matched" || (state === "up" && cards.filter((card) => card.state === "up").length === 1);
}

export class MemoryView {
  element;
  #stats = h("dl", "stats");
  #board = h("div", { class: "board", role: "group", "aria-label": t("game.name") });
  #ending = h("div", "ending");
  /** @type {Session | undefined} */
  #shown;
  /** @type {number[]} Taps that the server has not yet answered. They are sent one at a time. */
  #pending = [];
  /** @type {Map<number, number[]>} Missed cards, with their pair. They stay up their full time, even if play goes on. */
  #missed = new Map();
  #lastTap = { index: -1, at: 0 };
  /** @type {Contest | undefined} At a table for several, this takes the place of the figures. */
  #contest;
  #signal;
  #live;

  /**
   * @param {AbortSignal} signal
   * @param {LiveSession} [live]
   */
  constructor(signal, live) {
    this.#signal = signal;
    this.#live = live;
    this.element = h("div", "memory", this.#stats, h("div", "board-frame", this.#board), this.#ending);
    arrowKeys(this.#board, () => this.#shown?.memory?.cols ?? 1);
    every(
      CLOCK_TICK_MS,
      signal,
      () => this.#shown?.memory && !this.#contest && this.#drawStats(this.#shown.memory),
    );
  }

  /** @param {Session} session */
  draw(session) {
    const game = session.memory;
    if (!game) return;
    this.#shown = session;
    if (game.seats) this.#drawContest(session, game);
    else this.#drawStats(game);
    this.#board.style.setProperty("--rows", String(game.rows));
    this.#board.style.setProperty("--cols", String(game.cols));
    paint(this.#board, [], () => game.cards.map((_, index) => this.#tile(index)));
    this.#drawTiles(game);
    if (this.#live) this.#drawEnding(this.#live, session, game);
  }

  /**
   * @param {Session} session
   * @param {Memory} game
   */
  #drawContest(session, game) {
    if (!this.#contest) {
      this.#contest = new Contest(this.#live);
      this.#stats.replaceWith(this.#contest.element);
      this.element.classList.add("several");
    }
    this.#contest.draw(session, game);
    this.element.classList.toggle("own-turn", session.allowed.includes("flip"));
  }

  /**
   * @param {LiveSession} live
   * @param {Session} session
   * @param {Memory} game
   */
  #drawEnding(live, session, game) {
    if (game.seats) {
      const state = [game.winners, session.allowed.includes("leave"), session.rematch_id];
      paint(this.#ending, state, () => contestEnding(live, session, game));
    } else {
      paint(this.#ending, [game.score], () => game.score !== undefined && this.#result(live, session, game));
    }
    recoverFocus(this.#ending, "h2");
  }

  /**
   * @param {GameEvent[]} events
   * @param {Session} next
   */
  async animate(events, next) {
    for (const { type, index = 0, symbol = 0, indexes = [] } of events) {
      if (type === "flipped") {
        this.#missed.delete(index);
        this.#setPicture(index, symbol);
        announce(PICTURES[symbol]);
      }
      if (type === "matched") cue("chime");
      if (type === "missed") this.#showMiss(indexes);
    }
    this.#contest?.hear(events, next);
    if (next.memory && events.some(({ type }) => type === "finished")) {
      this.#drawTiles(next.memory);
      await sleep(FLIP_MS + MISS_SHOWN_MS / 2, this.#signal);
      cue(next.memory.winners?.includes(next.seat ?? -1) === false ? "lose" : "win");
    }
  }

  /** @param {number} index */
  #tile(index) {
    const attributes = {
      class: "tile",
      "data-index": index,
      tabindex: index ? -1 : 0,
      onclick: () => this.#tap(index),
    };
    return h("button", attributes, flipper(h("span", "card picture")));
  }

  /**
   * @param {number} index
   * @param {number} symbol
   */
  #setPicture(index, symbol) {
    fill(this.#board.querySelectorAll(".picture")[index], PICTURES[symbol]);
  }

  /** @param {Memory} game */
  #drawTiles(game) {
    for (const [index, { state, symbol }] of game.cards.entries()) {
      const open = !this.#live || staysUp(game, index) || this.#missed.has(index);
      const tile = this.#board.children[index];
      if (symbol !== undefined) this.#setPicture(index, symbol);
      tile.className = classes(
        "tile",
        open && "up",
        state === "matched" && "matched",
        this.#missed.has(index) && "missed",
        this.#pending.includes(index) && "pending",
        !this.#live && state === "hidden" && "unseen",
      );
      tile.setAttribute(
        "aria-label",
        open ? (tile.textContent ?? "") : t("memory.card", { number: index + 1 }),
      );
    }
  }

  /** @param {Memory} game */
  #drawStats({ started_at, elapsed_ms = 0, moves, matched_pairs, cards, score }) {
    const running = this.#live?.session.status === "active" && started_at;
    const time = running ? stopwatch(-msUntil(started_at)) : stopwatch(elapsed_ms, 1);
    paint(this.#stats, [moves, time, score], () => [
      stat(t("memory.moves"), moves),
      stat(t("memory.time"), time),
      score === undefined
        ? stat(t("memory.pairs"), `${matched_pairs}/${cards.length / 2}`)
        : stat(t("memory.score"), number(score)),
    ]);
  }

  #redrawTiles() {
    if (this.#shown?.memory) this.#drawTiles(this.#shown.memory);
  }

  /** @param {number[]} indexes */
  async #showMiss(indexes) {
    for (const index of indexes) this.#missed.set(index, indexes);
    await sleep(FLIP_MS + MISS_SHOWN_MS, this.#signal);
    for (const index of indexes) if (this.#missed.get(index) === indexes) this.#missed.delete(index);
    this.#redrawTiles();
  }

  /**
   * A card that was just missed may be turned again at once, but not by the second half of a double tap.
   * @param {number} index
   */
  #tap(index) {
    if (!this.#live?.session.allowed.includes("flip")) return;
    const isDouble = index === this.#lastTap.index && performance.now() - this.#lastTap.at < DOUBLE_TAP_MS;
    this.#lastTap = { index, at: performance.now() };
    if (isDouble || this.#pending.includes(index)) return;
    cue("tap");
    this.#pending.push(index);
    this.#redrawTiles();
    if (this.#pending.length === 1) this.#sendPending(this.#live);
  }

  /** @param {LiveSession} live */
  async #sendPending(live) {
    try {
      for (; this.#pending.length > 0; this.#pending.shift()) {
        const { memory: game, allowed } = live.session;
        // A tap that came after a miss is not for the next player's turn.
        if (!game || !allowed.includes("flip") || staysUp(game, this.#pending[0])) continue;
        const flip = /** @type {const} */ ({ type: "flip", index: this.#pending[0] });
        await (game.moves || game.seats ? live.act(flip, turnOf) : live.actWithSeed(flip, turnOf));
      }
    } catch (error) {
      this.#pending = [];
      complain(error);
    }
    this.#redrawTiles();
  }

  /**
   * @param {LiveSession} live
   * @param {Session} session
   * @param {Memory} game
   */
  #result(live, session, { score = 0, moves, elapsed_ms = 0, personal_best }) {
    const details = [
      personal_best && session.unranked_because !== "too_fast" && tag(t("memory.record"), "gold record"),
      h("dl", "stats", [
        stat(t("memory.moves"), moves),
        stat(t("memory.time"), stopwatch(elapsed_ms, 1)),
        stat(t("memory.score"), number(score)),
      ]),
    ];
    return resultOverlay(live.game, session, { title: t("memory.done"), won: true, details });
  }
}
