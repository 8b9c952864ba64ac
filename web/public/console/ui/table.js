/** Tables, and the one way to page through a list. */

/** @import { Child } from "../../js/ui/dom.js" */
/** @import { Query } from "../api.js" */
/** @import { Place } from "../place.js" */
import { link } from "../../js/ui/controls.js";
import { h } from "../../js/ui/dom.js";
import { read } from "../api.js";
import { t } from "../phrases.js";
import { href } from "../place.js";

const PAGE_SIZE = 25;

/**
 * @template T
 * @typedef {[title: string, cell: (item: T) => Child, look?: "figure" | "prose" | "buttons"]} Column
 */

/** @typedef {{next_cursor?: string, previous_cursor?: string}} Cursors */

/** @type {Map<string, string>} Most lists have no cursor that goes back, so this keeps the link that led to each page. */
const cameFrom = new Map();

/**
 * @template T
 * @param {T[]} items
 * @param {Column<T>[]} columns
 * @param {string} [empty]
 */
export function table(items, columns, empty = t("list.empty")) {
  if (items.length === 0) return h("p", "box empty", empty);
  const head = columns.map(([title, , look]) => h("th", { scope: "col", class: look }, title));
  const rows = items.map((item) =>
    h(
      "tr",
      {},
      columns.map(([, cell, look]) => h("td", { class: look }, cell(item))),
    ),
  );
  return h("div", "box scrolls", h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)));
}

/**
 * Reads the page of a list that the URL's cursor names.
 * @param {Place} place
 * @param {string} path
 * @param {Query} [query]
 */
export const readPage = ({ query: { cursor }, signal }, path, query) =>
  read(path, { query: { ...query, cursor, limit: PAGE_SIZE }, signal });

/**
 * @template T
 * @param {Place} place
 * @param {{items: T[]} & Cursors} page
 * @param {Column<T>[]} columns
 * @param {string} [empty]
 */
export const pagedTable = (place, page, columns, empty) => [
  table(page.items, columns, empty),
  pager(place, page),
];

/**
 * @param {Place} place
 * @param {Cursors} cursors
 */
function pager({ path, query }, { next_cursor, previous_cursor }) {
  const at = (/** @type {string | undefined} */ cursor) => href(path, { ...query, cursor });
  const here = at(query.cursor);
  if (next_cursor) cameFrom.set(at(next_cursor), here);
  const previous = previous_cursor ? at(previous_cursor) : cameFrom.get(here);
  const links = [
    query.cursor && link(t("list.first"), at(undefined)),
    previous && link(t("list.previous"), previous, { id: "previous-page" }),
    next_cursor && link(t("list.next"), at(next_cursor), { id: "next-page" }),
  ];
  return links.some(Boolean) && h("nav", { class: "pager", "aria-label": t("list.pages") }, links);
}
