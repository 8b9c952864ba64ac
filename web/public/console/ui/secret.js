import { button } from "../../js/ui/controls.js";
import { h } from "../../js/ui/dom.js";
import { toast } from "../../js/ui/notices.js";
import { t } from "../phrases.js";
import { labelled } from "./fields.js";

/**
 * Shows a secret that the server gives only once.
 * @param {string | undefined} secret
 */
export function shownOnce(secret) {
  if (!secret) return h("p", "note", t("secret.missed"));
  const box = h("input", { class: "code", readonly: true, value: secret });
  box.addEventListener("focus", () => box.select());
  const copy = () => {
    box.select();
    // Unlike `navigator.clipboard`, this also works over plain HTTP.
    if (document.execCommand("copy")) toast(t("share.copied"));
  };
  return h(
    "div",
    "stack",
    h("p", "note", t("secret.once")),
    labelled(t("secret"), box),
    button(t("secret.copy"), copy),
  );
}
