/** Failures, and what the operator is told about them. */

import { ApiError } from "../js/api/http.js";
import { h } from "../js/ui/dom.js";
import { named, t } from "./phrases.js";

/** Something that the operator can put right. Its message is already in their language. */
export class Mistake extends Error {}

/** @param {unknown} error */
export function explanation(error) {
  if (error instanceof Mistake) return h("p", {}, error.message);
  if (!(error instanceof ApiError)) {
    reportError(error);
    return h("p", {}, t("error.internal"));
  }
  const meaning = named("error", error.code, t("error.unknown", { code: error.code }));
  return h("p", {}, meaning, error.message !== meaning && h("small", { lang: "en" }, error.message));
}
