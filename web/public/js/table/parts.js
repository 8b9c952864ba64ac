/** Pieces that every game's table uses. */

/** @import { Session } from "#api" */
/** @import { Child } from "../ui/dom.js" */
import { post } from "../api/auth.js";
import { t } from "../i18n.js";
import { go, ROUTES } from "../routes.js";
import { msUntil } from "../time.js";
import { button, link, PRIMARY } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";

const HURRY_SECONDS = 5;

/** @param {HTMLElement} clock */
export function tickCountdown(clock) {
  const seconds = Math.max(0, Math.ceil(msUntil(clock.dataset.deadline ?? "") / 1000));
  clock.textContent = String(seconds);
  clock.classList.toggle("hurry", seconds <= HURRY_SECONDS);
}

/**
 * Seconds to a deadline. The table's screen keeps it ticking.
 * @param {string | undefined} deadline
 */
export function countdown(deadline) {
  if (!deadline) return undefined;
  const clock = h("span", { class: "countdown", role: "timer", "data-deadline": deadline });
  tickCountdown(clock);
  return clock;
}

/**
 * @param {string} text
 * @param {string} [tone]
 */
export const tag = (text, tone) => h("span", classes("tag", tone), text);

/**
 * The end of a game, and the ways on from it.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {{title: string, won?: boolean, details?: Child}} result
 */
export function resultPanel(session, signal, { title, won, details }) {
  const rematch = async () => go(ROUTES.table((await post(`sessions/${session.id}/rematch`, {}, signal)).id));
  const canRematch = session.seat !== undefined && session.status === "finished";
  return h(
    "section",
    { class: classes("panel result", won && "won"), "aria-label": t("result") },
    h("h2", { tabindex: -1 }, title),
    details,
    canRematch && button(t(session.rematch_id ? "rematch.join" : "rematch"), rematch, PRIMARY),
    h("div", "pair", link(t("replay"), ROUTES.replay(session.id)), link(t("lobby"), ROUTES.lobby)),
  );
}
