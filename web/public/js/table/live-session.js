/** Keeps one session up to date, and sends the player's actions to it. */

/** @import { GameAction, Session, GameEvent } from "#api" */
/** @import { Game } from "./game.js" */
import { call, post } from "../api/auth.js";
import { ApiError, isRefusal, unless } from "../api/http.js";
import { issueReceipt, keepReceipt } from "../fair/receipts.js";
import { msUntil, sleep, syncClock } from "../time.js";

const WAIT_SECONDS = 25;
/** Keeps the loop from spinning when polls come straight back with nothing. */
const SHORTEST_IDLE_POLL_MS = 1000;
const MOST_ATTEMPTS = 3;

/** @param {Pick<Session, "status">} session */
export const isOver = ({ status }) => status === "finished" || status === "cancelled";

/** @param {Session} session */
export const humansAt = ({ seats }) => seats.filter((seat) => !seat.bot).length;

/**
 * Whether play goes on, by the clock, if the viewer walks away.
 * @param {Game | undefined} game
 * @param {Session} session
 */
export function keepsOthersWaiting(game, { status, seats, seat: own, ranked }) {
  // Someone who has left a game for chips still waits for its result.
  const waits = (/** @type {Session["seats"][number]} */ { seat, bot, left }) =>
    seat !== own && !bot && (!left || (ranked && game?.chips === "buy_in"));
  return status === "active" && seats.some(waits);
}

/**
 * After an outage the server puts a deadline off without a new version, so no poll is held far past one.
 * @param {Session} session
 */
function secondsToWait({ deadline }) {
  return deadline ? Math.min(WAIT_SECONDS, Math.max(1, Math.ceil(msUntil(deadline) / 1000))) : WAIT_SECONDS;
}

/**
 * After the end, the only news is another player's rematch or a room's next hand.
 * @param {Session} session
 */
function hasNoMoreNews(session) {
  const mayBeFollowed = humansAt(session) > 1 || session.room?.is_over === false;
  return isOver(session) && (Boolean(session.rematch_id) || !mayBeFollowed);
}

export class LiveSession {
  game;
  /** The newest snapshot. The screen may be behind it, still animating. */
  session;
  /** @type {(session: Session, events: GameEvent[]) => void} Gets each event once, in order. */
  onUpdate = () => {};
  /** Fires `change` with each snapshot, for those who only read `session`. */
  changes = new EventTarget();
  #signal;

  /**
   * @param {Game} game
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(game, session, signal) {
    this.game = game;
    this.session = session;
    this.#signal = signal;
  }

  /**
   * Long-polls for as long as there may be news.
   * @param {(session: Session) => boolean} [isDone]
   */
  async watch(isDone = hasNoMoreNews) {
    while (!isDone(this.session)) {
      const before = this.session.version;
      const pause = sleep(SHORTEST_IDLE_POLL_MS, this.#signal);
      await this.refresh(secondsToWait(this.session)).catch(unless("internal"));
      if (this.session.version === before) await pause;
    }
  }

  /** @param {number} [wait] seconds that the server may hold the request for news */
  async refresh(wait) {
    const query = { after_version: this.session.version, wait };
    this.#accept(await call("GET", `sessions/${this.session.id}`, { query, signal: this.#signal }));
  }

  /**
   * Sends an action. With `turnOf` it is pinned to a version, so that a slow request cannot land in a later
   * turn, and is sent again if the version moved on while the turn stayed the same.
   * @param {GameAction} action
   * @param {(session: Session) => unknown} [turnOf]
   * @param {AbortSignal} [signal] for an action that may be called off before the table is left
   */
  async act(action, turnOf, signal = this.#signal) {
    const turn = () => JSON.stringify(turnOf?.(this.session));
    const meantFor = turn();
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#send(action, turnOf && this.session.version, signal);
      } catch (error) {
        // Only the game has words for a refusal that is its own.
        if (error instanceof ApiError)
          error.message = this.game.words.named("error", error.code, error.message);
        if (!isRefusal(error, "version_conflict")) throw error;
        await this.refresh();
        if (turn() !== meantFor || attempt === MOST_ATTEMPTS) throw error;
      }
    }
  }

  /**
   * Sends the action that takes part in a deal, with a fresh client seed.
   * @param {GameAction} action
   * @param {(session: Session) => unknown} [turnOf]
   */
  async actWithSeed(action, turnOf) {
    const receipt = issueReceipt(this.session, this.game.deal.round(this.session));
    await this.act({ ...action, client_seed: receipt.client_seed }, turnOf);
    keepReceipt({ ...receipt, accepted: true });
  }

  /**
   * @param {GameAction} action
   * @param {number | undefined} expected_version
   * @param {AbortSignal} signal
   */
  async #send(action, expected_version, signal) {
    /** @type {Session} */
    const answer = await post(`sessions/${this.session.id}/actions`, { action, expected_version }, signal);
    // The answer holds only this action's events, so anyone else's before it have to be fetched.
    const missedSome = (answer.events[0]?.version ?? answer.version + 1) > this.session.version + 1;
    if (missedSome) await this.refresh();
    else this.#accept(answer);
  }

  /** @param {Session} next a poll and an action often bring the same news, in either order */
  #accept(next) {
    const known = this.session.version;
    const isOlder = Date.parse(next.server_time) < Date.parse(this.session.server_time);
    if (next.version < known || (next.version === known && isOlder)) return;
    syncClock(next.server_time);
    this.session = next;
    // With `more_events` there are too many to animate, and the snapshot is complete without them.
    this.onUpdate(next, next.more_events ? [] : next.events.filter((event) => event.version > known));
    this.changes.dispatchEvent(new Event("change"));
  }
}
