/** The buttons that change an account, each with the form that it opens. */

/** @import { Player } from "#api" */
/** @import { Attributes } from "../ui/dom.js" */
/** @import { Form } from "../ui/form.js" */
import { changePassword, deleteAccount, logIn, recover, register } from "../api/account.js";
import { call } from "../api/auth.js";
import { isRefusal } from "../api/http.js";
import { readExport } from "../api/long-reads.js";
import { number, t } from "../i18n.js";
import { button, DANGER, DESTRUCTIVE, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { saveFile } from "../ui/download.js";
import { formButton, formSheet } from "../ui/form-button.js";
import { field } from "../ui/form.js";
import { nameTag } from "../ui/people.js";
import {
  currentPassword,
  describe,
  describeWrong,
  newPassword,
  recoveryCode,
  username,
} from "./account-fields.js";
import { presentCode } from "./recovery-code.js";

/** @type {typeof formButton} */
const accountButton = (fields, options, look) => formButton(fields, { describe, ...options }, look);

/** @param {Player} me */
export const fortune = (me) => me.chips + me.chips_in_play;

/** @param {Attributes} [look] */
export function registerButton(look = PRIMARY) {
  return accountButton(
    () => [username(), newPassword("password")],
    {
      label: t("account.register"),
      submit: (body, signal) => register(body, signal).then(presentCode),
      // The form has no name in it, so a name that is refused is the username standing in for one.
      describe: (error) =>
        isRefusal(error, "name_not_allowed") ? t("account.username_not_allowed") : describe(error),
      quiet: true,
    },
    look,
  );
}

/** @param {string | undefined} typed the username so far */
function recoverySheet(typed) {
  const fields = [
    h("p", "muted", t("recovery.how")),
    username(typed),
    recoveryCode(),
    newPassword("new_password"),
  ];
  formSheet(fields, {
    label: t("recovery.reset"),
    submit: (body, signal) => recover(body, signal).then(presentCode),
    describe: describeWrong("recovery.wrong"),
    quiet: true,
  });
}

/** @param {Player} [guest] who would be set aside */
export function logInButton(guest) {
  const fields = () => {
    const who = username();
    const forgot = () => {
      who.closest("dialog")?.close();
      recoverySheet(who.querySelector("input")?.value);
    };
    return [
      guest && h("p", "muted", t("account.log_in_warning", { amount: number(fortune(guest)) })),
      who,
      currentPassword("password"),
      // A form locks a fieldset while it waits for its answer.
      h("fieldset", {}, button(t("recovery.forgot"), forgot, { class: "text-button" })),
    ];
  };
  return accountButton(fields, { label: t("account.log_in"), submit: logIn });
}

/** @param {Player} me */
export function passwordButton(me) {
  return accountButton(() => [currentPassword("current_password"), newPassword("new_password")], {
    label: t("account.change_password"),
    submit: (body, signal) => changePassword(me.id, body, signal),
    describe: describeWrong("account.wrong_password"),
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
export function exportButton(me) {
  return formButton(() => h("p", {}, t("account.export_contents")), {
    label: t("account.export"),
    submit: async (_, signal) =>
      saveFile(`cardroom-${me.id}.json`, "application/json", await readExport(signal)),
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
