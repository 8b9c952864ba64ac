/** Follows the inbox of this tab's player while the page is on show. */

/** @import { InboxItem } from "#api" */
import { call, currentToken } from "../api/auth.js";
import { ApiError, isRefusal } from "../api/http.js";
import { refreshQuietly } from "../fresh.js";
import { sleep } from "../time.js";
import { Mailbox, news, WAIT_SECONDS } from "./mailbox.js";
import { SharedPoll } from "./shared-poll.js";

const PAUSE_AFTER_REFUSAL_MS = 10_000;

let mailbox = new Mailbox(undefined);
let watching = new AbortController();

/** @param {AbortSignal} signal */
const rereadQuietly = (signal) => refreshQuietly(signal, () => mailbox.reread(signal));

/** Starts afresh. A page in the background holds no connection, and catches up when it comes back. */
async function watch() {
  watching.abort();
  const { signal } = (watching = new AbortController());
  if (!mailbox.token || document.hidden) return;
  const poll = (mailbox.poll = new SharedPoll(`inbox ${mailbox.token}`, signal, () => rereadQuietly(signal)));
  if (mailbox.items.length > 0) rereadQuietly(signal);
  while (!signal.aborted) {
    try {
      await poll.take(WAIT_SECONDS.usual, (isHolder, signal) => mailbox.readNews(isHolder, signal));
    } catch (error) {
      if (signal.aborted) return;
      // The screen's own next request meets the same refusal, and deals with it.
      if (isRefusal(error, "unauthorized", "banned")) return closeInbox();
      if (isRefusal(error, "cursor_expired")) mailbox.forgetCursor();
      if (!(error instanceof ApiError)) reportError(error);
      await sleep(PAUSE_AFTER_REFUSAL_MS, signal);
    }
  }
}

document.addEventListener("visibilitychange", watch);
addEventListener("pagehide", () => watching.abort());
addEventListener("pageshow", ({ persisted }) => persisted && watch());

/** @param {string | undefined} token */
function open(token) {
  mailbox = new Mailbox(token);
  news.dispatchEvent(new Event("change"));
  watch();
}

export const closeInbox = () => open(undefined);

/** For each new screen: follows this tab's player, if it has one, and drops what the last screen settled. */
export function followInbox() {
  if (mailbox.token !== currentToken()) open(currentToken());
  else if (mailbox.items.length > 0 && !watching.signal.aborted) rereadQuietly(watching.signal);
}

export const inboxItems = () => mailbox.items;

/** @param {AbortSignal} signal */
export const rereadInbox = (signal) => mailbox.reread(signal);

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function dismiss(id, signal) {
  await call("DELETE", `me/inbox/${id}`, { signal });
  mailbox.drop(id);
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export const onInboxChange = (listener, signal) => news.addEventListener("change", listener, { signal });

/**
 * @param {(item: InboxItem) => unknown} listener
 * @param {AbortSignal} [signal]
 */
export const onArrival = (listener, signal) =>
  news.addEventListener("arrival", (event) => listener(/** @type {CustomEvent} */ (event).detail), {
    signal,
  });
