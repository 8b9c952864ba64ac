/** The operator's key. It lasts as long as the tab, and a new tab borrows it from one that is open. */

/** @import { KeyHolder } from "#api" */
import { redraw } from "../js/routes.js";
import { sleep } from "../js/time.js";

const NAME = "cardroom.console.key";
const BORROW_MS = 250;

const otherTabs = new BroadcastChannel(NAME);

/** @type {KeyHolder | undefined} */
let holder;
let wasRefused = false;
/** @type {() => void} What follows when another tab lends its key. */
let onLent = redraw;

export const currentKey = () => sessionStorage.getItem(NAME) ?? undefined;

export const keyHolder = () => holder;

/** Whether the last key was dropped because it stopped working. */
export const lostKey = () => wasRefused;

/** @param {string} scope */
export const may = (scope) => Boolean(holder?.scopes.some((held) => held === scope || held === "owner"));

/**
 * @param {string} key
 * @param {KeyHolder} [whose]
 */
export function keepKey(key, whose) {
  sessionStorage.setItem(NAME, key);
  holder = whose;
}

export function dropKey({ refused = false } = {}) {
  wasRefused = refused;
  sessionStorage.removeItem(NAME);
  holder = undefined;
  redraw();
}

/** Signs out every tab that has this key. */
export function signOut() {
  otherTabs.postMessage({ dropped: currentKey() });
  dropKey();
}

/** Waits a moment for another tab's key. One that comes later still signs this tab in. */
export async function borrowKey() {
  const lent = new AbortController();
  onLent = () => lent.abort();
  otherTabs.postMessage({ wanted: true });
  await sleep(BORROW_MS, lent.signal);
  onLent = redraw;
}

otherTabs.addEventListener("message", ({ data: { wanted, lent, dropped } }) => {
  const own = currentKey();
  if (wanted && own) otherTabs.postMessage({ lent: own });
  if (dropped && dropped === own) dropKey();
  if (lent && !own) {
    keepKey(lent);
    onLent();
  }
});
