/** @import { Attributes, Child } from "./dom.js" */
import { t } from "../i18n.js";
import { iconButton, PRIMARY } from "./controls.js";
import { h } from "./dom.js";
import { lifetimeOf } from "./lifetime.js";
import { explain } from "./notices.js";

/**
 * @param {string} label
 * @param {Attributes} attributes
 */
export function field(label, attributes) {
  return h("label", "field", label, h("input", { required: true, ...attributes }));
}

/**
 * A field with a button that shows what was typed.
 * @param {string} label
 * @param {Attributes} attributes
 */
export function passwordField(label, attributes) {
  const verbatim = { autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  const entry = field(label, { type: "password", ...verbatim, ...attributes });
  const reveal = iconButton("eye", t("account.show_password"), () => {
    const show = reveal.getAttribute("aria-pressed") === "false";
    reveal.setAttribute("aria-pressed", String(show));
    entry.querySelector("input")?.setAttribute("type", show ? "text" : "password");
  });
  reveal.setAttribute("aria-pressed", "false");
  return h("div", "password", entry, reveal);
}

/**
 * A choice that must be made, among options too long for tabs.
 * @param {string} label
 * @param {string} name
 * @param {[value: string, text: Child][]} options
 */
export function choiceField(label, name, options) {
  const radios = options.map(([value, text]) =>
    h("label", {}, h("input", { type: "radio", name, value, required: true }), text),
  );
  return h("fieldset", "choices", h("legend", {}, label), radios);
}

/**
 * @typedef {object} Form
 * @property {string} label the submit button's
 * @property {(values: Record<string, string>, signal: AbortSignal) => Promise<unknown>} submit
 * @property {(error: unknown) => string} [describe]
 * @property {Attributes} [look] the submit button's
 * @property {string} [refused] why an earlier try failed
 */

/**
 * A form that shows a refusal beside its fields. They are locked meanwhile, so they show what was sent.
 * @param {Child} fields
 * @param {Form} form
 */
export function form(fields, { label, submit, describe = explain, look = PRIMARY, refused }) {
  const refusal = h("p", { class: "refusal", role: "alert" }, refused);
  const submitButton = h("button", look, label);
  const element = h("form", "stack", fields, refusal, submitButton);
  /** @param {boolean} locked */
  const lock = (locked) => {
    submitButton.disabled = locked;
    for (const tag of /** @type {const} */ (["input", "textarea"])) {
      for (const entry of element.querySelectorAll(tag)) entry.readOnly = locked;
    }
    // Radio buttons take no notice of `readOnly`.
    for (const group of element.querySelectorAll("fieldset")) group.disabled = locked;
  };
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    const signal = lifetimeOf(element);
    const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element)));
    lock(true);
    refusal.textContent = "";
    await submit(values, signal).catch((error) => signal.aborted || (refusal.textContent = describe(error)));
    lock(false);
  });
  return element;
}
