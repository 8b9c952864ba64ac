/** The frame around every screen that is not a table. */

/** @import { Child } from "../ui/dom.js" */
import { t, toggleLanguage } from "../i18n.js";
import { redraw, ROUTES } from "../routes.js";
import { button, muteButton, SMALL } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const TABS = /** @type {const} */ ([
  ["lobby", "cards"],
  ["boards", "trophy"],
  ["history", "history"],
  ["account", "person"],
]);

export function languageButton() {
  const switchLanguage = () => {
    toggleLanguage();
    redraw();
  };
  return button(t("other_language"), switchLanguage, SMALL);
}

/**
 * @param {(typeof TABS)[number][0] | "tournaments" | "player"} current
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
    h("header", "bar", title, languageButton(), muteButton()),
    h("div", "content", content),
    h("nav", "tabs", tabs),
  );
}

/**
 * Stands in for a screen that is slow to come, with the tabs as a way out.
 * @param {string} name the screen's
 */
export function loadingPage(name) {
  const current =
    name === "tournaments" || name === "player" ? name : TABS.find(([tab]) => tab === name)?.[0];
  return page(current ?? "lobby", h("div", "spinner"));
}
