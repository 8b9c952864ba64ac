/** Requests to the admin routes, which are all that the console calls. */

import { ApiError } from "../js/api/http.js";
import { sleep } from "../js/time.js";
import { currentKey, dropKey } from "./key.js";
import { t } from "./phrases.js";

const ROOT = new URL("../v1/admin/", import.meta.url);
const TIMEOUT_MS = 20_000;
const MOST_READ_ATTEMPTS = 5;
/** A key has one heavy read at a time, and a busy server puts such reads off. */
const BUSY_STATUSES = [429, 503];
/** A proxy got no answer, so the server may or may not have acted. */
const GATEWAY_STATUSES = [502, 504];

/**
 * @typedef {Record<string, string | number | undefined>} Query
 *
 * @typedef {object} Options
 * @property {Query} [query]
 * @property {object} [body]
 * @property {string} [once] the `Idempotency-Key`
 * @property {string} [key] in place of the one that is signed in
 * @property {AbortSignal} [signal]
 */

/**
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>} the answer's JSON
 */
export async function read(path, options = {}) {
  for (let attempt = 1; ; attempt++) {
    const answer = await ask("GET", path, options);
    if (!BUSY_STATUSES.includes(answer.status) || attempt === MOST_READ_ATTEMPTS)
      return open(answer, options);
    await sleep(1000 * (answer.retryAfter || 1), options.signal);
  }
}

/**
 * Sends a change once. Only the operator decides to send it again.
 * @param {"POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>} the answer's JSON
 */
export const write = async (method, path, options = {}) => open(await ask(method, path, options), options);

/**
 * @param {string} method
 * @param {string} path
 * @param {Options} options
 */
async function ask(method, path, { query = {}, body, once, key = currentKey(), signal }) {
  const url = new URL(path, ROOT);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== "") url.searchParams.set(name, String(value));
  }
  const headers = {
    Authorization: `Bearer ${key}`,
    ...(body && { "Content-Type": "application/json" }),
    ...(once && { "Idempotency-Key": once }),
  };
  const timeout = AbortSignal.timeout(TIMEOUT_MS + 1000 * Number(query.wait ?? 0));
  const request = {
    method,
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.any([timeout, signal ?? timeout]),
  };
  try {
    const response = await fetch(url, { ...request, cache: "no-store" });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    const json = isJson ? await response.json() : undefined;
    const { ok, status } = response;
    if (!GATEWAY_STATUSES.includes(status))
      return { ok, status, json, retryAfter: Number(response.headers.get("Retry-After")) };
  } catch {
    signal?.throwIfAborted();
  }
  const code = method === "GET" ? "unreachable" : "unanswered";
  throw new ApiError({ code, detail: t(`error.${code}`) });
}

/**
 * @param {Awaited<ReturnType<typeof ask>>} answer
 * @param {Options} options
 */
function open({ ok, status, json }, { key }) {
  if (ok) return json;
  if (status === 401 && !key && currentKey()) dropKey({ refused: true });
  throw new ApiError({ code: "internal", detail: `HTTP ${status}`, ...json });
}
