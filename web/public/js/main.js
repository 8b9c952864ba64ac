/** Shows the screen that the URL names. */

/** @import { ApiError } from "./api/http.js" */
/** @import { Child } from "./ui/dom.js" */
import { identity, signIn } from "./api/auth.js";
import { connection, isRefusal } from "./api/http.js";
import { locale, t } from "./i18n.js";
import { arrive, restoreScroll } from "./place.js";
import { redraw } from "./routes.js";
import { accountScreen } from "./screens/account.js";
import { banScreen } from "./screens/ban.js";
import { boardsScreen } from "./screens/boards.js";
import { failureScreen } from "./screens/failure.js";
import { friendsScreen } from "./screens/friends.js";
import { historyScreen } from "./screens/history.js";
import { inboxScreen } from "./screens/inbox.js";
import { inboxNotice } from "./screens/inbox-notice.js";
import { joinScreen } from "./screens/join.js";
import { addStyleSheets } from "./screens/known-games.js";
import { lobbyScreen } from "./screens/lobby.js";
import { loadingPage } from "./screens/page.js";
import { profileScreen } from "./screens/profile.js";
import { recoveryCodeScreen } from "./screens/recovery-code.js";
import { replayScreen, reviewScreen } from "./screens/replay.js";
import { roomScreen } from "./screens/room.js";
import { tableScreen } from "./screens/table.js";
import { tournamentsScreen } from "./screens/tournaments.js";
import { closeInbox, followInbox } from "./social/inbox.js";
import { departures } from "./table/exit.js";
import { sleep } from "./time.js";
import { fill, h } from "./ui/dom.js";
import { beginScreen } from "./ui/lifetime.js";
import { notices, toast } from "./ui/notices.js";
import { guardTaps } from "./ui/tap-guard.js";

/** How long the last screen stays up, frozen, while the next one loads. */
const PATIENCE_MS = 2000;

/** @type {Map<string, (signal: AbortSignal, ...path: string[]) => Promise<Child>>} The signal ends the screen. */
const SCREENS = new Map(
  Object.entries({
    account: accountScreen,
    boards: boardsScreen,
    friends: friendsScreen,
    history: historyScreen,
    inbox: inboxScreen,
    join: joinScreen,
    player: profileScreen,
    replay: replayScreen,
    review: reviewScreen,
    room: roomScreen,
    table: tableScreen,
    tournaments: tournamentsScreen,
  }),
);

const main = h("main", {}, h("div", "spinner"));
/** The games' style sheets load while the first screen reads its data. */
const styled = addStyleSheets();

/**
 * @param {AbortSignal} signal
 * @param {string} name
 * @param {string[]} path
 */
async function build(signal, name, path) {
  // A new code stays up, wherever the player goes, until they say that they have it.
  const code = recoveryCodeScreen();
  if (code) {
    closeInbox();
    return code;
  }
  await departures();
  if (name !== "replay") await signIn();
  signal.throwIfAborted();
  followInbox();
  return (SCREENS.get(name) ?? lobbyScreen)(signal, ...path);
}

/**
 * @param {unknown} error
 * @param {AbortSignal} signal
 */
function explanation(error, signal) {
  if (!isRefusal(error, "banned")) return failureScreen(error);
  closeInbox();
  return banScreen(/** @type {ApiError} */ (error), signal);
}

/** @param {Child} screen */
function display(screen) {
  main.inert = false;
  fill(main, screen);
}

/** @param {typeof build} make */
async function show(make = build) {
  const signal = beginScreen();
  const [, name, ...path] = location.hash.split("/");
  arrive();
  document.documentElement.lang = locale();
  document.title = t("app");
  main.inert = true;

  const standIn = () => signal.aborted || (main.inert && display(loadingPage(name)));
  connection.addEventListener("lost", standIn, { signal });
  sleep(PATIENCE_MS, signal).then(standIn);

  const screen = await make(signal, name, path).catch(
    (error) => !signal.aborted && explanation(error, signal),
  );
  await styled;
  if (signal.aborted) return;
  display(screen);
  restoreScroll();
}

function start() {
  document.body.append(main, inboxNotice(), ...notices);
  guardTaps();
  addEventListener("hashchange", () => show());
  identity.addEventListener("banned", (event) =>
    show(() => Promise.reject(/** @type {CustomEvent} */ (event).detail)),
  );
  identity.addEventListener("expired", () => {
    redraw();
    toast(t("error.unauthorized"));
  });
  show();
}

if (!document.querySelector(".unsupported:not([hidden])")) start();
