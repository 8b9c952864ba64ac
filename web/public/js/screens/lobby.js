/** @import { GameInfo, Grant, Player, Session } from "#api" */
/** @import { Game, Setup } from "../table/game.js" */
import { call } from "../api/auth.js";
import { longRead } from "../api/long-reads.js";
import { keepFresh } from "../fresh.js";
import { number, t } from "../i18n.js";
import { ROUTES } from "../routes.js";
import { grantOffers } from "../table/grants.js";
import { keepsOthersWaiting } from "../table/live-session.js";
import { sitDown } from "../table/seating.js";
import { button, chips, PRIMARY } from "../ui/controls.js";
import { fill, h, paint } from "../ui/dom.js";
import { avatar, nameTag } from "../ui/people.js";
import { sessionRow } from "./history.js";
import { joinSheet } from "./join.js";
import { gameOf } from "./known-games.js";
import { page } from "./page.js";
import { registerInvitation } from "./register-invitation.js";
import { setupSheet } from "./setup.js";

/** How often the lobby is read again: while a game may be settled without the player, and otherwise. */
const REFRESH_MS = { inPlay: 5000, atRest: 60_000 };

/** @param {Session} session */
const isAwaited = (session) => keepsOthersWaiting(gameOf(session.game), session);

/**
 * @param {AbortSignal} signal
 * @param {Promise<Player>} player
 * @returns {Promise<{me: Player, grants: Grant[], sessions: Session[]}>}
 */
async function readStanding(signal, player) {
  const [me, grants, active, waiting] = await Promise.all([
    player,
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

  const readPlayer = () => call("GET", "me", { signal });

  async function refresh(player = readPlayer()) {
    const { me, grants, sessions } = await readStanding(signal, player);
    const tables = sessions.map((session) => [session.id, session.status, isAwaited(session)]);
    paint(welcome, [me, grants], () => [wallet(me), grantOffers(grants, refresh)]);
    paint(unfinished, tables, () => resumeList(sessions));
    const isInPlay = me.chips_in_play > 0 || sessions.some(isAwaited);
    dueInMs = isInPlay ? REFRESH_MS.inPlay : REFRESH_MS.atRest;
  }

  const player = readPlayer();
  const [games, invitation] = await Promise.all([
    call("GET", "games", { signal }),
    player.then((me) => registerInvitation(me, signal)),
    refresh(player),
  ]);
  keepFresh(signal, () => dueInMs, refresh);
  return page(
    "lobby",
    welcome,
    invitation,
    unfinished,
    h("div", "games", games.items.map(gameTile)),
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
 * @param {Game} game
 * @param {Setup} setup
 */
function waysToPlay(game, setup) {
  const { together } = setup;
  const play = button(t("play.now"), (signal) => sitDown(game, setup, "alone", signal), PRIMARY);
  if (!together) return [setup.pickers(), play];
  const terms = h("p", "terms");
  const drawTerms = () => fill(terms, ...together.summary().map((line) => h("span", {}, line)));
  drawTerms();
  const more = button(t("play.more"), () => setupSheet(game, { ...setup, together }, drawTerms));
  return [terms, h("div", "pair", play, more)];
}

/** @param {GameInfo} info */
function gameTile(info) {
  const game = gameOf(info.game);
  if (!game) return undefined;
  const name = game.words.t("game.name");
  return h(
    "section",
    { class: "game-tile", "data-game": game.id, "aria-label": name },
    h("div", {}, h("h2", {}, name), h("p", {}, game.words.t("game.pitch"))),
    h("div", { class: "cover", "aria-hidden": "true" }, game.cover()),
    h("div", "stack", waysToPlay(game, game.setup(info))),
  );
}
