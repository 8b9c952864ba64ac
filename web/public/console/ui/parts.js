/** The small pieces that pages are made of. */

/** @import { Child } from "../../js/ui/dom.js" */
import { tag } from "../../js/table/parts.js";
import { h } from "../../js/ui/dom.js";
import { named, t, timeText } from "../phrases.js";
import { href } from "../place.js";

/** The statuses that have a colour, whatever they are the status of. */
const TONES = Object.entries({
  good: ["active", "running", "delivered", "upheld"],
  warn: ["open", "waiting", "pending", "paused", "held", "closing"],
  bad: ["failed", "gone", "cancelled"],
});

/**
 * @param {Child} title
 * @param {Child[]} buttons
 */
export const heading = (title, ...buttons) =>
  h("header", "heading", h("h1", {}, title), h("div", "buttons", buttons));

/**
 * @param {string} group of its phrase
 * @param {string} status
 */
export const statusTag = (group, status) =>
  tag(named(group, status), TONES.find(([, statuses]) => statuses.includes(status))?.[0]);

/**
 * Someone's own text, isolated so that right-to-left letters cannot reorder what is around it.
 * @param {string | undefined} text
 */
export const quoted = (text) => text && h("bdi", {}, text);

/** @param {string} name empty once the player is deleted */
export const playerName = (name) => quoted(name) || h("i", {}, t("player.deleted_name"));

/** @param {string | undefined} at */
export const time = (at) => at && h("time", { datetime: at, title: at }, timeText(at));

/** @param {string} text */
export const code = (text) => h("code", {}, text);

/** @param {string} id its start is often a time, so its end tells it from others */
export const shortId = (id) => h("code", { title: id }, `…${id.slice(-8)}`);

/**
 * @param {string} section
 * @param {string} id
 * @param {Child} [label]
 */
export const linkTo = (section, id, label = shortId(id)) => h("a", { href: href([section, id]) }, label);

/**
 * @param {string} id
 * @param {string} [name]
 */
export const playerLink = (id, name) =>
  linkTo("players", id, name === undefined ? undefined : playerName(name));

/**
 * What an action acts on. Names need not be unique, so the id goes with it.
 * @param {Child} name
 * @param {string} id
 */
export const identified = (name, id) => [h("b", {}, name), code(id)];

/**
 * A second, quieter line.
 * @param {Child[]} content
 */
export const aside = (...content) => h("small", {}, content);

/** @param {[label: string, value: Child][]} pairs those with no value are left out */
export function facts(...pairs) {
  const known = pairs.filter(([, value]) => value || value === 0);
  return h(
    "dl",
    "box facts",
    known.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))),
  );
}

/**
 * @param {string[]} path of the first tab, to which the others add their names
 * @param {string[]} names
 * @param {string} current
 */
export function tabs(path, names, current) {
  const links = names.map((name, index) => {
    const attributes = { id: `tab-${name}`, href: href(index ? [...path, name] : path) };
    return h("a", { ...attributes, "aria-current": name === current && "page" }, named("tab", name));
  });
  return h("nav", "page-tabs", links);
}
