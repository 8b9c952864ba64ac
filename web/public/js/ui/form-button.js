/** @import { Attributes, Child } from "./dom.js" */
/** @import { Form } from "./form.js" */
import { t } from "../i18n.js";
import { redraw } from "../routes.js";
import { button } from "./controls.js";
import { form } from "./form.js";
import { lifetimeOf } from "./lifetime.js";
import { toast } from "./notices.js";
import { sheet } from "./sheet.js";

/** @typedef {Form & {quiet?: boolean}} SheetForm `quiet` if the next screen itself shows that it went through */

/**
 * Opens a form, and shows the screen afresh when it has gone through.
 * @param {Child} fields
 * @param {SheetForm} options
 */
export function formSheet(fields, options) {
  const screen = lifetimeOf(document.body);
  /** @type {(values: Record<string, string>, signal: AbortSignal) => Promise<void>} */
  const submit = async (values, signal) => {
    try {
      await options.submit(values, signal);
    } catch (error) {
      // A try may have landed before the sheet was closed, so the screen cannot be trusted.
      if (signal.aborted && !screen.aborted) redraw();
      throw error;
    }
    redraw();
    if (!options.quiet) toast(t("done"));
  };
  sheet(options.label, form(fields, { ...options, submit }));
}

/**
 * @param {() => Child} fields
 * @param {SheetForm} options
 * @param {Attributes} [look]
 */
export const formButton = (fields, options, look) =>
  button(options.label, () => formSheet(fields(), options), look);
