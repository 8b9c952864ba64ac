/** Shows the screen that the URL names. */

/** @import { Child } from "./ui/dom.js" */
import { isRefusal } from "./api/http.js";
import { locale, t } from "./i18n.js";
import { redraw, ROUTES } from "./routes.js";
import { accountScreen } from "./screens/account.js";
import { boardsScreen } from "./screens/boards.js";
import { historyScreen } from "./screens/history.js";
import { lobbyScreen } from "./screens/lobby.js";
import { replayScreen } from "./screens/replay.js";
import { joinScreen, tableScreen } from "./screens/table.js";
import { button, link, PRIMARY } from "./ui/controls.js";
import { fill, h } from "./ui/dom.js";
import { explain, notices, toast } from "./ui/notices.js";

/** @type {Map<string, (signal: AbortSignal, argument: string) => Promise<Child>>} The signal ends the screen. */
const SCREENS = new Map(
  Object.entries({
    account: accountScreen,
    boards: boardsScreen,
    history: historyScreen,
    join: joinScreen,
    replay: replayScreen,
    table: tableScreen,
  }),
);

const main = h("main", {}, h("div", "spinner"));
let current = new AbortController();

/** @param {unknown} error */
function failure(error) {
  const ways = h("div", "pair", button(t("retry"), redraw), link(t("lobby"), ROUTES.lobby, PRIMARY));
  return h("section", "panel", h("p", { role: "alert" }, explain(error)), ways);
}

/** @param {AbortSignal} signal */
async function build(signal) {
  const [, name, argument = ""] = location.hash.split("/");
  const open = () => (SCREENS.get(name) ?? lobbyScreen)(signal, argument);
  return open().catch((error) => {
    if (!isRefusal(error, "unauthorized")) throw error;
    // The token was revoked and is now forgotten, so the second try is a guest's.
    toast(explain(error));
    return open();
  });
}

async function show() {
  current.abort();
  const { signal } = (current = new AbortController());
  document.documentElement.lang = locale();
  document.title = t("app");
  main.inert = true;
  const screen = await build(signal).catch((error) => signal.aborted || failure(error));
  if (signal.aborted) return;
  main.inert = false;
  fill(main, /** @type {Child} */ (screen));
}

document.body.append(main, ...notices);
addEventListener("hashchange", show);
show();
