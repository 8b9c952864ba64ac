/** The buttons, choices and dialogs that screens are made of. */

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { number, signed, t } from "../i18n.js";
import { randomHex } from "../random.js";
import { load, save } from "../storage.js";
import { classes, h } from "./dom.js";
import { icon } from "./icons.js";
import { complain, explain } from "./notices.js";

/**
 * A button that ignores presses until its work is done, and shows why the work failed.
 * @param {Child} label
 * @param {() => unknown} work
 * @param {Attributes} [attributes]
 */
export function button(label, work, attributes = {}) {
  const element = h("button", { type: "button", class: "button", ...attributes }, label);
  element.addEventListener("click", async () => {
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    try {
      await work();
    } catch (error) {
      complain(error);
    }
    element.removeAttribute("aria-busy");
  });
  return element;
}

export const PRIMARY = { class: "button primary" };
export const DANGER = { class: "button danger" };

/**
 * @param {Child} label
 * @param {string} href
 * @param {Attributes} [attributes]
 */
export const link = (label, href, attributes = {}) => h("a", { class: "button", href, ...attributes }, label);

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} work
 */
export function iconButton(name, label, work) {
  return button(icon(name), work, { class: "icon-button", "aria-label": label, title: label });
}

export function muteButton() {
  const element = iconButton("sound", t("mute"), () => {
    save("muted", !load("muted"));
    draw();
  });
  const draw = () => {
    element.replaceChildren(icon(load("muted") ? "muted" : "sound"));
    element.setAttribute("aria-pressed", String(load("muted") ?? false));
  };
  draw();
  return element;
}

/**
 * One choice among a few: radio buttons that look like tabs.
 * @template T
 * @param {string} label
 * @param {[value: T, text: string][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function segmented(label, options, chosen, choose) {
  const name = randomHex();
  const radios = options.map(([value, text]) => {
    const radio = h("input", {
      type: "radio",
      name,
      checked: value === chosen,
      onchange: () => choose(value),
    });
    return h("label", {}, radio, h("span", {}, text));
  });
  return h("div", { class: "segmented", role: "radiogroup", "aria-label": label }, radios);
}

/**
 * @param {string} label
 * @param {Attributes} attributes
 */
export function field(label, attributes) {
  return h("label", "field", label, h("input", { required: true, ...attributes }));
}

/**
 * A form that shows a refusal beside its fields.
 * @param {Child} fields
 * @param {string} submitLabel
 * @param {(values: Record<string, string>) => Promise<unknown>} submit
 * @param {(error: unknown) => string} [describe]
 */
export function form(fields, submitLabel, submit, describe = explain) {
  const refusal = h("p", { class: "refusal", role: "alert" });
  const submitButton = h("button", PRIMARY, submitLabel);
  const element = h("form", "stack", fields, refusal, submitButton);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    submitButton.disabled = true;
    refusal.textContent = "";
    const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element)));
    await submit(values).catch((error) => (refusal.textContent = describe(error)));
    submitButton.disabled = false;
  });
  return element;
}

/**
 * Opens a modal sheet, which closes on Escape, on a tap outside it, and with its screen.
 * @param {string} title
 * @param {Child[]} content
 */
export function sheet(title, ...content) {
  const close = iconButton("close", t("close"), () => dialog.close());
  const body = h("div", "stack", h("header", {}, h("h2", {}, title), close), content);
  const dialog = h("dialog", { class: "sheet", "aria-label": title }, body);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
  dialog.querySelector("input")?.focus();
  return dialog;
}

/**
 * A link to one of our screens, with a button that copies it.
 * @param {string} route
 */
export function shareLink(route) {
  const url = new URL(route, location.href).href;
  const text = h("input", { readonly: true, value: url, "aria-label": t("share.link") });
  const copy = button(t("share.copy"), () => {
    text.select();
    // `navigator.clipboard` does not exist on a page served over plain HTTP.
    if (document.execCommand("copy")) copy.textContent = t("share.copied");
  });
  return h("div", "share", text, copy);
}

/** @param {number} amount */
export function chips(amount) {
  return h(
    "span",
    "chips",
    h("span", { class: "coin", role: "img", "aria-label": t("chips") }),
    number(amount),
  );
}

/** @param {number} amount a gain or a loss */
export function net(amount) {
  return h("span", classes("net", amount > 0 && "gain", amount < 0 && "loss"), signed(amount));
}

/**
 * @param {string} label
 * @param {Child} value
 */
export const stat = (label, value) => h("div", "stat", h("dt", {}, label), h("dd", {}, value));
