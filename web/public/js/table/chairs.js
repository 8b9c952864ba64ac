/** @import { Session } from "#api" */
import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { nameTag, seatAvatar, seatName } from "../ui/people.js";
import { tag } from "./parts.js";

/**
 * @param {Session} session
 * @param {number} number
 */
function chair({ seats, room, host }, number) {
  const seat = seats.find((seat) => seat.seat === number);
  if (!seat || (room && seat.left)) return h("li", "vacant", h("span", "avatar"), t("seat.vacant"));
  return h(
    "li",
    {},
    seatAvatar(seat),
    room && number === host && tag(t("seat.host"), "gold"),
    nameTag(seatName(seat)),
  );
}

/**
 * Who is at a table, and its free seats.
 * @param {Session} session
 */
export function chairs(session) {
  const count = session.seat_count;
  const all = Array.from({ length: count }, (_, number) => chair(session, number));
  return h("ul", { class: "chairs", "--columns": count <= 4 ? count : 3 }, all);
}
