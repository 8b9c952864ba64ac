/** @import { GameList, Player, Profile } from "#api" */
import { logOut } from "../api/account.js";
import { call } from "../api/auth.js";
import { t } from "../i18n.js";
import { redraw } from "../routes.js";
import { button, chips } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { avatar, nameTag } from "../ui/people.js";
import { deleteButton, logInButton, passwordButton, registerButton, renameButton } from "./account-forms.js";
import { gameOf } from "./known-games.js";
import { page } from "./page.js";

/** @param {AbortSignal} signal */
export async function accountScreen(signal) {
  /** @type {Player} */
  const me = await call("GET", "me", { signal });
  const [profile, catalogue] = await Promise.all([
    call("GET", `players/${me.id}`, { signal }),
    call("GET", "games", { signal }),
  ]);
  const who = h(
    "div",
    "caption",
    nameTag(me.name),
    h("bdi", "muted name", me.username ?? t("account.guest")),
  );
  const access = me.username
    ? [passwordButton(me), button(t("account.log_out"), (signal) => logOut(signal).then(redraw))]
    : [h("p", "muted", t("account.why_register")), registerButton(), logInButton(me)];
  return page(
    "account",
    h("div", "row wallet", avatar(me.id), who, chips(me.chips)),
    statistics(catalogue, profile),
    h("div", "stack narrow", access, renameButton(me), deleteButton(me)),
  );
}

/**
 * @param {GameList} catalogue gives the order, which is the lobby's
 * @param {Profile} profile
 */
function statistics(catalogue, profile) {
  const records = new Map(Object.entries(profile.statistics));
  const sections = catalogue.items
    .flatMap((info) => gameOf(info.game) ?? [])
    .filter(({ id }) => records.has(id))
    .map(({ id, words, statistics }) =>
      h("section", "stack", h("h2", {}, words.t("game.name")), h("dl", "stats", statistics(records.get(id)))),
    );
  return h("div", "games", sections);
}
