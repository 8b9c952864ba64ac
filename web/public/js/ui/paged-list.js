/** @import { Child } from "./dom.js" */
import { t } from "../i18n.js";
import { button } from "./controls.js";
import { h } from "./dom.js";

/**
 * @template T
 * @typedef {{items: T[], next_cursor?: string}} Page
 */

/**
 * One of the API's lists, with a button that fetches its next page.
 * @template T
 * @param {Page<T>} first
 * @param {(cursor?: string) => Promise<Page<T>>} fetchPage
 * @param {(item: T) => Child} row
 */
export function pagedList(first, fetchPage, row) {
  if (first.items.length === 0) return h("p", "empty", t("list.empty"));
  const list = h("ul", "rows");
  let cursor = first.next_cursor;
  const more = button(t("list.more"), async () => add(await fetchPage(cursor)));
  /** @param {Page<T>} page */
  const add = (page) => {
    list.append(...page.items.map((item) => h("li", {}, row(item))));
    cursor = page.next_cursor;
    more.hidden = !cursor;
  };
  add(first);
  return h("div", "stack", list, more);
}
