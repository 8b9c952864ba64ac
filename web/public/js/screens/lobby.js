/** @import { GameInfo, Grant, Player, Session, Tournament } from "#api" */
/** @import { Allowance } from "../table/allowance.js" */
/** @import { Game, Setup } from "../table/game.js" */
import { call } from "../api/auth.js";
import { longRead } from "../api/long-reads.js";
import { keepFresh, refreshQuietly } from "../fresh.js";
import { number, t } from "../i18n.js";
import { ROUTES } from "../routes.js";
import { onArrival } from "../social/inbox.js";
import { attemptsNote, readAllowance } from "../table/allowance.js";
import { grantOffers } from "../table/grants.js";
import { keepsOthersWaiting } from "../table/live-session.js";
import { sitDown } from "../table/seating.js";
import { button, chips, link, PRIMARY } from "../ui/controls.js";
import { fill, h, paint } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { avatar, nameTag } from "../ui/people.js";
import { sessionRow } from "./history.js";
import { joinSheet } from "./join.js";
import { gameOf } from "./known-games.js";
import { page } from "./page.js";
import { isHeldBack, policyNotices } from "./policy.js";
import { registerInvitation } from "./register-invitation.js";
import { setupSheet } from "./setup.js";
import { readTournaments, tournamentRow } from "./tournaments.js";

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
  const notices = h("div", "stack notices");
  const featured = h("div", "featured");
  const tiles = h("div", "games");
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

  async function refreshOffer() {
    const [allowance, tournaments] = await Promise.all([
      readAllowance(signal),
      readTournaments("current", signal),
    ]);
    paint(notices, [allowance], () => policyNotices(allowance));
    paint(tiles, [allowance], () => allowance.items.map((info) => gameTile(info, allowance)));
    paint(featured, tournaments.items, () => featuredRow(tournaments.items));
    return allowance;
  }

  onArrival((item) => item.chips && refreshQuietly(signal, refresh), signal);
  const player = readPlayer();
  const [invitation] = await Promise.all([
    Promise.all([player, refreshOffer()]).then(
      async ([me, allowance]) => !isHeldBack(allowance) && registerInvitation(me, allowance.policy, signal),
    ),
    refresh(player),
  ]);
  keepFresh(signal, () => dueInMs, refresh);
  keepFresh(signal, () => REFRESH_MS.atRest, refreshOffer);
  const more = h(
    "div",
    "more",
    button(t("invite.enter"), joinSheet),
    link(t("tournaments"), ROUTES.tournaments),
  );
  return page("lobby", welcome, invitation, notices, unfinished, featured, tiles, more);
}

/** @param {Player} me */
function wallet(me) {
  const inPlay =
    me.chips_in_play > 0 && h("small", "muted", t("chips_in_play", { amount: number(me.chips_in_play) }));
  const balance = h("div", "balance", chips(me.chips), inPlay);
  return h(
    "a",
    { class: "row wallet", href: ROUTES.account },
    avatar(me.id, me.avatar),
    nameTag(me.name),
    balance,
  );
}

/** @param {Session[]} sessions */
function resumeList(sessions) {
  const rows = sessions.map((session) => h("li", {}, sessionRow(session)));
  return rows.length > 0 && [h("h2", {}, t("resume")), h("ul", "rows", rows)];
}

/**
 * One that is running, with games left for the player if any has. More would push the games off a phone.
 * @param {Tournament[]} tournaments
 */
function featuredRow(tournaments) {
  const running = tournaments.filter(({ status }) => status === "running");
  const shown = running.find(({ entry }) => entry?.games_left) ?? running.at(0);
  const row = shown && tournamentRow(shown);
  row?.prepend(icon("trophy"));
  return row;
}

/**
 * Play starts at once with the player's last choices, so they stand above it.
 * @param {Game} game
 * @param {Setup} setup
 * @param {Allowance} allowance
 */
function waysToPlay(game, setup, allowance) {
  const { together } = setup;
  const play = button(t("play.now"), (signal) => sitDown(game, setup, "alone", allowance, signal), PRIMARY);
  if (!together) return [setup.pickers(), play];
  const terms = h("p", "terms");
  const drawTerms = () => fill(terms, ...together.summary().map((line) => h("span", {}, line)));
  drawTerms();
  const more = button(t("play.more"), () => setupSheet(game, { ...setup, together }, allowance, drawTerms));
  return [terms, h("div", "pair", play, more)];
}

/**
 * @param {GameInfo} info
 * @param {Allowance} allowance
 */
function gameTile(info, allowance) {
  const game = gameOf(info.game);
  if (!game) return undefined;
  const name = game.words.t("game.name");
  const attempts = attemptsNote(game, allowance);
  return h(
    "section",
    { class: "game-tile", "data-game": game.id, "aria-label": name },
    h("div", {}, h("h2", {}, name), h("p", {}, game.words.t("game.pitch"))),
    h("div", { class: "cover", "aria-hidden": "true" }, game.cover()),
    h(
      "div",
      "stack",
      attempts && h("p", "terms", attempts),
      waysToPlay(game, game.setup(info, allowance), allowance),
    ),
  );
}
