/** What stands in for a screen that cannot be shown. */

/** @import { Session } from "#api" */
/** @import { Child } from "../ui/dom.js" */
import { post } from "../api/auth.js";
import { t } from "../i18n.js";
import { go, redraw, ROUTES } from "../routes.js";
import { button, DANGER, link, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explain } from "../ui/notices.js";

/** @param {unknown} error */
export function failureScreen(error) {
  const ways = h("div", "pair", button(t("retry"), redraw), link(t("lobby"), ROUTES.lobby, PRIMARY));
  return h("section", "panel", h("p", { role: "alert" }, explain(error)), ways);
}

/**
 * @param {string} why
 * @param {Child[]} more
 */
export const deadEnd = (why, ...more) =>
  h("section", "panel", h("p", { role: "alert" }, why), more, link(t("lobby"), ROUTES.lobby, PRIMARY));

/**
 * For a game that the server has and this client lacks.
 * @param {Child[]} more
 */
const unknownGame = (...more) => deadEnd(t("unknown_game"), more);

export const unknownInvitation = () => unknownGame(h("p", "muted", t("unknown_game.table")));

export const unknownReplay = () => unknownGame(h("p", "muted", t("unknown_game.replay")));

/**
 * The player may have taken a seat in another app, and must be able to leave.
 * @param {Session} session
 */
export function unknownTable({ id, allowed, ranked }) {
  /** @param {AbortSignal} signal */
  const leave = async (signal) => {
    await post(`sessions/${id}/actions`, { action: { type: "leave" } }, signal);
    go(ROUTES.lobby);
  };
  return unknownGame(
    h("p", "muted", t("unknown_game.table")),
    allowed.includes("leave") && [
      ranked && h("p", {}, t("unknown_game.leaving")),
      button(t("table.leave"), leave, DANGER),
    ],
  );
}
