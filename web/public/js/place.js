/** Where the player was on each screen in the browser's history, so that Back returns them there. */

import { randomHex } from "./random.js";
import { go, ROUTES } from "./routes.js";

/**
 * @typedef {object} Place
 * @property {number} [scroll]
 * @property {import("./ui/paged-list.js").Extent} extent how much of the screen's list was open
 */

/** @type {Map<string, Place>} */
const places = new Map();
/** @type {Place} */
let current = { extent: {} };
let isOnShow = false;

history.scrollRestoration = "manual";

/** Notes the place that is being left, and takes up that of the history's current entry. */
export function arrive() {
  if (isOnShow) current.scroll = scrollY;
  isOnShow = false;
  if (!history.state) history.replaceState({ id: randomHex(), followsOurs: places.size > 0 }, "");
  current = places.get(history.state.id) ?? { extent: {} };
  places.set(history.state.id, current);
}

export const place = () => current;

/** A first visit starts at the top, or at the part of the screen that is marked `data-landing`. */
export function restoreScroll() {
  isOnShow = true;
  const landing = current.scroll === undefined && document.querySelector("[data-landing]");
  if (landing) landing.scrollIntoView();
  else scrollTo(0, current.scroll ?? 0);
}

/**
 * Changes the URL of the screen on show, and adds no step for Back.
 * @param {string} route
 */
export const relabel = (route) => history.replaceState(history.state, "", route);

/** Someone who came by a link has no screen of ours to go back to, and gets the lobby. */
export const goBack = () => (history.state?.followsOurs ? history.back() : go(ROUTES.lobby));
