/** @import { Player, Profile } from "#api" */
import { logOut } from "../api/account.js";
import { call } from "../api/auth.js";
import { named, number, t } from "../i18n.js";
import { redraw } from "../routes.js";
import { button, chips, net, stat } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { avatar, nameTag } from "../ui/people.js";
import { deleteButton, logInButton, passwordButton, registerButton, renameButton } from "./account-forms.js";
import { page } from "./page.js";

/** @param {AbortSignal} signal */
export async function accountScreen(signal) {
  /** @type {Player} */
  const me = await call("GET", "me", { signal });
  const profile = await call("GET", `players/${me.id}`, { signal });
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
    statistics(profile),
    h("div", "stack narrow", access, renameButton(me), deleteButton(me)),
  );
}

/** @param {Profile} profile */
function statistics({ statistics: { dou_dizhu, san_gong, memory } }) {
  /** @param {{played: number, won: number, net: number}} record */
  const winnings = (record) => [
    stat(t("stats.games"), number(record.played)),
    stat(t("stats.wins"), number(record.won)),
    stat(t("stats.net"), net(record.net)),
  ];
  const bestScore = Math.max(0, ...memory.bests.map(({ top_score }) => top_score));
  const games = {
    dou_dizhu: [winnings(dou_dizhu), stat(t("stats.rating"), dou_dizhu.rating ?? "–")],
    san_gong: winnings(san_gong),
    memory: [stat(t("stats.games"), number(memory.played)), stat(t("stats.best_score"), bestScore || "–")],
  };
  const sections = Object.entries(games).map(([game, stats]) =>
    h("section", "stack", h("h2", {}, named("game", game)), h("dl", "stats", stats)),
  );
  return h("div", "games", sections);
}
