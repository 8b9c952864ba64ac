/** @import { Attributes, Child } from "./dom.js" */
/** @import { Form } from "./form.js" */
import { t } from "../i18n.js";
import { redraw } from "../routes.js";
import { button } from "./controls.js";
import { form } from "./form.js";
import { toast } from "./notices.js";
import { sheet } from "./sheet.js";

/**
 * A button that opens a form, and shows the screen afresh when it has gone through.
 * @param {() => Child} fields
 * @param {Form} options
 * @param {Attributes} [look]
 */
export function formButton(fields, options, look) {
  /** @param {AbortSignal} screen */
  const open = (screen) => {
    /**
     * @param {Record<string, string>} values
     * @param {AbortSignal} signal
     */
    const submit = async (values, signal) => {
      try {
        await options.submit(values, signal);
      } catch (error) {
        // A try may have landed before the sheet was closed, so the screen cannot be trusted.
        if (signal.aborted && !screen.aborted) redraw();
        throw error;
      }
      redraw();
      toast(t("done"));
    };
    sheet(options.label, form(fields(), { ...options, submit }));
  };
  return button(options.label, open, look);
}
