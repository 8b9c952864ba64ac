/** @import { Session } from "#api" */
import { t } from "../i18n.js";
import { ROUTES } from "../routes.js";
import { inviteFriendsButton } from "../social/invite.js";
import { h } from "../ui/dom.js";
import { shareLink } from "../ui/share.js";

/**
 * The ways to ask someone to a table, if it has an invite code.
 * @param {Session} session
 */
export function invitation(session) {
  const code = session.invite_code;
  if (!code) return undefined;
  return [
    h("div", "invite", h("p", "muted", t("invite.code")), h("p", "invite-code", code)),
    shareLink(ROUTES.join(code)),
    inviteFriendsButton(session),
  ];
}
