/** Another player as a row of a list, and what can be done about them. */

/** @import { Acquaintance } from "#api" */
/** @import { Attributes, Child } from "../ui/dom.js" */
/** @import { Circle, Person } from "./circle.js" */
import { redraw, ROUTES } from "../routes.js";
import { button, DANGER, DESTRUCTIVE, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { formSheet } from "../ui/form-button.js";
import { complain, toast } from "../ui/notices.js";
import { avatar, nameTag } from "../ui/people.js";
import { setListed, standingIn } from "./circle.js";
import { t } from "./phrases.js";
import { refusalsOf } from "./refusals.js";

export const SMALL_PRIMARY = { class: "button small primary" };

const describe = refusalsOf("friends");

/**
 * @param {Person} person
 * @param {string} [note]
 */
export const faceAndName = (person, note) => [
  avatar(person.player_id, person.avatar),
  h("div", "caption", nameTag(person.name), note && h("small", "muted", note)),
];

/**
 * A row that leads to the player's profile.
 * @param {Person} person
 * @param {Child} controls
 * @param {string} [note]
 */
export const personRow = (person, controls, note) =>
  h(
    "li",
    "row person",
    h("a", { href: ROUTES.player(person.player_id) }, faceAndName(person, note)),
    controls,
  );

/** @param {Acquaintance} asked */
export const tellOutcome = ({ status, name }) =>
  toast(t(status === "friend" ? "friends.now_friends" : "friends.asked", { name }));

/**
 * @param {string} label
 * @param {(signal: AbortSignal) => Promise<unknown>} change
 * @param {Attributes} [look]
 */
function changeButton(label, change, look) {
  return button(label, (signal) => change(signal).then(redraw, (error) => complain(error, describe)), look);
}

/**
 * Asks to be friends, or accepts.
 * @param {string} label
 * @param {string} playerId
 * @param {Attributes} look
 */
export const befriendButton = (label, playerId, look) =>
  changeButton(label, (signal) => setListed("friends", playerId, true, signal).then(tellOutcome), look);

/**
 * @param {string} label
 * @param {"friends" | "blocks" | "mutes"} list
 * @param {Person} person
 * @param {Attributes} [look]
 */
export const unlistButton = (label, list, { player_id }, look) =>
  changeButton(label, (signal) => setListed(list, player_id, false, signal), look);

/**
 * @param {"remove" | "block"} act
 * @param {Person} person
 */
function partingButton(act, person) {
  const label = t(`friends.${act}`);
  /** @type {import("../ui/form.js").Form["submit"]} */
  const submit = (_, signal) =>
    setListed(act === "block" ? "blocks" : "friends", person.player_id, act === "block", signal);
  const ask = () => {
    element.closest("dialog")?.close();
    const warning = [h("div", "row", faceAndName(person)), h("p", {}, t(`friends.${act}_warning`))];
    formSheet(warning, { label, submit, describe, look: DESTRUCTIVE });
  };
  const element = button(label, ask, DANGER);
  return element;
}

/**
 * All that the player can do about someone, as things stand between them.
 * @param {Person} person
 * @param {Circle} circle
 */
export function personActions(person, circle) {
  const { player_id } = person;
  const { status, isMuted } = standingIn(circle, player_id);
  if (status === "blocked") return [unlistButton(t("friends.unblock"), "blocks", person)];
  const mute = (/** @type {AbortSignal} */ signal) => setListed("mutes", player_id, !isMuted, signal);
  return [
    status === "met" && befriendButton(t("friends.add_friend"), player_id, PRIMARY),
    status === "incoming" && [
      befriendButton(t("friends.accept"), player_id, PRIMARY),
      unlistButton(t("friends.decline"), "friends", person),
    ],
    status === "outgoing" && unlistButton(t("friends.withdraw"), "friends", person),
    changeButton(t(isMuted ? "friends.unmute" : "friends.mute"), mute),
    status === "friend" && partingButton("remove", person),
    partingButton("block", person),
  ];
}
