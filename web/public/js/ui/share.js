import { t } from "../i18n.js";
import { button, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { sheet } from "./sheet.js";

/**
 * @param {string} label
 * @param {() => void} select selects the text to copy
 */
export function copyButton(label, select) {
  const copy = () => {
    select();
    // `navigator.clipboard` does not exist on a page served over plain HTTP.
    if (document.execCommand("copy")) element.textContent = t("share.copied");
  };
  const element = button(label, copy);
  return element;
}

/**
 * A link to one of our screens, with a button that copies it.
 * @param {string} route
 */
export function shareLink(route) {
  const url = new URL(route, location.href).href;
  const text = h("input", { readonly: true, value: url, "aria-label": t("share.link") });
  const copy = copyButton(t("share.copy"), () => text.select());
  return h("div", "share", text, copy);
}

/** @param {() => {route: string, purpose: string}} offer what there is to share just now */
export function shareButton(offer) {
  return iconButton("share", t("share"), () => {
    const { route, purpose } = offer();
    sheet(t("share"), h("p", {}, purpose), shareLink(route));
  });
}
