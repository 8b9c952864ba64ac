/** @import { GameInfo, Grant, Player, Session } from "#api" */
import { call } from "../api/auth.js";
import { longRead } from "../api/long-reads.js";
import { keepFresh } from "../fresh.js";
import { VIEWS } from "../games/index.js";
import { named, number, t } from "../i18n.js";
import { ROUTES } from "../routes.js";
import { fitChoices } from "../table/choices.js";
import { keepsOthersWaiting } from "../table/live-session.js";
import { sitDown } from "../table/seating.js";
import { chosenOptions, chosenStakes } from "../table/terms.js";
import { cardBack, cardFace } from "../ui/card.js";
import { button, chips, PRIMARY } from "../ui/controls.js";
import { fill, h, paint } from "../ui/dom.js";
import { avatar, nameTag } from "../ui/people.js";
import { grantOffers } from "./grants.js";
import { sessionRow } from "./history.js";
import { joinSheet } from "./join.js";
import { page } from "./page.js";
import { registerInvitation } from "./register-invitation.js";
import { setupSheet, sizePicker } from "./setup.js";

/** How often the lobby is read again: while a game may be settled without the player, and otherwise. */
const REFRESH_MS = { inPlay: 5000, atRest: 60_000 };

const picture = () => h("span", "card picture", "🐼");

/** @type {Record<string, () => Element[]>} */
const COVERS = {
  dou_dizhu: () => ["2S", "BJ", "RJ"].map(cardFace),
  san_gong: () => ["JC", "QH", "KS"].map(cardFace),
  memory: () => [picture(), cardBack(), picture()],
};

/**
 * @param {AbortSignal} signal
 * @returns {Promise<{me: Player, grants: Grant[], sessions: Session[]}>}
 */
async function readStanding(signal) {
  const [me, grants, active, waiting] = await Promise.all([
    call("GET", "me", { signal }),
    call("GET", "me/grants", { signal }),
    longRead("me/sessions", { status: "active" }, signal),
    longRead("me/sessions", { status: "waiting" }, signal),
  ]);
  return { me, grants: grants.items, sessions: [...active.items, ...waiting.items] };
}

/** @param {AbortSignal} signal */
export async function lobbyScreen(signal) {
  const welcome = h("div", "welcome");
  const unfinished = h("section", "stack resume");
  let dueInMs = REFRESH_MS.atRest;

  async function refresh() {
    const { me, grants, sessions } = await readStanding(signal);
    const tables = sessions.map((session) => [session.id, session.status, keepsOthersWaiting(session)]);
    paint(welcome, [me, grants], () => [wallet(me), grantOffers(grants, refresh)]);
    paint(unfinished, tables, () => resumeList(sessions));
    const isInPlay = me.chips_in_play > 0 || sessions.some(keepsOthersWaiting);
    dueInMs = isInPlay ? REFRESH_MS.inPlay : REFRESH_MS.atRest;
    return me;
  }

  const [me, games] = await Promise.all([refresh(), call("GET", "games", { signal })]);
  /** @type {GameInfo[]} */
  const playable = games.items.filter((/** @type {GameInfo} */ info) => info.game in VIEWS);
  playable.forEach(fitChoices);
  keepFresh(signal, () => dueInMs, refresh);
  return page(
    "lobby",
    welcome,
    await registerInvitation(me, signal),
    unfinished,
    h("div", "games", playable.map(gameTile)),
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
  return rows.length > 0 && [h("h2", {}, t("resume")), h("ul", "rows", rows)];
}

/**
 * Play starts at once with the player's last choices, so they stand above it.
 * @param {GameInfo} info
 */
function waysToPlay(info) {
  const play = button(t("play.now"), (signal) => sitDown(info.game, "alone", signal), PRIMARY);
  if (info.memory) return [sizePicker(), play];
  const terms = h("p", "terms");
  const drawTerms = () =>
    fill(
      terms,
      h("span", {}, chosenOptions(info)),
      info.dou_dizhu && h("span", {}, chosenStakes(info, "alone")),
    );
  drawTerms();
  return [
    terms,
    h(
      "div",
      "pair",
      play,
      button(t("play.more"), () => setupSheet(info, drawTerms)),
    ),
  ];
}

/** @param {GameInfo} info */
function gameTile(info) {
  const { game } = info;
  return h(
    "section",
    { class: "game-tile", "data-game": game, "aria-label": named("game", game) },
    h("div", {}, h("h2", {}, named("game", game)), h("p", {}, named("pitch", game))),
    h("div", { class: "cover", "aria-hidden": "true" }, COVERS[game]()),
    h("div", "stack", waysToPlay(info)),
  );
}
