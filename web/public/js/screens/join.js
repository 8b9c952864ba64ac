/** Taking a seat by an invite link or code. */

import { post } from "../api/auth.js";
import { ApiError, isRefusal } from "../api/http.js";
import { named, t } from "../i18n.js";
import { relabel } from "../place.js";
import { go, redraw, ROUTES } from "../routes.js";
import { noteSeat } from "../table/lost-seat.js";
import { link, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { field, form } from "../ui/form.js";
import { explain } from "../ui/notices.js";
import { sheet } from "../ui/sheet.js";
import { unknownTable } from "./failure.js";
import { gameOf } from "./known-games.js";
import { openTable } from "./table.js";

/**
 * @param {AbortSignal} signal
 * @param {string} [encoded] the code, as the URL has it
 */
export async function joinScreen(signal, encoded = "") {
  // Unlike `decodeURIComponent`, this copes with a link that was cut short.
  const invite_code = new URLSearchParams(`code=${encoded}`).get("code") ?? "";
  try {
    const session = await post("sessions/join", { invite_code }, signal);
    relabel(ROUTES.table(session.id));
    const game = gameOf(session.game);
    if (!game) return unknownTable(session);
    noteSeat(game, session, { invite_code });
    return await openTable(game, session, signal);
  } catch (error) {
    if (!(error instanceof ApiError) || isRefusal(error, "banned")) throw error;
    const ways = error.sessionId ? tooLate(error.code, error.sessionId) : tryAgain(invite_code, error);
    return h("section", "panel", ways, link(t("lobby"), ROUTES.lobby));
  }
}

/**
 * @param {string} refusal
 * @param {string} sessionId
 */
function tooLate(refusal, sessionId) {
  return [
    h("p", { role: "alert" }, named("invite.refused", refusal, t("error.table_full"))),
    link(t("watch"), ROUTES.table(sessionId), PRIMARY),
  ];
}

/**
 * @param {string} code
 * @param {ApiError} error
 */
function tryAgain(code, error) {
  /** @param {string} route */
  const retry = (route) => {
    relabel(route);
    redraw();
  };
  const refused = isRefusal(error, "not_found", "invalid_request") ? t("invite.unknown") : explain(error);
  return [h("h2", {}, t("invite.enter")), codeForm(retry, code, refused)];
}

/**
 * @param {(route: string) => void} open
 * @param {string} [value]
 * @param {string} [refused]
 */
function codeForm(open, value, refused) {
  const entry = field(t("invite.code"), {
    name: "code",
    value,
    autocomplete: "off",
    autocapitalize: "characters",
  });
  /** @param {Record<string, string>} values people paste the whole link, or type the code in groups */
  const submit = async ({ code }) => open(ROUTES.join(code.replace(/.*\//, "").replace(/[\s-]/g, "")));
  return form(entry, { label: t("invite.join"), submit, refused });
}

export const joinSheet = () => sheet(t("invite.enter"), codeForm(go));
