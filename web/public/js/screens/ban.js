/** What a banned player sees in place of any screen, until the ban is over. */

/** @import { Ban } from "#api" */
import { abandonGuest, logOut } from "../api/account.js";
import { currentToken, signIn } from "../api/auth.js";
import { ApiError, isRefusal, send } from "../api/http.js";
import { keepFresh } from "../fresh.js";
import { t } from "../i18n.js";
import { redraw } from "../routes.js";
import { msUntil } from "../time.js";
import { button, DESTRUCTIVE, PRIMARY } from "../ui/controls.js";
import { h, paint } from "../ui/dom.js";
import { formSheet } from "../ui/form-button.js";
import { banLines } from "../ui/notices.js";
import { logInButton } from "./account-forms.js";
import { languageButton } from "./page.js";

/** An operator may lift a ban early, and this device's clock may be ahead of the server's. */
const RECHECK_MS = { usual: 60_000, overdue: 10_000, margin: 500 };

/** @param {Ban} ban */
function dueInMs({ ends_at }) {
  const leftMs = ends_at ? msUntil(ends_at) + RECHECK_MS.margin : Infinity;
  return leftMs > 0 ? Math.min(leftMs, RECHECK_MS.usual) : RECHECK_MS.overdue;
}

/**
 * The ban on this tab's player or, with no token, on this browser's guest.
 * @param {AbortSignal} signal
 * @returns {Promise<Ban | undefined>}
 */
async function readBan(signal) {
  try {
    await signIn();
    await send("GET", "me", { token: currentToken(), signal });
  } catch (error) {
    if (error instanceof ApiError && error.code === "banned") return error.ban ?? {};
    if (!isRefusal(error, "unauthorized")) throw error;
  }
  return undefined;
}

function askToAbandonGuest() {
  const submit = async () => abandonGuest();
  formSheet(h("p", {}, t("ban.abandon_warning")), { label: t("ban.abandon"), submit, look: DESTRUCTIVE });
}

/**
 * @param {ApiError} refusal
 * @param {AbortSignal} signal
 */
export function banScreen(refusal, signal) {
  const terms = h("div", "stack prose");
  let ban = refusal.ban ?? {};
  const draw = () => paint(terms, [ban], () => banLines(ban).map((line) => h("p", {}, line)));

  /** Goes on to the screen that was asked for, unless a ban still holds. */
  async function isStillBanned() {
    const current = await readBan(signal);
    signal.throwIfAborted();
    if (current) {
      ban = current;
      draw();
    } else redraw();
    return Boolean(current);
  }

  /** Logging out leads to this browser's guest. If the ban is theirs, only giving them up gets past it. */
  async function leave() {
    if (currentToken()) await logOut(signal);
    if (await isStillBanned()) askToAbandonGuest();
  }

  draw();
  keepFresh(signal, () => dueInMs(ban), isStillBanned);
  return h(
    "section",
    "panel",
    h("div", { class: "stack", role: "alert" }, h("h2", {}, t("error.banned")), terms),
    button(t("retry"), redraw, PRIMARY),
    h("div", "pair", logInButton(), button(t("account.log_out"), leave)),
    languageButton(),
  );
}
