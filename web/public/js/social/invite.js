/** Inviting friends to a private table or a room. */

/** @import { Acquaintance, Session } from "#api" */
import { post } from "../api/auth.js";
import { ROUTES } from "../routes.js";
import { button, link } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { complain } from "../ui/notices.js";
import { sheet } from "../ui/sheet.js";
import { readPeople } from "./circle.js";
import { faceAndName, SMALL_PRIMARY } from "./person.js";
import { t } from "./phrases.js";
import { refusalsOf } from "./refusals.js";

/**
 * @param {string} sessionId
 * @param {Acquaintance} friend
 */
function inviteButton(sessionId, { player_id }) {
  const showSent = () => {
    const sent = h("span", { class: "sent gain", tabindex: -1 }, icon("check"), t("guests.invited"));
    element.replaceWith(sent);
    sent.focus();
  };
  /** @param {AbortSignal} signal */
  const invite = (signal) =>
    post(`sessions/${sessionId}/invitations`, { player_id }, signal).then(showSent, (error) =>
      complain(error, refusalsOf("guests")),
    );
  const element = button(t("guests.invite"), invite, SMALL_PRIMARY);
  return element;
}

/**
 * @param {Session} session
 * @param {Acquaintance[]} friends
 */
function guestList({ id, seats }, friends) {
  if (friends.length === 0)
    return [h("p", "muted", t("guests.none")), link(t("friends.find"), ROUTES.friends)];
  const rows = friends.map((friend) => {
    const isSeated = seats.some(({ player_id, left }) => player_id === friend.player_id && !left);
    const state = isSeated ? h("span", "sent muted", t("guests.seated")) : inviteButton(id, friend);
    return h("li", "row", faceAndName(friend), state);
  });
  return h("ul", "rows guest-list", rows);
}

/** @param {Session} session */
export function inviteFriendsButton(session) {
  return button([icon("people"), t("guests.invite_friends")], async (signal) => {
    const friends = await readPeople("friends", signal, "friend");
    // The button may be on a sheet of its own, and only one is open at a time.
    for (const open of document.querySelectorAll("dialog")) open.close();
    sheet(t("guests.invite_friends"), guestList(session, friends));
  });
}
