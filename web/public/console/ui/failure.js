import { redraw } from "../../js/routes.js";
import { button } from "../../js/ui/controls.js";
import { h } from "../../js/ui/dom.js";
import { explanation } from "../errors.js";
import { t } from "../phrases.js";

/**
 * For `catch`: stands in for what could not be read, and tries again when the network comes back.
 * @param {AbortSignal} signal
 */
export const failure = (signal) => (/** @type {unknown} */ error) => {
  if (signal.aborted) return undefined;
  addEventListener("online", redraw, { signal });
  return h("div", { class: "box failure", role: "alert" }, explanation(error), button(t("retry"), redraw));
};
