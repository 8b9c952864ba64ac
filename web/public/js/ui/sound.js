/** Sound and vibration. The tones are synthesised, so there is nothing to download. */

import { load } from "../storage.js";

const VOLUME = 0.07;

/** Notes in hertz, how long each lasts, and how long the phone buzzes. */
const CUES = {
  tap: { notes: [740], noteMs: 35, buzzMs: 0 },
  card: { notes: [330, 247], noteMs: 40, buzzMs: 0 },
  chip: { notes: [1568, 2093], noteMs: 40, buzzMs: 8 },
  turn: { notes: [659, 880], noteMs: 80, buzzMs: 25 },
  chime: { notes: [784, 1175], noteMs: 80, buzzMs: 20 },
  blast: { notes: [147, 110, 82, 62], noteMs: 90, buzzMs: 150 },
  win: { notes: [523, 659, 784, 1047], noteMs: 110, buzzMs: 80 },
  lose: { notes: [392, 330, 262], noteMs: 150, buzzMs: 0 },
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound and vibration only once the player has touched the page.
addEventListener("click", () => (audio ??= new AudioContext()).resume(), { capture: true });

/** @param {keyof typeof CUES} name */
export function cue(name) {
  if (!audio || load("muted") || document.hidden) return;
  const { notes, noteMs, buzzMs } = CUES[name];
  if (buzzMs) navigator.vibrate?.(buzzMs);
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + (index * noteMs) / 1000;
    const end = start + (2 * noteMs) / 1000;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
