import { logOutOfBan } from "../api/account.js";
import { isRefusal } from "../api/http.js";
import { t } from "../i18n.js";
import { redraw, ROUTES } from "../routes.js";
import { button, link, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explain } from "../ui/notices.js";

/**
 * Stands in for a screen that could not be opened.
 * @param {unknown} error
 */
export function failureScreen(error) {
  const wayOut = isRefusal(error, "banned")
    ? button(t("account.log_out"), (signal) => logOutOfBan(signal).then(redraw), PRIMARY)
    : link(t("lobby"), ROUTES.lobby, PRIMARY);
  const ways = h("div", "pair", button(t("retry"), redraw), wayOut);
  return h("section", "panel", h("p", { role: "alert" }, explain(error)), ways);
}
