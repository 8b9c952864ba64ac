/** What a room's host can do between hands. */

/** @import { GameAction, RemovedPlayer, Seat } from "#api" */
/** @import { LiveSession } from "../table/live-session.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Hand } from "./terms.js" */
import { BOT_LEVELS } from "../table/choices.js";
import { listed } from "../table/terms.js";
import { button, DANGER, DESTRUCTIVE, segmented, SMALL } from "../ui/controls.js";
import { h, paint } from "../ui/dom.js";
import { lifetimeOf } from "../ui/lifetime.js";
import { complain } from "../ui/notices.js";
import { nameTag, seatAvatar, seatName } from "../ui/people.js";
import { sheet } from "../ui/sheet.js";
import { named, t } from "./phrases.js";
import { asSeat } from "./scores.js";
import { clockInWords, handInWords, isRemoved, TURN_SECONDS } from "./terms.js";

/**
 * @param {Seat} seat
 * @param {Child[]} more
 */
const personRow = (seat, ...more) => h("li", "room-row", seatAvatar(seat), nameTag(seatName(seat)), more);

export class HostControls {
  #settings = h("fieldset", "stack");
  #people = h("ul", { class: "room-people", "aria-label": t("room.players") });
  #closing = h("div", "stack");
  element = h("div", "stack room-hosting", this.#settings, this.#people, this.#closing);
  /** @type {LiveSession} The room's latest hand, which may change while a question is open. */
  #live;
  /** Counts refused changes, after each of which the pickers go back to the room's settings. */
  #refusals = 0;

  /** @param {LiveSession} live */
  constructor(live) {
    this.#live = live;
  }

  /** @param {LiveSession} live */
  draw(live) {
    this.#live = live;
    const hand = /** @type {Hand} */ (live.session);
    const { room, seats, seat: own, host, allowed } = hand;
    const isOpen = allowed.includes("set_room");
    const guests = seats.filter(
      ({ seat, bot, player_id }) => seat !== own && !bot && !isRemoved(hand, player_id),
    );
    this.element.hidden = own !== host || room.is_over;
    paint(this.#settings, [isOpen, room.turn_seconds, room.bot_level, this.#refusals], () =>
      isOpen ? this.#pickers(hand) : h("p", "terms muted", t("room.hosting.later")),
    );
    paint(
      this.#people,
      [isOpen, guests, room.removed],
      () =>
        isOpen && [
          guests.map((seat) => this.#guestRow(seat)),
          room.removed.map((out) => this.#removedRow(out)),
        ],
    );
    paint(this.#closing, [isOpen], () => isOpen && button(t("room.close"), () => this.#askToClose(), DANGER));
  }

  /** @param {Hand} hand */
  #pickers({ room: { turn_seconds, bot_level } }) {
    // Another app may have set a clock that is not on offer here.
    const clocks = [...new Set([...TURN_SECONDS, turn_seconds ?? TURN_SECONDS[0]])].sort((a, b) => a - b);
    /**
     * @template T
     * @param {string} label
     * @param {"turn_seconds" | "bot_level"} setting
     * @param {[T, string][]} options
     * @param {T | undefined} chosen
     */
    const picker = (label, setting, options, chosen) =>
      h(
        "div",
        "field",
        label,
        segmented(label, options, chosen, (value) => this.#set({ [setting]: value })),
      );
    return [
      picker(
        t("room.clock"),
        "turn_seconds",
        clocks.map((seconds) => [seconds, clockInWords(seconds)]),
        turn_seconds,
      ),
      this.#live.game.hasBots &&
        picker(
          t("choose.level"),
          "bot_level",
          BOT_LEVELS.map((level) => [level, named("level", level)]),
          bot_level,
        ),
    ];
  }

  /** @param {Partial<GameAction>} change */
  async #set(change) {
    this.#settings.disabled = true;
    await this.#live
      .act({ ...change, type: "set_room" }, undefined, lifetimeOf(this.element))
      .catch((error) => {
        this.#refusals++;
        complain(error);
      });
    this.#settings.disabled = false;
    this.draw(this.#live);
  }

  /** @param {Seat} seat */
  #guestRow(seat) {
    const ask = () =>
      this.#confirm(
        t("room.remove.title"),
        t("room.remove"),
        { type: "remove_player", player_id: seat.player_id },
        [h("ul", {}, personRow(seat)), h("p", {}, t("room.remove.warning"))],
      );
    return personRow(seat, button(t("room.remove"), ask, SMALL));
  }

  /** @param {RemovedPlayer} player */
  #removedRow(player) {
    /** @param {AbortSignal} signal */
    const readmit = (signal) =>
      this.#live.act({ type: "readmit_player", player_id: player.player_id }, undefined, signal);
    const row = personRow(asSeat(player), button(t("room.readmit"), readmit, SMALL));
    row.classList.add("absent");
    return row;
  }

  #askToClose() {
    const { game, session } = this.#live;
    this.#confirm(t("room.close"), t("room.close"), { type: "close_room" }, [
      h(
        "b",
        {},
        listed(game.words.t("game.name"), session.invite_code, handInWords(/** @type {Hand} */ (session))),
      ),
      h("p", {}, t("room.close.warning")),
    ]);
  }

  /**
   * @param {string} title
   * @param {string} label
   * @param {GameAction} action
   * @param {Child} consequences
   */
  #confirm(title, label, action, consequences) {
    /** @param {AbortSignal} signal */
    const send = (signal) => this.#live.act(action, undefined, signal).then(() => dialog.close());
    const dialog = sheet(title, consequences, button(label, send, DESTRUCTIVE));
  }
}
