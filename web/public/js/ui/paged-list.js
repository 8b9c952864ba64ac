/** @import { Child } from "./dom.js" */
import { t } from "../i18n.js";
import { button } from "./controls.js";
import { h } from "./dom.js";

/**
 * @template T
 * @typedef {{items: T[], next_cursor?: string, previous_cursor?: string}} Page
 */

/** @typedef {"next_cursor" | "previous_cursor"} Way */
/** @typedef {Partial<Record<Way, number>>} Extent How many pages are open on each side of the first. */

/**
 * One of the API's lists, with buttons that fetch the pages above and below.
 * @template T
 * @param {Page<T>} first
 * @param {(cursor: string) => Promise<Page<T>>} fetchPage
 * @param {(item: T) => Child} row
 * @param {Extent} extent the pages to open at once. It is kept up to date
 */
export async function pagedList(first, fetchPage, row, extent) {
  if (first.items.length === 0) return h("p", "empty", t("list.empty"));
  const rows = (/** @type {Page<T>} */ page) => page.items.map((item) => h("li", {}, row(item)));
  const list = h("ul", "rows", rows(first));

  /**
   * @param {Way} way
   * @param {string} label
   * @param {(rows: Element[]) => void} add
   */
  async function extender(way, label, add) {
    let cursor = first[way];
    let opened = 0;
    const extend = async () => {
      if (!cursor) return;
      const page = await fetchPage(cursor);
      add(rows(page));
      cursor = page[way];
      more.hidden = !cursor;
      extent[way] = Math.max(++opened, extent[way] ?? 0);
    };
    const more = button(label, extend, { hidden: !cursor });
    while (cursor && opened < (extent[way] ?? 0)) await extend();
    return more;
  }

  /** @param {Element[]} added */
  function addAbove(added) {
    const anchor = list.children[0];
    const before = anchor.getBoundingClientRect().top;
    list.prepend(...added);
    // The row that was first moves to the middle, with the new ones to be seen just above it.
    if (list.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - Math.max(before, innerHeight / 2));
  }

  const above = await extender("previous_cursor", t("list.above"), addAbove);
  const below = await extender("next_cursor", t("list.more"), (added) => list.append(...added));
  return h("div", "stack", above, list, below);
}
