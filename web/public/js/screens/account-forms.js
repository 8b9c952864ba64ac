/** The buttons that change an account, each with the form that it opens. */

/** @import { Player } from "#api" */
/** @import { Attributes } from "../ui/dom.js" */
/** @import { Form } from "../ui/form.js" */
import { changePassword, deleteAccount, logIn, register } from "../api/account.js";
import { call } from "../api/auth.js";
import { isRefusal } from "../api/http.js";
import { number, t } from "../i18n.js";
import { DANGER, DESTRUCTIVE, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { formButton } from "../ui/form-button.js";
import { field, passwordField } from "../ui/form.js";
import { explain } from "../ui/notices.js";
import { nameTag } from "../ui/people.js";

const SHORTEST_PASSWORD = 8;

/** @param {unknown} error */
const describe = (error) => (isRefusal(error, "invalid_request") ? t("account.limits") : explain(error));

/** @type {typeof formButton} */
const accountButton = (fields, options, look) => formButton(fields, { describe, ...options }, look);

const username = () =>
  field(t("account.username"), { name: "username", autocomplete: "username", autocapitalize: "none" });

/** @param {string} name */
const currentPassword = (name) =>
  passwordField(t("account.password"), { name, autocomplete: "current-password" });

/** @param {string} name */
function newPassword(name) {
  const label = t("account.new_password", { shortest: SHORTEST_PASSWORD });
  return passwordField(label, { name, autocomplete: "new-password", minlength: SHORTEST_PASSWORD });
}

/** @param {Player} me */
export const fortune = (me) => me.chips + me.chips_in_play;

/** @param {Attributes} [look] */
export function registerButton(look = PRIMARY) {
  const fields = () => [username(), newPassword("password")];
  return accountButton(fields, { label: t("account.register"), submit: register }, look);
}

/** @param {Player} guest */
export function logInButton(guest) {
  const warning = () => h("p", "muted", t("account.log_in_warning", { amount: number(fortune(guest)) }));
  const fields = () => [warning(), username(), currentPassword("password")];
  return accountButton(fields, { label: t("account.log_in"), submit: logIn });
}

/** @param {Player} me */
export function passwordButton(me) {
  return accountButton(() => [currentPassword("current_password"), newPassword("new_password")], {
    label: t("account.change_password"),
    submit: (body, signal) => changePassword(me.id, body, signal),
    describe: (error) =>
      isRefusal(error, "invalid_credentials") ? t("account.wrong_password") : describe(error),
  });
}

/** @param {Player} me */
export function renameButton(me) {
  return accountButton(() => field(t("account.name"), { name: "name", value: me.name }), {
    label: t("account.rename"),
    submit: (body, signal) => call("PUT", "me", { body, signal }),
  });
}

/** @param {Player} me */
export function deleteButton(me) {
  const warning = () => [
    h("b", {}, nameTag(me.username ?? me.name)),
    h("p", {}, t("account.delete_warning", { amount: number(fortune(me)) })),
  ];
  /** @type {Form["submit"]} */
  const submit = (_, signal) => deleteAccount(me.id, signal);
  return accountButton(warning, { label: t("account.delete"), submit, look: DESTRUCTIVE }, DANGER);
}
