/** @import { Session } from "#api" */
import { t } from "../i18n.js";
import { sleep } from "../time.js";
import { iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { complain } from "../ui/notices.js";

const STEP_MS = 1200;

/** Steps, plays and scrubs through a session's versions. The server rebuilds each from the log. */
export class ReplayPlayer {
  controls;
  #slider;
  #position = h("output");
  #playButton = iconButton("play", t("replay.play"), () => this.#togglePlay());
  /** @type {Map<number, Session>} */
  #snapshots = new Map();
  /** @type {AbortController | undefined} */
  #playing;
  #fetching = false;
  #last;
  #signal;
  #source;

  /**
   * @param {Session} end
   * @param {AbortSignal} signal
   * @param {object} source
   * @param {(version: number) => Promise<Session>} source.fetchAt
   * @param {(version: number) => void} source.follow hears of each move at once
   * @param {(session: Session) => void} source.draw
   */
  constructor(end, signal, source) {
    this.#last = end.version;
    this.#signal = signal;
    this.#source = source;
    this.#snapshots.set(end.version, end);
    const range = { type: "range", min: Math.min(1, this.#last), max: this.#last, value: this.#last };
    this.#slider = h("input", { ...range, "aria-label": t("replay.position"), oninput: () => this.#step(0) });
    this.controls = [
      h("div", "scrubber", this.#slider, this.#position),
      iconButton("back", t("replay.previous"), () => this.#step(-1)),
      this.#playButton,
      iconButton("next", t("replay.next"), () => this.#step(1)),
    ];
    this.#catchUp();
  }

  /** @param {number} version */
  seek(version) {
    this.#setPlaying(undefined);
    this.#slider.valueAsNumber = version;
    this.#catchUp();
  }

  /** @param {number} steps */
  #step(steps) {
    this.seek(this.#slider.valueAsNumber + steps);
  }

  /** Draws the slider's version. A drag asks for one at a time, and skips those that it has passed. */
  async #catchUp() {
    const version = this.#slider.valueAsNumber;
    const snapshot = this.#snapshots.get(version);
    fill(this.#position, `${version}/${this.#last}`);
    this.#source.follow(version);
    if (snapshot) return this.#source.draw(snapshot);
    if (this.#fetching) return;
    this.#fetching = true;
    const fetched = await this.#source.fetchAt(version).catch(complain);
    this.#fetching = false;
    if (!fetched) return this.#setPlaying(undefined);
    this.#snapshots.set(version, { ...fetched, events: [] });
    this.#source.draw(fetched);
    await this.#catchUp();
  }

  /** @param {AbortController | undefined} playing */
  #setPlaying(playing) {
    this.#playing?.abort();
    this.#playing = playing;
    fill(this.#playButton, icon(playing ? "pause" : "play"));
    this.#playButton.title = this.#playButton.ariaLabel = t(playing ? "replay.pause" : "replay.play");
  }

  #togglePlay() {
    this.#setPlaying(this.#playing ? undefined : new AbortController());
    if (this.#playing) this.#play(this.#playing.signal);
  }

  /** @param {AbortSignal} paused */
  async #play(paused) {
    if (this.#slider.valueAsNumber === this.#last) this.#slider.valueAsNumber = 0;
    else this.#slider.valueAsNumber += 1;
    for (;;) {
      await Promise.all([this.#catchUp(), sleep(STEP_MS, paused)]);
      if (paused.aborted || this.#signal.aborted) return;
      if (this.#slider.valueAsNumber === this.#last) return this.#setPlaying(undefined);
      this.#slider.valueAsNumber += 1;
    }
  }
}
