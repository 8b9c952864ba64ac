/** The bar above a live table. */

/** @import { Session } from "#api" */
/** @import { LiveSession } from "./live-session.js" */
import { number, t } from "../i18n.js";
import { ROUTES } from "../routes.js";
import { talkButton } from "../social/talk.js";
import { chips, iconButton, muteButton } from "../ui/controls.js";
import { h, paint } from "../ui/dom.js";
import { reportable, reportSession } from "../ui/report-sheet.js";
import { shareLink } from "../ui/share.js";
import { sheet } from "../ui/sheet.js";
import { exit } from "./exit.js";
import { invitation } from "./invitation.js";
import { statusLine } from "./status-line.js";
import { finePrint, heldBuyIn, ownSeat, ownWords, tableTerms } from "./terms.js";

/** @param {LiveSession} live */
function showRules({ game, session }) {
  const lines = [...finePrint(game, session), ...ownWords(game, session, "game.rules").split("\n")];
  sheet(
    t("rules"),
    h("b", {}, tableTerms(game, session)),
    lines.map((line) => h("p", {}, line)),
  );
}

/** @param {Session} session */
function share(session) {
  const purpose = t(session.invite_code ? "share.to_join" : "share.to_watch");
  sheet(t("share"), h("p", {}, purpose), invitation(session) ?? shareLink(ROUTES.table(session.id)));
}

/**
 * In a tournament the wallet is not in play, so the notional chips take its place. Nor is it in a room.
 * @param {Session} session
 * @returns {[amount: number | undefined, note: string | false]}
 */
function funds(session) {
  if (session.terms?.tournament) {
    const bankroll = ownSeat(session)?.bankroll;
    return [bankroll, bankroll !== undefined && t("tournament.bankroll")];
  }
  if (session.room) return [undefined, false];
  const buyIn = heldBuyIn(session);
  return [session.chips, buyIn !== undefined && t("terms.buy_in", { amount: number(buyIn) })];
}

/**
 * @param {LiveSession} live
 * @param {AbortSignal} signal
 */
export function tableBar(live, signal) {
  const status = statusLine(live, signal);
  const balance = h("div", "balance");
  const report = iconButton("flag", t("report.player"), () => reportSession(live.session));
  report.classList.add("report");
  const element = h(
    "header",
    "bar",
    iconButton("back", t("table.exit"), () => exit(live)),
    h("h1", {}, live.game.words.t("game.name")),
    status.element,
    balance,
    talkButton(live, signal),
    report,
    iconButton("share", t("share"), () => share(live.session)),
    iconButton("help", t("rules"), () => showRules(live)),
    muteButton(),
  );
  /** @param {Session} session */
  const draw = (session) => {
    const [amount, note] = funds(session);
    paint(balance, [amount, note], () => [
      amount !== undefined && chips(amount),
      note && h("small", {}, note),
    ]);
    report.hidden = reportable(session).length === 0;
    status.draw(session);
  };
  return { element, draw };
}
