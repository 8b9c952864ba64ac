/** Names and faces. */

/** @import { Seat } from "#api" */
import { named, t } from "../i18n.js";
import { h } from "./dom.js";

const FACES = [..."🐯🐰🦊🐼🐨🦁🐮🐷🐸🐵🐶🐱🐻🐹🐧🐲"];

/** @param {string} playerId the same player always gets the same face */
export function avatar(playerId) {
  const pick = parseInt(playerId.slice(-6), 16);
  return h(
    "span",
    { class: "avatar", "--hue": pick % 360, "aria-hidden": "true" },
    FACES[pick % FACES.length],
  );
}

/** @param {Seat} seat */
export function seatAvatar(seat) {
  if (seat.player_id) return avatar(seat.player_id);
  return h("span", { class: "avatar", "--hue": 190 + 50 * seat.seat, "aria-hidden": "true" }, "🤖");
}

/** @param {Seat | undefined} seat absent once its player has left a table that goes on */
export function seatName(seat) {
  if (seat?.bot) return named("bot_name", String(seat.seat), seat.name);
  return seat?.name || t("seat.gone");
}

/**
 * A name, isolated so that right-to-left letters in it cannot reorder the text around it.
 * @param {string} name
 */
export const nameTag = (name) => h("bdi", "name", name);
