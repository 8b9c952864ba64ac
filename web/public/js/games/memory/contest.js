/** Memory for several: each seat's pairs, whose turn it is, and who won. */

/** @import { GameEvent, MemoryView as Memory, Seat, Session } from "#api" */
/** @import { LiveSession } from "../../table/live-session.js" */
import { locale } from "../../i18n.js";
import { readyButton } from "../../table/buttons.js";
import { countdown, tag } from "../../table/parts.js";
import { resultOverlay } from "../../table/result.js";
import { button, SMALL } from "../../ui/controls.js";
import { classes, h, paint } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { nameTag, seatAvatar, seatName } from "../../ui/people.js";
import { cue } from "../../ui/sound.js";
import { t } from "./phrases.js";

/**
 * @param {Memory} game
 * @param {Seat} seat
 */
const pairsOf = ({ pairs }, { seat }) => pairs?.find((own) => own.seat === seat)?.pairs;

/**
 * Stays the same until the turn passes or a card is turned.
 * @param {Session} session
 */
const turnOf = ({ to_act, memory }) => [to_act, memory?.moves];

/** @param {Session} session */
export function winnersInWords({ seats, memory }) {
  const winners = seats.filter(({ seat }) => memory?.winners?.includes(seat));
  if (winners.length === 0) return undefined;
  // The isolates keep right-to-left letters in a name from reordering the sentence.
  const names = new Intl.ListFormat(locale()).format(winners.map((seat) => `\u2068${seatName(seat)}\u2069`));
  return t(winners.length > 1 ? "memory.winners" : "memory.winner", { names });
}

/**
 * @param {Session} session
 * @param {Memory} game
 * @param {Seat} seat
 */
function contestant({ to_act, seat: own }, game, seat) {
  const pairs = pairsOf(game, seat);
  const isReady = game.ready?.includes(seat.seat);
  const hasTurn = pairs !== undefined && to_act.includes(seat.seat);
  const state = { role: "img", "aria-label": t("deed.readied") };
  return h(
    "li",
    {
      class: classes(seat.seat === own && "own-seat", seat.left && "absent"),
      "aria-current": hasTurn && "true",
    },
    seatAvatar(seat),
    h("b", "pairs", pairs ?? (isReady ? h("span", state, icon("check")) : "…")),
    nameTag(seatName(seat)),
  );
}

export class Contest {
  #seats = h("ul", { class: "contestants", "aria-label": t("memory.pairs") });
  #prompt = h("div", "inline turn-prompt");
  element = h("div", "contest", this.#seats);
  #hasJustMatched = false;
  #live;

  /** @param {LiveSession} [live] */
  constructor(live) {
    this.#live = live;
    if (live) this.element.append(this.#prompt);
  }

  /**
   * @param {Session} session
   * @param {Memory} game
   */
  draw(session, game) {
    const { seats, to_act, allowed, deadline } = session;
    paint(this.#seats, [seats, to_act, game.pairs, game.ready], () =>
      seats.map((seat) => contestant(session, game, seat)),
    );
    const live = this.#live;
    const state = [allowed, game.pairs?.length && to_act, deadline, this.#hasJustMatched];
    if (live) paint(this.#prompt, state, () => [this.#turn(live, session, game), countdown(deadline)]);
  }

  /**
   * @param {GameEvent[]} events
   * @param {Session} next
   */
  hear(events, next) {
    const last = events.findLast(({ type }) =>
      ["laid", "flipped", "matched", "missed", "passed"].includes(type),
    );
    if (!last) return;
    this.#hasJustMatched = last.type === "matched";
    if (next.allowed.includes("flip") && (last.type === "laid" || last.seat !== next.seat)) {
      cue("turn");
      announce(t("memory.your_turn"));
    }
  }

  /**
   * @param {LiveSession} live
   * @param {Session} session
   * @param {Memory} game
   */
  #turn(live, session, game) {
    const { allowed, seats, to_act } = session;
    if (allowed.includes("ready")) return readyButton(live, session);
    if (game.pairs?.length === 0) return h("span", "muted", t("memory.awaiting"));
    if (allowed.includes("flip")) {
      return [
        button(t("memory.pass"), () => live.act({ type: "pass" }, turnOf), SMALL),
        h("b", {}, t(this.#hasJustMatched ? "memory.go_again" : "memory.your_turn")),
      ];
    }
    const acting = seats.find(({ seat }) => to_act.includes(seat));
    return acting && h("span", "acting-player muted", nameTag(seatName(acting)), t("memory.their_turn"));
  }
}

/**
 * @param {Session} session
 * @param {number[]} winners
 */
function verdict(session, winners) {
  if (session.seat === undefined) return winnersInWords(session) ?? t("replay.finished");
  if (!winners.includes(session.seat)) return t("lost");
  return t(winners.length > 1 ? "memory.shared_win" : "won");
}

/**
 * The result, or why the viewer is out of a game that goes on.
 * @param {LiveSession} live
 * @param {Session} session
 * @param {Memory} game
 */
export function contestEnding(live, session, game) {
  const { seat: own, seats, allowed, status } = session;
  if (status !== "finished") {
    if (own === undefined || allowed.includes("leave")) return undefined;
    const details = h("p", {}, t("memory.why_unseated"));
    return resultOverlay(live.game, session, { title: t("seat.given_up"), details });
  }
  const { winners = [] } = game;
  const rows = [...seats]
    .sort((a, b) => (pairsOf(game, b) ?? 0) - (pairsOf(game, a) ?? 0))
    .map((seat) =>
      h(
        "li",
        classes(seat.seat === own && "own-seat"),
        nameTag(seatName(seat)),
        winners.includes(seat.seat) && tag(t("memory.won_tag"), "gold"),
        seat.left && tag(t("seat.left")),
        h("b", {}, pairsOf(game, seat)),
      ),
    );
  const isCutShort = 2 * game.matched_pairs < game.cards.length;
  const details = [
    h("ul", { class: "pairs-won", "aria-label": t("memory.pairs") }, rows),
    isCutShort && h("p", "terms muted", t("memory.others_left")),
  ];
  const won = own !== undefined && winners.includes(own);
  return resultOverlay(live.game, session, { title: verdict(session, winners), won, details });
}
