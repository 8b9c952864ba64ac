/**
 * A recovery code, which the server gives only once. It is a screen and not a sheet, so that neither Escape,
 * Back nor a stray tap loses it. It is never stored.
 */

/** @import { Player } from "#api" */
/** @import { Attributes } from "../ui/dom.js" */
/** @import { Form } from "../ui/form.js" */
import { replaceRecoveryCode } from "../api/account.js";
import { t } from "../i18n.js";
import { redraw } from "../routes.js";
import { button, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { formButton } from "../ui/form-button.js";
import { nameTag } from "../ui/people.js";
import { copyButton } from "../ui/share.js";
import { currentPassword, describeWrong } from "./account-fields.js";

/** @typedef {{player: Player, recovery_code?: string}} Issued With no code if its answer was lost. */

/** @type {Issued | undefined} */
let unseen;

addEventListener("beforeunload", (event) => unseen?.recovery_code && event.preventDefault());

/**
 * Makes the code the next screen.
 * @param {Issued} issued
 */
export function presentCode(issued) {
  unseen = issued;
}

function goOn() {
  unseen = undefined;
  redraw();
}

/**
 * @param {Player} player
 * @param {Attributes} [look]
 */
export function newCodeButton(player, look) {
  const fields = () => [
    h("p", {}, t("recovery.purpose")),
    h("p", "muted", t("recovery.replaces")),
    currentPassword("password"),
  ];
  /** @type {Form["submit"]} */
  const submit = async (body, signal) =>
    presentCode({ player, recovery_code: await replaceRecoveryCode(player.id, body, signal) });
  const describe = describeWrong("account.wrong_password");
  return formButton(fields, { label: t("recovery.new"), submit, describe, quiet: true }, look);
}

/** @param {string} code */
function codeToSave(code) {
  const text = h("p", "recovery-code", code);
  const proceed = button(t("recovery.continue"), goOn, { ...PRIMARY, disabled: true });
  const saved = h("input", { type: "checkbox" });
  saved.addEventListener("change", () => (proceed.disabled = !saved.checked));
  return [
    text,
    copyButton(t("recovery.copy"), () => getSelection()?.selectAllChildren(text)),
    h("p", {}, t("recovery.purpose")),
    h("p", "muted", t("recovery.advice")),
    h("div", "choices", h("label", {}, saved, t("recovery.saved"))),
    proceed,
  ];
}

/** @param {Player} player */
const offerOfCode = (player) => [
  h("p", {}, t("recovery.lost")),
  newCodeButton(player, PRIMARY),
  button(t("account.not_now"), goOn),
];

/** The screen, while there is a code that the player has not put away. */
export function recoveryCodeScreen() {
  if (!unseen) return undefined;
  const { player, recovery_code } = unseen;
  return h(
    "section",
    { class: "panel recovery", "aria-label": t("recovery.code") },
    h("div", {}, h("h2", {}, t("recovery.title")), nameTag(player.username ?? player.name)),
    recovery_code ? codeToSave(recovery_code) : offerOfCode(player),
  );
}
