/** An invite link or code: what it leads to, and the button that takes a seat there. */

/** @import { InvitePreview, Session } from "#api" */
/** @import { Game } from "../table/game.js" */
import { call } from "../api/auth.js";
import { ApiError, isRefusal } from "../api/http.js";
import { relabel } from "../place.js";
import { watchRoom } from "../room/follow.js";
import { t } from "../room/phrases.js";
import { seatTerms, tablePreview, whyRefused } from "../room/preview.js";
import { hasNextHand } from "../room/terms.js";
import { go, redraw, ROUTES } from "../routes.js";
import { isOver, LiveSession } from "../table/live-session.js";
import { noteSeat } from "../table/lost-seat.js";
import { moveTo, takeSeat } from "../table/seating.js";
import { link, notedButton, PRIMARY } from "../ui/controls.js";
import { h, paint } from "../ui/dom.js";
import { field, form } from "../ui/form.js";
import { complain, explain } from "../ui/notices.js";
import { sheet } from "../ui/sheet.js";
import { deadEnd, unknownInvitation } from "./failure.js";
import { gameOf } from "./known-games.js";
import { tableScreen } from "./table.js";

/**
 * @param {string} code
 * @param {AbortSignal} signal
 * @returns {Promise<InvitePreview>}
 */
function readPreview(code, signal) {
  // The server ignores dashes. Dots, or nothing at all, would name another path.
  return call("GET", `invites/${encodeURIComponent(code).replaceAll(".", "-") || "-"}`, { signal });
}

/**
 * @param {AbortSignal} signal
 * @param {string} [encoded] the code, as the URL has it
 */
export async function joinScreen(signal, encoded = "") {
  // Unlike `decodeURIComponent`, this copes with a link that was cut short.
  const code = new URLSearchParams(`code=${encoded}`).get("code") ?? "";
  const preview = await readPreview(code, signal).catch((error) => {
    if (error instanceof ApiError && !isRefusal(error, "banned")) return error;
    throw error;
  });
  if (preview instanceof ApiError) {
    return h("section", "panel", tryAgain(code, preview), link(t("lobby"), ROUTES.lobby));
  }
  const id = preview.session_id;
  if (!id) return deadEnd(t("error.session_over"), h("p", "muted", t("invitation.ask_again")));
  if (preview.is_seated) {
    relabel(ROUTES.table(id));
    return tableScreen(signal, id);
  }
  const game = gameOf(preview.game);
  if (!game) return unknownInvitation();
  const session = await call("GET", `sessions/${id}`, { signal });
  return invitationPanel(new LiveSession(game, session, signal), code, preview.refusal, signal);
}

/**
 * What decides whether there is a seat. Each preview counts among the codes tried, so one is read only when this changes.
 * @param {Game} game
 * @param {Session} session
 */
function openings(game, session) {
  const { id, status, seats, room } = session;
  const sitting = seats.map(({ player_id, left }) => [player_id, left]);
  const mayFreeSeat = seats.some(({ left }) => left) && room?.hands_played;
  return JSON.stringify([id, status, sitting, game.awaitsReady(session), room?.removed, mayFreeSeat]);
}

/**
 * @param {LiveSession} first
 * @param {string} code
 * @param {string | undefined} refusal
 * @param {AbortSignal} signal
 */
function invitationPanel(first, code, refusal, signal) {
  const { game } = first;
  const about = h("div", "stack");
  const ways = h("div", "stack");
  let { session } = first;

  async function join() {
    try {
      const seated = await takeSeat(code, signal);
      noteSeat(game, seated, { invite_code: code });
      moveTo(seated);
    } catch (error) {
      if (!(error instanceof ApiError && error.sessionId)) throw error;
      refusal = error.code;
      draw();
    }
  }

  function draw() {
    const lobby = link(t("lobby"), ROUTES.lobby);
    const watch = link(t("watch"), ROUTES.table(session.id));
    paint(about, [session.seats, session.host, session.status, session.room], () =>
      tablePreview(game, session),
    );
    paint(ways, [refusal, refusal ? session.id : seatTerms(game, session)], () =>
      refusal
        ? [h("p", { role: "alert" }, whyRefused(refusal, session)), h("div", "pair", watch, lobby)]
        : [notedButton(t("invite.join"), seatTerms(game, session), join, PRIMARY), lobby],
    );
  }

  async function askAgain() {
    const askedOf = openings(game, session);
    const preview = await readPreview(code, signal);
    if (askedOf !== openings(game, session)) return;
    refusal = preview.refusal;
    draw();
  }

  watchRoom(first, signal, (next) => {
    if (hasNextHand(next)) return;
    if (isOver(next)) return redraw();
    const hasChanged = openings(game, next) !== openings(game, session);
    session = next;
    draw();
    if (refusal && hasChanged) askAgain().catch(complain);
  });
  return h("section", "panel invitation-preview", about, ways);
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
  return form(entry, { label: t("invite.find"), submit, refused });
}

export const joinSheet = () => sheet(t("invite.enter"), codeForm(go));
