/** The bar above a live table. */

/** @import { Session } from "#api" */
/** @import { LiveSession } from "./live-session.js" */
import { number, t } from "../i18n.js";
import { ROUTES } from "../routes.js";
import { chips, iconButton, muteButton } from "../ui/controls.js";
import { h, paint } from "../ui/dom.js";
import { shareButton } from "../ui/share.js";
import { sheet } from "../ui/sheet.js";
import { exit } from "./exit.js";
import { heldBuyIn, tableTerms } from "./terms.js";

/** @param {LiveSession} live */
function showRules({ game, session }) {
  const lines = game.words.t("game.rules").split("\n");
  sheet(
    t("rules"),
    h("b", {}, tableTerms(game, session)),
    lines.map((line) => h("p", {}, line)),
  );
}

/** @param {Session} session */
function linkTo({ id, invite_code }) {
  return invite_code
    ? { route: ROUTES.join(invite_code), purpose: t("share.to_join") }
    : { route: ROUTES.table(id), purpose: t("share.to_watch") };
}

/** @param {LiveSession} live */
export function tableBar(live) {
  const balance = h("div", "balance");
  const element = h(
    "header",
    "bar",
    iconButton("back", t("table.exit"), () => exit(live)),
    h("h1", {}, live.game.words.t("game.name")),
    balance,
    shareButton(() => linkTo(live.session)),
    iconButton("help", t("rules"), () => showRules(live)),
    muteButton(),
  );
  /** @param {Session} session */
  const draw = (session) => {
    const buyIn = heldBuyIn(session);
    paint(balance, [session.chips, buyIn], () => [
      session.chips !== undefined && chips(session.chips),
      buyIn !== undefined && h("small", {}, t("terms.buy_in", { amount: number(buyIn) })),
    ]);
  };
  return { element, draw };
}
