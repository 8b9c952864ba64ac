import { svg } from "./dom.js";

const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";
const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

/** Outlines on a 24 × 24 grid. */
const OUTLINES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.6 2.3c-.8.4-1.1 1-1.1 1.7M12 16.7v.1`,
  history: `${RING}M12 7v5l3.5 2`,
  cards: "M11 4h8a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1h-8a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM7 6.5l-4 1L6.5 20l1-.3",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v2a3 3 0 0 0 3 3M17 6h3v2a3 3 0 0 1-3 3M12 15v5M8 20h8",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20a7.5 5.5 0 0 1 15 0",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 19.5a6.5 5 0 0 1 13 0M15.5 5.2a3.5 3.5 0 0 1 0 6.6M18 15c2 .8 3.5 2.4 3.5 4.5",
  bell: "M4.5 17.5c1.2-1.3 1.8-2.6 1.8-4.5v-3a5.7 5.7 0 0 1 11.4 0v3c0 1.9.6 3.2 1.8 4.5zM10 20.5h4",
  talk: "M6 4.5h12a2.5 2.5 0 0 1 2.5 2.5v7a2.5 2.5 0 0 1-2.5 2.5h-6l-4.5 4v-4H6A2.5 2.5 0 0 1 3.5 14V7A2.5 2.5 0 0 1 6 4.5zM8 10.5h.1M12 10.5h.1M16 10.5h.1",
  more: "M12 5a.6.6 0 1 0 .1 0zM12 11.4a.6.6 0 1 0 .1 0zM12 17.8a.6.6 0 1 0 .1 0z",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
  shield: "M12 3l7.5 3v5.5c0 4.5-3 8-7.5 9.5-4.5-1.5-7.5-5-7.5-9.5V6zM8.7 12l2.3 2.3 4.3-4.6",
  flag: "M6 21V4M6 4.5h12.5L16 9l2.5 4.5H6",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
  eye: "M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
};

/** @typedef {keyof typeof OUTLINES} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: OUTLINES[name] }),
  );
}
