/** The buttons, choices and amounts that screens are made of. */

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { number, signed, t } from "../i18n.js";
import { randomHex } from "../random.js";
import { load, save } from "../storage.js";
import { classes, h } from "./dom.js";
import { icon } from "./icons.js";
import { lifetimeOf } from "./lifetime.js";
import { complain } from "./notices.js";

/**
 * A button that ignores presses until its work is done, and shows why the work failed.
 * @param {Child} label
 * @param {(signal: AbortSignal) => unknown} work the signal ends with the button's sheet or screen
 * @param {Attributes} [attributes]
 */
export function button(label, work, attributes = {}) {
  const element = h("button", { type: "button", class: "button", ...attributes }, label);
  element.addEventListener("click", async () => {
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    try {
      await work(lifetimeOf(element));
    } catch (error) {
      complain(error);
    }
    element.removeAttribute("aria-busy");
  });
  return element;
}

export const PRIMARY = { class: "button primary" };
export const DANGER = { class: "button danger" };
export const DESTRUCTIVE = { class: "button destructive" };
export const SMALL = { class: "button small" };

/**
 * A button that says, under its label, what pressing it costs or gives.
 * @param {string} label
 * @param {string | undefined} note
 * @param {(signal: AbortSignal) => unknown} work
 * @param {Attributes} [attributes]
 */
export function notedButton(label, note, work, attributes) {
  if (!note) return button(label, work, attributes);
  const id = randomHex();
  const names = { "aria-label": label, "aria-describedby": id };
  return button([label, h("small", { id }, note)], work, { ...attributes, ...names });
}

/**
 * @param {Child} label
 * @param {string} href
 * @param {Attributes} [attributes]
 */
export const link = (label, href, attributes = {}) => h("a", { class: "button", href, ...attributes }, label);

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} work
 */
export function iconButton(name, label, work) {
  return button(icon(name), work, { class: "icon-button", "aria-label": label, title: label });
}

export function muteButton() {
  const element = iconButton("sound", t("mute"), () => {
    save("muted", !load("muted"));
    draw();
  });
  const draw = () => {
    element.replaceChildren(icon(load("muted") ? "muted" : "sound"));
    element.setAttribute("aria-pressed", String(load("muted") ?? false));
  };
  draw();
  return element;
}

/**
 * One choice among a few: radio buttons that look like tabs.
 * @template T
 * @param {string} label
 * @param {[value: T, text: string][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function segmented(label, options, chosen, choose) {
  const name = randomHex();
  const radios = options.map(([value, text]) => {
    const radio = h("input", {
      type: "radio",
      name,
      checked: value === chosen,
      onchange: () => choose(value),
    });
    return h("label", {}, radio, h("span", {}, text));
  });
  return h("div", { class: "segmented", role: "radiogroup", "aria-label": label }, radios);
}

/** @param {number} amount */
export function chips(amount) {
  return h(
    "span",
    "chips",
    h("span", { class: "coin", role: "img", "aria-label": t("chips") }),
    number(amount),
  );
}

/** @param {number} amount a gain or a loss */
export function net(amount) {
  return h("span", classes("net", amount > 0 && "gain", amount < 0 && "loss"), signed(amount));
}

/**
 * @param {string} label
 * @param {Child} value
 */
export const stat = (label, value) => h("div", "stat", h("dt", {}, label), h("dd", {}, value));

/** @param {{played: number, won: number, net: number}} record a player's, in a game for chips */
export const winnings = (record) => [
  stat(t("stats.games"), number(record.played)),
  stat(t("stats.wins"), number(record.won)),
  stat(t("stats.net"), net(record.net)),
];
