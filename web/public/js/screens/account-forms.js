/** The buttons that change an account, each with the form that it opens. */

/** @import { Player } from "#api" */
/** @import { Attributes, Child } from "../ui/dom.js" */
/** @import { Form } from "../ui/form.js" */
import { changePassword, deleteAccount, logIn, register } from "../api/account.js";
import { call } from "../api/auth.js";
import { isRefusal } from "../api/http.js";
import { number, t } from "../i18n.js";
import { redraw } from "../routes.js";
import { button, DANGER, DESTRUCTIVE, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { field, form, passwordField } from "../ui/form.js";
import { explain, toast } from "../ui/notices.js";
import { nameTag } from "../ui/people.js";
import { sheet } from "../ui/sheet.js";

const SHORTEST_PASSWORD = 8;

/** @param {unknown} error */
const describe = (error) => (isRefusal(error, "invalid_request") ? t("account.limits") : explain(error));

/**
 * A button that opens a form, and shows the screen afresh when it has gone through.
 * @param {() => Child} fields
 * @param {Form} options
 * @param {Attributes} [look]
 */
function formButton(fields, options, look) {
  /** @param {AbortSignal} screen */
  const open = (screen) => {
    /**
     * @param {Record<string, string>} values
     * @param {AbortSignal} signal
     */
    const submit = async (values, signal) => {
      try {
        await options.submit(values, signal);
      } catch (error) {
        // A try may have landed before the sheet was closed, so the screen cannot be trusted.
        if (signal.aborted && !screen.aborted) redraw();
        throw error;
      }
      redraw();
      toast(t("done"));
    };
    sheet(options.label, form(fields(), { describe, ...options, submit }));
  };
  return button(options.label, open, look);
}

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
  return formButton(fields, { label: t("account.register"), submit: register }, look);
}

/** @param {Player} guest */
export function logInButton(guest) {
  const warning = () => h("p", "muted", t("account.log_in_warning", { amount: number(fortune(guest)) }));
  const fields = () => [warning(), username(), currentPassword("password")];
  return formButton(fields, { label: t("account.log_in"), submit: logIn });
}

/** @param {Player} me */
export function passwordButton(me) {
  return formButton(() => [currentPassword("current_password"), newPassword("new_password")], {
    label: t("account.change_password"),
    submit: (body, signal) => changePassword(me.id, body, signal),
    describe: (error) =>
      isRefusal(error, "invalid_credentials") ? t("account.wrong_password") : describe(error),
  });
}

/** @param {Player} me */
export function renameButton(me) {
  return formButton(() => field(t("account.name"), { name: "name", value: me.name }), {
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
  return formButton(warning, { label: t("account.delete"), submit, look: DESTRUCTIVE }, DANGER);
}
