import { ApiError } from "./api/http.js";
import { sleep } from "./time.js";

/**
 * Reads again what may have changed elsewhere: when it is due, and when the player comes back to the page.
 * @param {AbortSignal} signal
 * @param {() => number} dueInMs
 * @param {() => Promise<unknown>} refresh
 */
export async function keepFresh(signal, dueInMs, refresh) {
  while (!signal.aborted) {
    const woken = new AbortController();
    const wake = () => woken.abort();
    document.addEventListener("visibilitychange", wake, { signal: woken.signal });
    addEventListener("online", wake, { signal: woken.signal });
    await sleep(dueInMs(), signal, woken.signal);
    wake();
    if (document.hidden || signal.aborted) continue;
    await refreshQuietly(signal, refresh);
  }
}

/**
 * The player did not ask for this read, so a refusal just waits for the next.
 * @param {AbortSignal} signal
 * @param {() => Promise<unknown>} refresh
 */
export const refreshQuietly = (signal, refresh) =>
  refresh().catch((error) => signal.aborted || error instanceof ApiError || reportError(error));
