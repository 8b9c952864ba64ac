/** Timers that end with their screen, and the server's clock. */

/**
 * Resolves after `ms`, or at once when any of the signals aborts.
 * @param {number} ms
 * @param {(AbortSignal | undefined)[]} signals
 * @returns {Promise<void>}
 */
export function sleep(ms, ...signals) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      for (const signal of signals) signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signals.some((signal) => signal?.aborted) ? 0 : ms);
    for (const signal of signals) signal?.addEventListener("abort", wake);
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
