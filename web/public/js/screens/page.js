/** The frame around every screen that is not a table. */

/** @import { Child } from "../ui/dom.js" */
import { toggleLanguage } from "../i18n.js";
import { redraw, ROUTES } from "../routes.js";
import { inboxBell } from "../social/bell.js";
import { t } from "../social/phrases.js";
import { button, muteButton, SMALL } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const TABS = /** @type {const} */ ([
  ["lobby", "cards"],
  ["boards", "trophy"],
  ["friends", "people"],
  ["history", "history"],
  ["account", "person"],
]);
const UNTABBED = /** @type {const} */ (["tournaments", "player", "inbox"]);

export function languageButton() {
  const switchLanguage = () => {
    toggleLanguage();
    redraw();
  };
  return button(t("other_language"), switchLanguage, SMALL);
}

/**
 * @param {(typeof TABS)[number][0] | (typeof UNTABBED)[number]} current
 * @param {Child[]} content
 */
export function page(current, ...content) {
  const tabs = TABS.map(([tab, picture]) =>
    h("a", { href: ROUTES[tab], "aria-current": tab === current && "page" }, icon(picture), t(tab)),
  );
  const title = h("h1", {}, t(current === "lobby" ? "app" : current));
  return h(
    "div",
    "page",
    h("header", "bar", title, languageButton(), inboxBell(current === "inbox"), muteButton()),
    h("div", "content", content),
    h("nav", "tabs", tabs),
  );
}

/**
 * Stands in for a screen that is slow to come, with the tabs as a way out.
 * @param {string} name the screen's
 */
export function loadingPage(name) {
  const current = [...TABS.map(([tab]) => tab), ...UNTABBED].find((known) => known === name);
  return page(current ?? "lobby", h("div", "spinner"));
}
