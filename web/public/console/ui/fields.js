/** A form's fields. Each draws itself and reads its own value. */

/** @import { Attributes, Child } from "../../js/ui/dom.js" */
import { number } from "../../js/i18n.js";
import { randomHex } from "../../js/random.js";
import { h } from "../../js/ui/dom.js";
import { Mistake } from "../errors.js";
import { t } from "../phrases.js";
import { wholeNumberIn } from "../typed.js";

/**
 * @template T
 * @typedef {object} Field
 * @property {HTMLElement} element
 * @property {() => T} read throws a `Mistake` if what was typed will not do
 * @property {() => void} [adapt] follows a change to another field
 */

/**
 * @typedef {object} Settings
 * @property {string} [hint]
 * @property {string | number} [value]
 * @property {boolean} [optional] if so, an empty field reads as `undefined`
 */

/** The most characters in a reason or a message. */
const LONGEST_NOTE = 200;

/**
 * @param {Child} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function labelled(label, control, hint) {
  control.id ||= randomHex();
  const hintId = `${control.id}-hint`;
  if (hint) control.setAttribute("aria-describedby", hintId);
  return h(
    "div",
    "field",
    h("label", { for: control.id }, label),
    control,
    hint && h("small", { id: hintId }, hint),
  );
}

/**
 * @param {[value: string, text: string][]} options
 * @param {string | undefined} chosen
 * @param {Attributes} [attributes]
 */
export const select = (options, chosen, attributes) =>
  h(
    "select",
    attributes,
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );

/**
 * A field that is typed into.
 * @template T
 * @param {string} label
 * @param {HTMLInputElement | HTMLTextAreaElement} control
 * @param {Settings} settings
 * @param {(text: string, refuse: (why: string) => never) => T} parse
 * @returns {Field<T | undefined>}
 */
export function typedField(label, control, { hint, value = "", optional }, parse) {
  control.value = String(value);
  control.autocomplete = "off";
  control.ariaRequired = String(!optional);
  /** @param {string} why */
  const refuse = (why) => {
    control.ariaInvalid = "true";
    control.focus();
    throw new Mistake(t("mistake", { label, why }));
  };
  return {
    element: labelled(label, control, hint),
    read() {
      control.ariaInvalid = null;
      // A date that is half typed has an empty value, and must not pass for none.
      if (control.validity.badInput) refuse(t("mistake.time"));
      const text = control.value.trim();
      if (text) return parse(text, refuse);
      return optional ? undefined : refuse(t("mistake.empty"));
    },
  };
}

/**
 * @param {string} label
 * @param {Settings & {longest: number}} settings
 */
export const textField = (label, { longest, ...settings }) =>
  typedField(label, h("input", { dir: "auto" }), settings, (text, refuse) =>
    [...text].length > longest ? refuse(t("mistake.long", { longest })) : text,
  );

/**
 * @param {string} label
 * @param {Settings & {least?: number, most?: number}} [settings]
 */
export const numberField = (label, { least = 0, most = 1e9, ...settings } = {}) =>
  typedField(label, h("input", { inputmode: "numeric" }), settings, (text, refuse) => {
    const value = wholeNumberIn(text);
    const fits = value !== undefined && value >= least && value <= most;
    return fits ? value : refuse(t("mistake.range", { least: number(least), most: number(most) }));
  });

/**
 * A time in the browser's zone, which its hint names.
 * @param {string} label
 * @param {Date} [first]
 */
export function timeField(label, first) {
  const hint = t("in_zone", { zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  const local = first && new Date(first.getTime() - 60_000 * first.getTimezoneOffset());
  const value = local?.toISOString().slice(0, "YYYY-MM-DDThh:mm".length);
  const control = h("input", { type: "datetime-local", max: "9999-12-31T23:59" });
  return typedField(
    label,
    control,
    { hint, value },
    (text, refuse) => new Date(text).toJSON() ?? refuse(t("mistake.time")),
  );
}

/**
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {Settings} [settings]
 * @returns {Field<string>}
 */
export function choiceField(label, options, { hint, value = "" } = {}) {
  const control = select(options, String(value));
  return { element: labelled(label, control, hint), read: () => control.value };
}

/**
 * @param {string} label
 * @param {boolean} [checked]
 * @param {string} [hint]
 * @returns {Field<boolean>}
 */
export function checkField(label, checked = false, hint) {
  const control = h("input", { type: "checkbox", checked });
  const element = labelled(label, control, hint);
  element.classList.add("check");
  return { element, read: () => control.checked };
}

/**
 * @param {string} label
 * @param {[value: string, text: string, hint?: string][]} options
 * @param {string[]} chosen
 * @returns {Field<string[]>}
 */
export function checksField(label, options, chosen) {
  const checks = options.map(([value, text, hint]) => ({
    value,
    ...checkField(text, chosen.includes(value), hint),
  }));
  return {
    element: h(
      "fieldset",
      "checks",
      h("legend", {}, label),
      checks.map(({ element }) => element),
    ),
    read: () => checks.filter(({ read }) => read()).map(({ value }) => value),
  };
}

/**
 * Shows and reads a field only while it applies.
 * @template T
 * @param {() => boolean} applies
 * @param {Field<T>} field
 * @returns {Field<T | undefined>}
 */
export const onlyIf = (applies, { element, read }) => ({
  element,
  read: () => (applies() ? read() : undefined),
  adapt: () => (element.hidden = !applies()),
});

export const reasonField = (optional = true) =>
  textField(t(optional ? "field.reason_optional" : "field.reason"), {
    longest: LONGEST_NOTE,
    hint: t("field.reason_hint"),
    optional,
  });

/** The fields of an action that takes nothing else. */
export const reasonOnly = () => ({ reason: reasonField() });

/** @param {string} [value] */
export const messageField = (value) =>
  textField(t("field.message"), {
    longest: LONGEST_NOTE,
    hint: t("field.message_hint"),
    optional: true,
    value,
  });
