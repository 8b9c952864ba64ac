/** A guest lives in local storage, which Safari erases after a week without a visit. */

/** @import { Player, Policy, Profile } from "#api" */
import { call } from "../api/auth.js";
import { t } from "../i18n.js";
import { load, save } from "../storage.js";
import { iconButton, SMALL } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { fortune, registerButton } from "./account-forms.js";

const QUIET_MS = 24 * 60 * 60 * 1000;

/**
 * @param {Player} me
 * @param {Policy} policy
 * @param {AbortSignal} signal
 */
async function hasSomethingToLose(me, policy, signal) {
  if (fortune(me) > policy.opening_chips) return true;
  /** @type {Profile} */
  const { statistics } = await call("GET", `players/${me.id}`, { signal });
  return Object.values(statistics).some(({ played }) => played > 0);
}

/**
 * @param {Player} me
 * @param {Policy} policy
 * @param {AbortSignal} signal
 */
export async function registerInvitation(me, policy, signal) {
  const isDeclined = Date.now() - (load("invitation_declined_at") ?? 0) < QUIET_MS;
  if (me.username || isDeclined || !(await hasSomethingToLose(me, policy, signal))) return undefined;
  const decline = iconButton("close", t("account.not_now"), () => {
    save("invitation_declined_at", Date.now());
    invitation.remove();
  });
  const invitation = h(
    "aside",
    "row invitation",
    h("p", {}, t("account.invitation")),
    registerButton(SMALL),
    decline,
  );
  return invitation;
}
