/** @import { Grant } from "#api" */
import { post } from "../api/auth.js";
import { named } from "../i18n.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { cue } from "../ui/sound.js";

/**
 * A button for each grant that is due.
 * @param {Grant[]} grants
 * @param {() => unknown} onClaimed
 */
export function grantOffers(grants, onClaimed) {
  /** @param {Grant["kind"]} kind */
  const claim = async (kind) => {
    await post("me/grants", { kind });
    cue("win");
    await onClaimed();
  };
  return grants
    .filter((grant) => grant.available)
    .map(({ kind }) =>
      button([icon("gift"), named("grant", kind)], () => claim(kind), { class: "button offer" }),
    );
}
