/** The URL's fragment holds the page, its filters and its cursor, so a link, a reload and Back all keep them. */

/** @import { Child } from "../js/ui/dom.js" */

/**
 * @typedef {object} Place
 * @property {string[]} path
 * @property {Record<string, string | undefined>} query
 * @property {AbortSignal} signal aborts when the page is left or drawn again
 *
 * @typedef {(place: Place) => Promise<Child>} Page
 */

/**
 * @param {AbortSignal} signal
 * @returns {Place}
 */
export function currentPlace(signal) {
  const [path, search] = location.hash.split("?");
  // The parts go into the API's paths, where a dot or an escape could lead to another route.
  const parts = path.split("/").map((part) => part.replace(/[^\w-]/g, ""));
  return { path: parts.filter(Boolean), query: Object.fromEntries(new URLSearchParams(search)), signal };
}

/**
 * @param {string[]} path
 * @param {Place["query"]} [query]
 */
export function href(path, query = {}) {
  const search = new URLSearchParams(
    Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  );
  return `#/${path.join("/")}${search.size ? `?${search}` : ""}`;
}
