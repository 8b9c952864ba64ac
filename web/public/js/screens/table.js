/** A live table: the bar above it, and the queue that acts out updates one after another. */

/** @import { Session, GameEvent } from "#api" */
import { call, post } from "../api/auth.js";
import { dropReceipts } from "../fair/receipts.js";
import { VIEWS } from "../games/index.js";
import { named, t } from "../i18n.js";
import { go, redraw, ROUTES } from "../routes.js";
import { isOver, LiveSession } from "../table/live-session.js";
import { resultPanel, tickCountdown } from "../table/parts.js";
import { waitingRoom } from "../table/waiting-room.js";
import { every } from "../time.js";
import { button, chips, DANGER, iconButton, link, muteButton, sheet } from "../ui/controls.js";
import { h, paint } from "../ui/dom.js";
import { shortcutKeys } from "../ui/keys.js";
import { complain } from "../ui/notices.js";

const CLOCK_TICK_MS = 250;

/**
 * An invite link.
 * @param {AbortSignal} signal
 * @param {string} invite_code
 */
export async function joinScreen(signal, invite_code) {
  const session = await post("sessions/join", { invite_code }, signal);
  history.replaceState(null, "", ROUTES.table(session.id));
  return table(session, signal);
}

/**
 * @param {AbortSignal} signal
 * @param {string} id
 */
export async function tableScreen(signal, id) {
  return table(await call("GET", `sessions/${encodeURIComponent(id)}`, { signal }), signal);
}

/**
 * @param {Session} first
 * @param {AbortSignal} signal
 */
function table(first, signal) {
  const live = new LiveSession(first, signal);
  const view = new VIEWS[first.game](signal, live);
  const balance = h("div", "balance");
  const felt = h("div", "felt");

  /** @param {Session} session */
  function draw(session) {
    paint(balance, [session.chips], () => session.chips !== undefined && chips(session.chips));
    if (session.status === "waiting") {
      paint(felt, [session.version], () => waitingRoom(session, live));
    } else if (session.status === "cancelled") {
      paint(felt, ["cancelled"], () => resultPanel(session, signal, { title: t("table.cancelled") }));
    } else {
      paint(felt, ["game"], () => view.element);
      view.draw(session);
    }
  }

  /**
   * @param {Session} session
   * @param {GameEvent[]} events
   */
  async function play(session, events) {
    if (view.element.isConnected && !document.hidden && !signal.aborted) await view.animate(events, session);
    if (!signal.aborted) draw(session);
  }

  let queue = Promise.resolve();
  live.onUpdate = (session, events) => {
    queue = queue.then(() => play(session, events)).catch(complain);
  };
  draw(first);
  live.watch().catch(() => signal.aborted || redraw());
  shortcutKeys(felt, signal);
  every(CLOCK_TICK_MS, signal, () => {
    for (const clock of felt.querySelectorAll("span")) if (clock.dataset.deadline) tickCountdown(clock);
  });
  return h("div", "table", tableBar(live, balance), felt);
}

/**
 * @param {LiveSession} live
 * @param {Element} balance
 */
function tableBar(live, balance) {
  const { game } = live.session;
  const lines = () => named("rules", game).split("\n");
  const showRules = () =>
    sheet(
      t("rules"),
      lines().map((line) => h("p", {}, line)),
    );
  return h(
    "header",
    "bar",
    iconButton("back", t("table.exit"), () => exit(live)),
    h("h1", {}, named("game", game)),
    balance,
    iconButton("help", t("rules"), showRules),
    muteButton(),
  );
}

/**
 * Gives up the seat at once where that costs nothing, and otherwise asks.
 * @param {LiveSession} live
 */
async function exit(live) {
  const { session } = live;
  if (isOver(session) || !session.allowed.includes("leave")) return go(ROUTES.lobby);
  const dealt = session.dou_dizhu ? session.dou_dizhu.phase !== "ready" : Boolean(session.memory?.moves);
  const leave = async () => {
    await live.act({ type: "leave" });
    if (live.session.dou_dizhu?.phase === "ready") dropReceipts(session.id);
    go(ROUTES.lobby);
  };
  if (!dealt) return leave();
  const warning = h("p", {}, named("leave_warning", session.game));
  sheet(
    t("table.exit"),
    warning,
    link(t("table.later"), ROUTES.lobby),
    button(t("table.leave"), leave, DANGER),
  );
}
