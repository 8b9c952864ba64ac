/** A finished game with every card open. It needs no sign-in, so its link can go to anyone. */

/** @import { Replay, Session } from "#api" */
import { send } from "../api/http.js";
import { dealReport } from "../fair/report.js";
import { VIEWS } from "../games/index.js";
import { named, t } from "../i18n.js";
import { go, ROUTES } from "../routes.js";
import { sleep } from "../time.js";
import { button, iconButton, shareLink, sheet } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { complain } from "../ui/notices.js";

const STEP_MS = 900;

/**
 * @param {AbortSignal} signal
 * @param {string} id
 */
export async function replayScreen(signal, id) {
  /** @type {(at_version?: number) => Promise<Replay>} */
  const fetchReplay = (at_version) =>
    send("GET", `sessions/${encodeURIComponent(id)}/replay`, { query: { at_version }, signal });
  const replay = await fetchReplay();
  const view = new VIEWS[replay.session.game](signal);
  const player = new Player(replay.session, signal, {
    fetchAt: async (version) => (await fetchReplay(version)).session,
    draw: (session) => view.draw(session),
  });
  const bar = h(
    "header",
    "bar",
    iconButton("back", t("lobby"), () => go(ROUTES.lobby)),
    h("h1", {}, `${named("game", replay.session.game)} · ${t("replay")}`),
    iconButton("share", t("share"), () => sheet(t("share"), shareLink(ROUTES.replay(id)))),
  );
  const check = button([icon("shield"), t("fair.check")], () => sheet(t("fair.check"), dealReport(replay)), {
    class: "button small",
  });
  return h(
    "div",
    "table replay",
    bar,
    h("div", "felt", view.element),
    h("footer", "transport", player.controls, check),
  );
}

/** Steps, plays and scrubs through a session's versions. The server rebuilds each from the log. */
class Player {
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
   * @param {{fetchAt: (version: number) => Promise<Session>, draw: (session: Session) => void}} source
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

  /** @param {number} steps */
  #step(steps) {
    this.#setPlaying(undefined);
    this.#slider.valueAsNumber += steps;
    this.#catchUp();
  }

  /** Draws the slider's version. A drag asks for one at a time, and skips those that it has passed. */
  async #catchUp() {
    const version = this.#slider.valueAsNumber;
    const snapshot = this.#snapshots.get(version);
    fill(this.#position, `${version}/${this.#last}`);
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
