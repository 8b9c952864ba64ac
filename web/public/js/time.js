/** Timers that end with their screen, and the server's clock. */

/**
 * Resolves after `ms`, or at once when `signal` aborts.
 * @param {number} ms
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function sleep(ms, signal) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", wake);
  });
}

/**
 * @param {number} ms
 * @param {AbortSignal} signal
 * @param {() => void} tick
 */
export function every(ms, signal, tick) {
  if (signal.aborted) return;
  const timer = setInterval(tick, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}

let serverAheadMs = 0;

/**
 * Phones' clocks are often wrong, so deadlines are read against the server's.
 * @param {string} serverTime
 */
export function syncClock(serverTime) {
  serverAheadMs = Date.parse(serverTime) - Date.now();
}

/** @param {string} time */
export function msUntil(time) {
  return Date.parse(time) - (Date.now() + serverAheadMs);
}
