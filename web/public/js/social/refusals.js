import { ApiError } from "../api/http.js";
import { explain } from "../ui/notices.js";
import { named } from "./phrases.js";

/**
 * The shared words for a refusal speak of games and tables, so each subject here has its own.
 * @param {"friends" | "code" | "guests" | "talk"} subject
 */
export const refusalsOf = (subject) => (/** @type {unknown} */ error) =>
  error instanceof ApiError ? named(`${subject}.refused`, error.code, explain(error)) : explain(error);
