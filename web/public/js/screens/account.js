/** @import { Player, Profile } from "#api" */
/** @import { Child } from "../ui/dom.js" */
import { call, deleteAccount, logIn, logOut, register } from "../api/auth.js";
import { isRefusal } from "../api/http.js";
import { named, number, t } from "../i18n.js";
import { redraw } from "../routes.js";
import { button, chips, DANGER, field, form, net, PRIMARY, sheet, stat } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explain, toast } from "../ui/notices.js";
import { avatar, nameTag } from "../ui/people.js";
import { page } from "./page.js";

const SHORTEST_PASSWORD = 8;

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
  const name = () => field(t("account.name"), { name: "name", value: me.name });
  return page(
    "account",
    h("div", "row wallet", avatar(me.id), who, chips(me.chips)),
    statistics(profile),
    h(
      "div",
      "stack narrow",
      me.username ? memberButtons() : guestButtons(),
      formButton(t("account.rename"), name, (body) => call("PUT", "me", { body })),
      formButton(t("account.delete"), () => h("p", {}, t("account.delete_warning")), deleteAccount, DANGER),
    ),
  );
}

/** @param {unknown} error */
const describe = (error) => (isRefusal(error, "invalid_request") ? t("account.limits") : explain(error));

/**
 * A button that opens a form, and shows the account afresh when it has gone through.
 * @param {string} label
 * @param {() => Child} fields
 * @param {(values: any) => Promise<unknown>} submit
 * @param {{class: string}} [look]
 */
function formButton(label, fields, submit, look) {
  /** @param {Record<string, string>} values */
  const finish = async (values) => {
    await submit(values);
    document.querySelector("dialog")?.close();
    toast(t("done"));
    redraw();
  };
  return button(label, () => sheet(label, form(fields(), label, finish, describe)), look);
}

const username = () =>
  field(t("account.username"), { name: "username", autocomplete: "username", autocapitalize: "none" });

/** @param {string} name */
function currentPassword(name) {
  return field(t("account.password"), { name, type: "password", autocomplete: "current-password" });
}

/** @param {string} name */
function newPassword(name) {
  const label = t("account.new_password", { shortest: SHORTEST_PASSWORD });
  return field(label, { name, type: "password", autocomplete: "new-password", minlength: SHORTEST_PASSWORD });
}

function guestButtons() {
  return [
    h("p", "muted", t("account.why_register")),
    formButton(t("account.register"), () => [username(), newPassword("password")], register, PRIMARY),
    formButton(t("account.log_in"), () => [username(), currentPassword("password")], logIn),
  ];
}

function memberButtons() {
  const passwords = () => [currentPassword("current_password"), newPassword("new_password")];
  return [
    formButton(t("account.change_password"), passwords, (body) => call("PUT", "me/password", { body })),
    button(t("account.log_out"), () => logOut().then(redraw)),
  ];
}

/** @param {Profile} profile */
function statistics({ statistics: { dou_dizhu, san_gong, memory } }) {
  /** @param {{played: number, won: number, net: number}} record */
  const winnings = (record) => [
    stat(t("stats.games"), number(record.played)),
    stat(t("stats.wins"), number(record.won)),
    stat(t("stats.net"), net(record.net)),
  ];
  const bestScore = Math.max(0, ...memory.bests.map(({ score }) => score));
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
