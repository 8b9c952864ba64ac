/** The one way to change anything: a dialog that names its target, asks, sends once and says how it went. */

/** @import { Child } from "../../js/ui/dom.js" */
/** @import { Field } from "./fields.js" */
import { randomHex } from "../../js/random.js";
import { redraw } from "../../js/routes.js";
import { button } from "../../js/ui/controls.js";
import { classes, fill, h } from "../../js/ui/dom.js";
import { toast } from "../../js/ui/notices.js";
import { explanation } from "../errors.js";
import { may } from "../key.js";
import { t } from "../phrases.js";

/**
 * @template {Record<string, Field<any>>} F
 * @typedef {object} Action
 * @property {string} label its button's, and its dialog's
 * @property {string} scope what the key needs
 * @property {() => Child} [target] what it acts on
 * @property {string} [effect] what will follow
 * @property {() => F} [fields]
 * @property {"primary" | "danger"} [tone]
 * @property {boolean} [atOnce] for one that is harmless or easily undone: its dialog opens only if it fails
 * @property {(values: {[K in keyof F]: ReturnType<F[K]["read"]>}, once: string) => Promise<unknown>} send
 *   `once` is the `Idempotency-Key`, which every try from one dialog shares. If this gives an element, the
 *   dialog stays open to show it
 */

/**
 * The button for an action, or nothing if the key may not take it.
 * @template {Record<string, Field<any>>} F
 * @param {Action<F>} action
 */
export const actionButton = (action) =>
  may(action.scope) && button(action.label, () => begin(action), { class: classes("button", action.tone) });

/**
 * @template {Record<string, Field<any>>} F
 * @param {Action<F>} action
 */
export async function begin(action) {
  const dialog = new ActionDialog(action);
  if (action.atOnce) await dialog.send();
  else dialog.open();
}

class ActionDialog {
  #action;
  /** @type {Record<string, Field<unknown>>} */
  #fields;
  #once = randomHex();
  #refusal = h("div", { class: "refusal", role: "alert" });
  #controls = h("fieldset", "stack");
  #element;
  /** Even a try that failed may have changed something, or shown that the page is out of date. */
  #hasSent = false;

  /** @param {Action<any>} action */
  constructor(action) {
    const { label, target, effect, tone = "primary" } = action;
    this.#action = action;
    this.#fields = action.fields?.() ?? {};
    const fields = Object.values(this.#fields);
    const adapt = () => fields.forEach((field) => field.adapt?.());
    adapt();
    fill(
      this.#controls,
      target && h("div", "target", target()),
      effect && h("p", {}, effect),
      fields.map(({ element }) => element),
      h(
        "footer",
        {},
        this.#refusal,
        this.#closeButton(t("dialog.back")),
        h("button", `button solid ${tone}`, label),
      ),
    );
    const form = h("form", { novalidate: true, onchange: adapt }, this.#controls);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.send();
    });
    this.#element = h("dialog", { "aria-label": label }, h("h2", {}, label), form);
    this.#element.addEventListener("cancel", (event) => this.#controls.disabled && event.preventDefault());
    this.#element.addEventListener("close", () => this.#end());
  }

  /** It outlives a redraw of its page, so that nothing typed is lost and no secret goes unseen. */
  open() {
    if (this.#element.open) return;
    const leaving = (/** @type {Event} */ event) =>
      event.isTrusted && !this.#hasSent && this.#element.close();
    addEventListener("hashchange", leaving);
    this.#element.addEventListener("close", () => removeEventListener("hashchange", leaving));
    document.body.append(this.#element);
    this.#element.showModal();
  }

  async send() {
    if (this.#controls.disabled) return;
    const focused = document.activeElement;
    fill(this.#refusal);
    try {
      const values = Object.entries(this.#fields).map(([name, field]) => [name, field.read()]);
      this.#controls.disabled = this.#hasSent = true;
      this.#succeed(await this.#action.send(Object.fromEntries(values), this.#once));
    } catch (error) {
      this.#fail(error, focused);
    }
  }

  /** @param {unknown} outcome */
  #succeed(outcome) {
    this.#controls.disabled = false;
    if (outcome instanceof Element) {
      fill(this.#controls, outcome, h("footer", {}, this.#closeButton(t("close"))));
      this.open();
      return this.#controls.querySelector("button")?.focus();
    }
    if (this.#element.open) this.#element.close();
    else this.#end();
    toast(t("dialog.done", { action: this.#action.label }));
  }

  /**
   * @param {unknown} error
   * @param {Element | null} focused what had the focus until the form was locked
   */
  #fail(error, focused) {
    const wasLocked = this.#controls.disabled;
    this.#controls.disabled = false;
    // The key was revoked, and the sign-in page is on its way.
    if (!may(this.#action.scope)) return this.#element.close();
    fill(this.#refusal, explanation(error));
    this.open();
    if (wasLocked && focused instanceof HTMLElement) focused.focus();
  }

  #end() {
    this.#element.remove();
    if (this.#hasSent) redraw();
  }

  /** @param {string} label */
  #closeButton(label) {
    return button(label, () => this.#element.close());
  }
}
