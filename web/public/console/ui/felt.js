/** A game's table, live or replayed, drawn by the game's own view. */

/** @import { AdminSession, Replay, Session } from "#api" */
/** @import { Game } from "../../js/table/game.js" */
/** @import { Child } from "../../js/ui/dom.js" */
import { dealReport } from "../../js/fair/report.js";
import { ReviewedTable } from "../../js/review/reviewed-table.js";
import { ReplayPlayer } from "../../js/screens/replay-player.js";
import { isOver, LiveSession } from "../../js/table/live-session.js";
import { narrate } from "../../js/table/narration.js";
import { tickCountdown } from "../../js/table/parts.js";
import { every, sleep, syncClock } from "../../js/time.js";
import { muteButton } from "../../js/ui/controls.js";
import { fill, h, paint } from "../../js/ui/dom.js";
import { read } from "../api.js";
import { t } from "../phrases.js";

const SHEETS = [
  "../../css/base.css",
  "../../css/controls.css",
  "../../css/cards.css",
  "../../css/table.css",
  "../../css/review.css",
  "../css/felt.css",
];
const WAIT_SECONDS = 25;
const SHORTEST_IDLE_POLL_MS = 1000;
const CLOCK_TICK_MS = 250;

/**
 * The player client's styles are written for a whole page, so a shadow root keeps them from the console's.
 * @param {Game} game
 * @param {Child[]} content
 */
function stage(game, ...content) {
  const urls = [...SHEETS.map((path) => new URL(path, import.meta.url)), game.styleSheet];
  const links = urls.map(({ href }) => h("link", { rel: "stylesheet", href }));
  const cloth = h("div", { class: "table replay", hidden: true }, content);
  const loads = links.map((link) => new Promise((done) => (link.onload = link.onerror = done)));
  Promise.all(loads).then(() => (cloth.hidden = false));
  const host = h("section", { class: "stage", "aria-label": t("game.table") });
  host.attachShadow({ mode: "open" }).append(...links, cloth);
  return host;
}

/**
 * @param {Game} game
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function replayTable(game, id, signal) {
  /** @type {(at_version?: number) => Promise<Replay>} */
  const readAt = (at_version) => read(`sessions/${id}/replay`, { query: { at_version }, signal });
  const replay = await readAt();
  const table = new ReviewedTable(game, replay.session, signal, {
    read: () => read(`sessions/${id}/review`, { signal }),
    seek: (version) => player.seek(version),
  });
  const narration = h("p", { class: "narration", "aria-live": "polite" });
  const player = new ReplayPlayer(replay.session, signal, {
    fetchAt: async (version) => (await readAt(version)).session,
    follow: (version) => table.follow(version),
    draw(session) {
      table.draw(session);
      fill(narration, narrate(game, replay, session));
    },
  });
  return [
    stage(game, h("div", "transport", player.controls, table.controls, narration, table.note), table.felt),
    h("details", "box deal", h("summary", {}, t("fair.check")), dealReport(game.deal, replay)),
  ];
}

/**
 * Follows a table until it is over, through any outage.
 * @param {Game} game
 * @param {Session} first
 * @param {AbortSignal} signal
 * @param {(news: AdminSession) => void} onChange
 */
export function liveTable(game, first, signal, onChange) {
  // A view reads from this that it has a spectator. It never polls, since it would ask the players' routes.
  const live = new LiveSession(game, first, signal);
  const view = new game.View(signal, live);
  const felt = h("div", "felt");
  const status = h("p", { class: "narration", role: "status" }, t("game.watching"));

  /** @param {Session} session */
  function draw(session) {
    const isWaiting = session.status === "waiting";
    paint(felt, [isWaiting], () => (isWaiting ? h("p", "panel", t("waiting.watched")) : view.element));
    if (!isWaiting) view.draw(session);
  }

  /** @param {AdminSession} news */
  async function accept(news) {
    const { session } = news;
    syncClock(session.server_time);
    live.session = session;
    const isSeen = view.element.isConnected && !document.hidden;
    if (isSeen && !session.more_events && !isOver(session)) await view.animate(session.events, session);
    if (signal.aborted) return;
    if (!isOver(session)) draw(session);
    onChange(news);
  }

  async function follow() {
    for (let wait = WAIT_SECONDS; !signal.aborted && !isOver(live.session);) {
      const query = { after_version: live.session.version, wait };
      const pause = sleep(SHORTEST_IDLE_POLL_MS, signal);
      const news = await read(`sessions/${first.id}`, { query, signal }).catch(() => undefined);
      if (signal.aborted) return;
      paint(status, [!news], () => (news ? t("game.watching") : h("b", {}, t("reconnecting"))));
      // A poll that is held would leave the outage on show.
      wait = news ? WAIT_SECONDS : 0;
      if (news) await accept(news);
      if (live.session.version === query.after_version) await pause;
    }
  }

  syncClock(first.server_time);
  draw(first);
  follow();
  every(CLOCK_TICK_MS, signal, () => {
    for (const clock of felt.querySelectorAll("span")) if (clock.dataset.deadline) tickCountdown(clock);
  });
  return stage(game, h("div", "transport", status, muteButton()), felt);
}
