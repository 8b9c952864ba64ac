/** The fields of the account's forms, and the words for their refusals. */

/** @import { Phrase } from "../i18n.js" */
import { isRefusal } from "../api/http.js";
import { t } from "../i18n.js";
import { field, passwordField } from "../ui/form.js";
import { explain } from "../ui/notices.js";

const SHORTEST_PASSWORD = 8;

/** @param {unknown} error */
export const describe = (error) =>
  isRefusal(error, "invalid_request") ? t("account.limits") : explain(error);

/** @param {Phrase} phrase says which of a form's secrets was wrong */
export const describeWrong = (phrase) => (/** @type {unknown} */ error) =>
  isRefusal(error, "invalid_credentials") ? t(phrase) : describe(error);

/** @param {string} [value] */
export const username = (value) =>
  field(t("account.username"), { name: "username", value, autocomplete: "username", autocapitalize: "none" });

/** @param {string} name */
export const currentPassword = (name) =>
  passwordField(t("account.password"), { name, autocomplete: "current-password" });

/** @param {string} name */
export function newPassword(name) {
  const label = t("account.new_password", { shortest: SHORTEST_PASSWORD });
  return passwordField(label, { name, autocomplete: "new-password", minlength: SHORTEST_PASSWORD });
}

export function recoveryCode() {
  const verbatim = {
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
  };
  return field(t("recovery.code"), { name: "recovery_code", ...verbatim });
}
