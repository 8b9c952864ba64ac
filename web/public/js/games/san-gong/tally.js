/** Today's tally, as the server counts it. */

/** @import { Tally as Today } from "#api" */
import { call } from "../../api/auth.js";
import { keepFresh } from "../../fresh.js";
import { msUntil } from "../../time.js";
import { net, stat } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { complain } from "../../ui/notices.js";
import { t } from "./phrases.js";

const SOONEST_REFRESH_MS = 2000;

export class Tally {
  element = h("dl", { class: "stats tally", "aria-label": t("sg.today") });
  /** @type {number | undefined} */
  #round;
  /** @type {string | undefined} */
  #midnight;
  #reads = 0;
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
    const untilMidnight = () => Math.max(SOONEST_REFRESH_MS, this.#midnight ? msUntil(this.#midnight) : 0);
    keepFresh(signal, untilMidnight, () => this.#read());
  }

  /** @param {number} round the last that was settled */
  draw(round) {
    if (round !== this.#round) this.#read().catch(complain);
    this.#round = round;
  }

  async #read() {
    const read = ++this.#reads;
    /** @type {Today} */
    const { san_gong, ends_at } = await call("GET", "me/tally", { signal: this.#signal });
    if (read !== this.#reads) return;
    this.#midnight = ends_at;
    fill(this.element, [
      stat(t("sg.today"), net(san_gong.net)),
      stat(t("sg.wins"), san_gong.won),
      stat(t("sg.losses"), san_gong.lost),
    ]);
  }
}
