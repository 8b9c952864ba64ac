/** Names and faces. */

/** @import { Seat } from "#api" */
import { named, t } from "../i18n.js";
import { h } from "./dom.js";

const FACES = [..."🐯🐰🦊🐼🐨🦁🐮🐷🐸🐵🐶🐱🐻🐹🐧🐲"];

/** The avatars that a player can choose. */
const CHOSEN_FACES = new Map(
  Object.entries({
    rat: "🐭",
    ox: "🐮",
    tiger: "🐯",
    rabbit: "🐰",
    dragon: "🐲",
    snake: "🐍",
    horse: "🐴",
    goat: "🐐",
    monkey: "🐵",
    rooster: "🐔",
    dog: "🐶",
    pig: "🐷",
    panda: "🐼",
    cat: "🐱",
    fox: "🦊",
    owl: "🦉",
  }),
);

/**
 * @param {string} playerId a player who chose no avatar always gets the same face
 * @param {string} [chosen] the `avatar` that the API gives
 */
export function avatar(playerId, chosen = "") {
  const pick = parseInt(playerId.slice(-6), 16);
  return h(
    "span",
    { class: "avatar", "--hue": pick % 360, "aria-hidden": "true" },
    CHOSEN_FACES.get(chosen) ?? FACES[pick % FACES.length],
  );
}

/** @param {Seat} seat */
export function seatAvatar(seat) {
  if (!seat.player_id) {
    return h("span", { class: "avatar", "--hue": 190 + 50 * seat.seat, "aria-hidden": "true" }, "🤖");
  }
  const face = avatar(seat.player_id, seat.avatar);
  face.dataset.seated = seat.player_id;
  return face;
}

/** @param {string} playerId */
export const seatAvatarsOf = (playerId) => [...document.querySelectorAll(`[data-seated="${playerId}"]`)];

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
