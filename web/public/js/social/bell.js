/** The way to the inbox, with a count of what waits there. */

import { ROUTES } from "../routes.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { lifetimeOf } from "../ui/lifetime.js";
import { inboxItems, onInboxChange } from "./inbox.js";
import { t } from "./phrases.js";

const HIGHEST_COUNT = 99;

/** @param {boolean} isCurrent */
export function inboxBell(isCurrent) {
  const badge = h("b", "badge");
  const look = { class: "icon-button bell", title: t("inbox"), "aria-current": isCurrent && "page" };
  const bell = h("a", { href: ROUTES.inbox, ...look }, icon("bell"), badge);
  const draw = () => {
    const count = inboxItems().length;
    fill(badge, count > 0 && (count > HIGHEST_COUNT ? `${HIGHEST_COUNT}+` : count));
    bell.setAttribute("aria-label", count > 0 ? t("inbox.count", { count }) : t("inbox"));
  };
  draw();
  onInboxChange(draw, lifetimeOf(document.body));
  return bell;
}
