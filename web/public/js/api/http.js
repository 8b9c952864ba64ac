/** One request to the server, repeated until it is answered. */

/** @import { Problem } from "#api" */
import { sleep } from "../time.js";

const TIMEOUT_MS = 10_000;
const FILE_TIMEOUT_MS = 300_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5_000;
/** The server, or a proxy before it, is away for now. */
const PASSING_STATUSES = [502, 503, 504];

/** A refusal. `code` is stable, and `message` is the problem's `detail`. */
export class ApiError extends Error {
  /** @param {Omit<Problem, "status" | "title">} problem */
  constructor({ code, detail, session_id, ban, retry_after_seconds }) {
    super(detail);
    this.code = code;
    this.sessionId = session_id;
    this.ban = ban;
    this.retryAfterSeconds = retry_after_seconds;
  }
}

/**
 * @param {unknown} error
 * @param {string[]} codes
 */
export const isRefusal = (error, ...codes) => error instanceof ApiError && codes.includes(error.code);

/**
 * For `catch`: lets one refusal pass.
 * @param {string} code
 */
export const unless = (code) => (/** @type {unknown} */ error) => {
  if (!isRefusal(error, code)) throw error;
};

/** Fires `lost` when a request goes unanswered, and `found` when one is answered. */
export const connection = new EventTarget();

/** Aborts, and is replaced, when there is reason to think that the network has changed. */
let networkChange = new AbortController();

function tryAgainNow() {
  const previous = networkChange;
  networkChange = new AbortController();
  previous.abort();
}

addEventListener("online", tryAgainNow);
addEventListener("offline", tryAgainNow);
document.addEventListener("visibilitychange", () => document.hidden || tryAgainNow());

/**
 * @typedef {object} Options
 * @property {Record<string, string | number | undefined>} [query]
 * @property {object} [body]
 * @property {string} [token]
 * @property {string} [key] the `Idempotency-Key`, which every attempt shares
 * @property {AbortSignal} [signal]
 * @property {boolean} [sheddable] a busy server puts this read off, so at first a 503 is no outage
 * @property {boolean} [quiet] the player did not ask for it, so it neither shows an outage nor ends one
 * @property {boolean} [isFile] the answer may be long, and is given as text. Files are rationed, so a 429 is
 *   a refusal
 */

/**
 * Sends a request that is safe to repeat, until the server answers or `signal` aborts.
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>} the answer's JSON
 * @throws {ApiError}
 */
export async function send(method, path, options = {}) {
  const report = (/** @type {string} */ state) => options.quiet || connection.dispatchEvent(new Event(state));
  for (let pauseMs = FIRST_RETRY_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_RETRY_MS)) {
    const changed = networkChange.signal;
    const answer = await attempt(method, path, options).catch(() => undefined);
    options.signal?.throwIfAborted();
    const status = answer?.response.status;
    const mustWait =
      (status === 429 && method === "GET" && !options.isFile) ||
      (status === 503 && options.sheddable && pauseMs < LONGEST_RETRY_MS);
    if (answer && !mustWait && !PASSING_STATUSES.includes(answer.response.status)) {
      report("found");
      return options.isFile && answer.response.ok ? answer.text : read(answer.response, answer.text);
    }
    if (!mustWait && !changed.aborted) report("lost");
    // A long poll that is held would leave the outage on show, so the next try asks for an answer at once.
    options = { ...options, query: { ...options.query, wait: undefined } };
    const askedMs = 1000 * Number(answer?.response.headers.get("Retry-After") ?? 0);
    // The jitter keeps a restarted server from meeting all its clients at once.
    await sleep((askedMs || 0) + pauseMs * (0.5 + Math.random() / 2), changed, options.signal);
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Options} options
 */
async function attempt(method, path, { query = {}, body, token, key, signal, isFile }) {
  const url = new URL(`v1/${path}`, document.baseURI);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  const headers = new Headers();
  if (body) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("Idempotency-Key", key);

  const giveUp = new AbortController();
  const abort = () => giveUp.abort();
  const timer = setTimeout(abort, (isFile ? FILE_TIMEOUT_MS : TIMEOUT_MS) + 1000 * Number(query.wait ?? 0));
  signal?.addEventListener("abort", abort, { signal: giveUp.signal });
  // A long poll that slept through a change of network would otherwise hang until its timeout.
  if (query.wait) networkChange.signal.addEventListener("abort", abort, { signal: giveUp.signal });
  if (isFile) addEventListener("offline", abort, { signal: giveUp.signal });
  try {
    signal?.throwIfAborted();
    const request = { method, headers, body: JSON.stringify(body), signal: giveUp.signal };
    const response = await fetch(url, { ...request, cache: "no-store" });
    return { response, text: await response.text() };
  } finally {
    clearTimeout(timer);
    abort();
  }
}

/**
 * @param {Response} response
 * @param {string} text
 */
function read(response, text) {
  const json = response.headers.get("Content-Type")?.includes("json") && text ? JSON.parse(text) : {};
  if (!response.ok) throw new ApiError({ code: "internal", detail: `HTTP ${response.status}`, ...json });
  return json;
}
