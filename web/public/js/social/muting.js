/** Muting the emotes of one player at a table, or of everyone. */

/** @import { Child } from "../ui/dom.js" */
/** @import { Person } from "./circle.js" */
import { button, SMALL } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { prefer, readPeople, readPreferences, setListed } from "./circle.js";
import { faceAndName } from "./person.js";
import { t } from "./phrases.js";
import { refusalsOf } from "./refusals.js";

/**
 * Each change brings a new button, which a double tap does not press.
 * @param {boolean} isMuted
 * @param {(isMuted: boolean, signal: AbortSignal) => Promise<unknown>} save
 * @returns {HTMLButtonElement}
 */
function muteSwitch(isMuted, save) {
  const showSaved = () => {
    const next = muteSwitch(!isMuted, save);
    element.replaceWith(next);
    next.focus();
  };
  const element = button(
    t(isMuted ? "friends.unmute" : "friends.mute"),
    (signal) => save(!isMuted, signal).then(showSaved, (error) => complain(error, refusalsOf("friends"))),
    isMuted ? { class: "button small offer" } : SMALL,
  );
  return element;
}

/** @param {boolean} isMuted */
export function muteAllRow(isMuted) {
  const all = muteSwitch(isMuted, (emotes_muted, signal) => prefer({ emotes_muted }, signal));
  return h("li", "row", h("span", "caption", t("talk.everyone")), all);
}

/**
 * @param {Person[]} people
 * @param {AbortSignal} signal
 * @returns {Promise<Child>}
 */
export async function muteList(people, signal) {
  const [muted, { emotes_muted }] = await Promise.all([readPeople("mutes", signal), readPreferences(signal)]);
  const rows = people.map((person) => {
    const isMuted = muted.some(({ player_id }) => player_id === person.player_id);
    const one = muteSwitch(isMuted, (isMuted, signal) =>
      setListed("mutes", person.player_id, isMuted, signal),
    );
    return h("li", "row", faceAndName(person), one);
  });
  return h("ul", "rows", rows, muteAllRow(emotes_muted));
}
