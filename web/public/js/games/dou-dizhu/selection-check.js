/** Says what the selected cards would make. It is only advice: Play never waits for it. */

/** @import { ActionCheck } from "#api" */
import { call } from "../../api/auth.js";
import { listed } from "../../table/terms.js";
import { sleep } from "../../time.js";
import { fill, h } from "../../ui/dom.js";
import { named, t } from "./phrases.js";

/** A run of taps asks once, and no run asks more than five times a second. */
const SETTLE_MS = 200;

/** @param {ActionCheck} check */
function verdict({ legal, kind, refusal }) {
  const shape = kind && named("kind", kind);
  if (legal) return h("span", "legal", shape || t("check.legal"));
  // Any other refusal is about the turn, and says nothing of the cards.
  const why = named("check", refusal?.code ?? "", "");
  return why && h("span", "illegal", listed(shape, why));
}

export class SelectionCheck {
  element = h("p", { class: "selection-check", "aria-live": "polite" });
  #asked = "";
  #asking = new AbortController();
  #path;

  /**
   * @param {string} sessionId
   * @param {AbortSignal} signal
   */
  constructor(sessionId, signal) {
    this.#path = `sessions/${sessionId}/actions/check`;
    signal.addEventListener("abort", () => this.#asking.abort());
  }

  /**
   * @param {string[]} cards none while there is nothing to play
   * @param {string} turn the answer holds for as long as this stays the same
   */
  async update(cards, turn) {
    const question = `${cards} ${turn}`;
    if (question === this.#asked) return;
    this.#asked = question;
    this.#asking.abort();
    const { signal } = (this.#asking = new AbortController());
    fill(this.element);
    if (cards.length === 0) return;
    await sleep(SETTLE_MS, signal);
    const body = { action: { type: "play", cards } };
    const check = await call("POST", this.#path, { body, signal, sheddable: true }).catch(() => undefined);
    if (check && !signal.aborted) fill(this.element, verdict(check));
  }
}
