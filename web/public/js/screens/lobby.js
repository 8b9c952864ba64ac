/** @import { GameInfo, Player, Session } from "#api" */
import { call } from "../api/auth.js";
import { VIEWS } from "../games/index.js";
import { named, number, t } from "../i18n.js";
import { go, redraw, ROUTES } from "../routes.js";
import { cardBack, cardFace } from "../ui/card.js";
import { button, chips, field, form, PRIMARY, sheet } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { avatar, nameTag } from "../ui/people.js";
import { grantOffers } from "./grants.js";
import { sessionRow } from "./history.js";
import { page } from "./page.js";
import { setupSheet, sitDown, sizePicker } from "./setup.js";

const picture = () => h("span", "card picture", "🐼");

/** @type {Record<string, () => Element[]>} */
const COVERS = {
  dou_dizhu: () => ["2S", "BJ", "RJ"].map(cardFace),
  san_gong: () => ["JC", "QH", "KS"].map(cardFace),
  memory: () => [picture(), cardBack(), picture()],
};

/** @param {AbortSignal} signal */
export async function lobbyScreen(signal) {
  const unfinished = (/** @type {string} */ status) =>
    call("GET", "me/sessions", { query: { status }, signal });
  const [me, games, grants, active, waiting] = await Promise.all([
    call("GET", "me", { signal }),
    call("GET", "games", { signal }),
    call("GET", "me/grants", { signal }),
    unfinished("active"),
    unfinished("waiting"),
  ]);
  /** @type {GameInfo[]} */
  const playable = games.items.filter((/** @type {GameInfo} */ info) => info.game in VIEWS);
  // On a slow network the player may have moved on to another screen, which a redraw would reset.
  const offers = grantOffers(grants.items, () => signal.aborted || redraw());
  return page(
    "lobby",
    h("div", "welcome", wallet(me), offers),
    resumeList([...active.items, ...waiting.items]),
    h(
      "div",
      "games",
      playable.map((info) => gameTile(info, signal)),
    ),
    button(t("invite.enter"), joinSheet),
  );
}

/** @param {Player} me */
function wallet(me) {
  const inPlay =
    me.chips_in_play > 0 && h("small", "muted", t("chips_in_play", { amount: number(me.chips_in_play) }));
  const balance = h("div", "balance", chips(me.chips), inPlay);
  return h("a", { class: "row wallet", href: ROUTES.account }, avatar(me.id), nameTag(me.name), balance);
}

/** @param {Session[]} sessions */
function resumeList(sessions) {
  const rows = sessions.map((session) => h("li", {}, sessionRow(session)));
  return rows.length > 0 && h("section", "stack", h("h2", {}, t("resume")), h("ul", "rows", rows));
}

/**
 * @param {GameInfo} info
 * @param {AbortSignal} signal
 */
function gameTile(info, signal) {
  const { game } = info;
  const play = button(t("play.now"), () => sitDown(info, "alone", signal), PRIMARY);
  return h(
    "section",
    { class: "game-tile", "data-game": game, "aria-label": named("game", game) },
    h("div", {}, h("h2", {}, named("game", game)), h("p", {}, named("pitch", game))),
    h("div", { class: "cover", "aria-hidden": "true" }, COVERS[game]()),
    game === "memory"
      ? h("div", "stack", sizePicker(info), play)
      : h(
          "div",
          "pair",
          play,
          button(t("play.more"), () => setupSheet(info, signal)),
        ),
  );
}

function joinSheet() {
  const code = field(t("invite.code"), { name: "code", autocomplete: "off", autocapitalize: "characters" });
  /** @param {Record<string, string>} values people paste the whole link, or type the code in groups */
  const join = async ({ code }) => go(ROUTES.join(code.replace(/.*\//, "").replace(/[\s-]/g, "")));
  sheet(t("invite.enter"), form(code, t("invite.join"), join));
}
