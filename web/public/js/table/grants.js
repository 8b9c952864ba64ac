/** @import { Grant } from "#api" */
import { post } from "../api/auth.js";
import { named, number, t } from "../i18n.js";
import { notedButton } from "../ui/controls.js";
import { cue } from "../ui/sound.js";

/**
 * A button for each grant that is due. Relief comes alone: taking another first would forfeit it, and the
 * others are still there afterwards.
 * @param {Grant[]} grants
 * @param {() => unknown} onClaimed
 */
export function grantOffers(grants, onClaimed) {
  const due = grants.filter((grant) => grant.available);
  const relief = due.filter((grant) => grant.kind === "relief");
  return (relief.length > 0 ? relief : due).map(({ kind, amount = 0 }) => {
    /** @param {AbortSignal} signal */
    const claim = async (signal) => {
      await post("me/grants", { kind }, signal);
      cue("win");
      await onClaimed();
    };
    const note = t("grant.amount", { amount: number(amount) });
    return notedButton(named("grant", kind), note, claim, { class: "button offer" });
  });
}
