/** A finished game with every card open. It needs no sign-in, so its link can go to anyone. */

/** @import { Player } from "#api" */
import { currentToken } from "../api/auth.js";
import { isRefusal, send } from "../api/http.js";
import { readReplay, readReview } from "../api/long-reads.js";
import { dealReport } from "../fair/report.js";
import { goBack, relabel } from "../place.js";
import { t } from "../review/phrases.js";
import { ReviewedTable } from "../review/reviewed-table.js";
import { ROUTES } from "../routes.js";
import { narrate } from "../table/narration.js";
import { button, iconButton, SMALL } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { reportSession } from "../ui/report-sheet.js";
import { shareButton } from "../ui/share.js";
import { sheet } from "../ui/sheet.js";
import { unknownReplay } from "./failure.js";
import { gameOf } from "./known-games.js";
import { ReplayPlayer } from "./replay-player.js";

/**
 * Who is watching, if they can send a report. Anyone else still gets the replay.
 * @param {AbortSignal} signal
 * @returns {Promise<Player | undefined>}
 */
async function readViewer(signal) {
  const token = currentToken();
  if (!token) return undefined;
  return send("GET", "me", { token, signal }).catch((error) => {
    if (!isRefusal(error, "unauthorized", "banned")) throw error;
  });
}

/**
 * @param {AbortSignal} signal
 * @param {string} id
 */
export const replayScreen = async (signal, id) => (await openReplay(signal, id)).screen;

/**
 * The same, with the review asked for at once.
 * @param {AbortSignal} signal
 * @param {string} id
 */
export async function reviewScreen(signal, id) {
  const { screen, table } = await openReplay(signal, id);
  // An address that is copied from here must open with no sign-in.
  if (!signal.aborted) relabel(ROUTES.replay(id));
  table?.askForReview();
  return screen;
}

/**
 * @param {AbortSignal} signal
 * @param {string} id
 */
async function openReplay(signal, id) {
  const [replay, viewer] = await Promise.all([readReplay(id, undefined, signal), readViewer(signal)]);
  const game = gameOf(replay.session.game);
  if (!game) return { screen: unknownReplay() };
  const { status } = replay.session;
  const table = new ReviewedTable(game, replay.session, signal, {
    read: () => readReview(replay.session.id, signal),
    seek: (version) => player.seek(version),
    caveat: currentToken() ? undefined : t("review.as_guest"),
  });
  const narration = h("p", { class: "narration", "aria-live": "polite" });
  const player = new ReplayPlayer(replay.session, signal, {
    fetchAt: async (version) => (await readReplay(id, version, signal)).session,
    follow: (version) => table.follow(version),
    draw: (session) => {
      table.draw(session);
      fill(narration, narrate(game, replay, session));
    },
  });
  const bar = h(
    "header",
    "bar",
    iconButton("back", t("back"), goBack),
    h(
      "h1",
      {},
      `${game.words.t("game.name")} · ${t(status === "cancelled" ? "status.cancelled" : "replay")}`,
    ),
    viewer && iconButton("flag", t("report"), () => reportSession(replay.session, viewer.id)),
    shareButton(() => ({ route: ROUTES.replay(id), purpose: t("share.to_replay") })),
  );
  const check = button(
    [icon("shield"), t("fair.check")],
    () => sheet(t("fair.check"), dealReport(game.deal, replay)),
    SMALL,
  );
  const screen = h(
    "div",
    "table replay",
    bar,
    table.felt,
    h("footer", "transport", narration, table.note, player.controls, table.controls, check),
  );
  return { screen, table };
}
