/** Giving out one's friend code, and asking by someone else's. */

import { call } from "../api/auth.js";
import { relabel } from "../place.js";
import { redraw, ROUTES } from "../routes.js";
import { button, DESTRUCTIVE } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { field, form } from "../ui/form.js";
import { formButton } from "../ui/form-button.js";
import { copyButton, shareLink } from "../ui/share.js";
import { sheet } from "../ui/sheet.js";
import { tellOutcome } from "./person.js";
import { t } from "./phrases.js";
import { refusalsOf } from "./refusals.js";

/**
 * People paste a link or a whole message, or type the code in groups and at full width.
 * @param {string} typed
 */
function codeIn(typed) {
  const text = typed.normalize("NFKC").toUpperCase();
  const found = text.match(/#\/FRIENDS\/(\w+)/) ?? text.match(/\b(\w{4}\W*\w{4})\W*$/);
  return (found?.[1] ?? text).replace(/\W/g, "");
}

/** @param {string} code */
export function ownCode(code) {
  const shown = h("p", "friend-code", code);
  const copy = copyButton(t("code.copy"), () => getSelection()?.selectAllChildren(shown));
  const share = () => sheet(t("share"), h("p", {}, t("code.purpose")), shareLink(ROUTES.befriend(code)));
  const replace = formButton(
    () => [h("p", "friend-code", code), h("p", {}, t("code.replace_warning"))],
    {
      label: t("code.replace"),
      submit: (_, signal) => call("DELETE", "me/friend-code", { signal }),
      look: DESTRUCTIVE,
    },
    { class: "text-button" },
  );
  return [
    h("header", {}, h("h2", {}, t("code.mine")), replace),
    h("div", "pair", shown, copy, button(t("share"), share)),
  ];
}

/**
 * @param {() => string} own the player's own code
 * @param {string} [value]
 */
export function codeForm(own, value) {
  const verbatim = {
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
  };
  let friend_code = "";
  /** @type {(values: Record<string, string>, signal: AbortSignal) => Promise<void>} */
  const submit = async ({ code }, signal) => {
    friend_code = codeIn(code);
    tellOutcome(await call("POST", "me/friends", { body: { friend_code }, signal }));
    relabel(ROUTES.friends);
    redraw();
  };
  /** @param {unknown} error */
  const describe = (error) => (friend_code === own() ? t("code.own") : refusalsOf("code")(error));
  const entry = field(t("code.theirs"), { name: "code", value, ...verbatim });
  return form(entry, { label: t("code.send"), submit, describe });
}
