/** @import { Player } from "#api" */
import { logOut } from "../api/account.js";
import { call } from "../api/auth.js";
import { t } from "../i18n.js";
import { redraw } from "../routes.js";
import { avatarButton } from "../social/avatar-picker.js";
import { button, chips } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { avatar, nameTag } from "../ui/people.js";
import {
  deleteButton,
  exportButton,
  logInButton,
  passwordButton,
  registerButton,
  renameButton,
} from "./account-forms.js";
import { identityList } from "./identities.js";
import { page } from "./page.js";
import { statistics } from "./profile.js";
import { newCodeButton } from "./recovery-code.js";

const MOST_IDENTITIES = 100;

/** @param {AbortSignal} signal */
export async function accountScreen(signal) {
  /** @type {Player} */
  const me = await call("GET", "me", { signal });
  const [profile, catalogue, identities] = await Promise.all([
    call("GET", `players/${me.id}`, { signal }),
    call("GET", "games", { signal }),
    call("GET", "me/identities", { query: { limit: MOST_IDENTITIES }, signal }),
  ]);
  const who = h(
    "div",
    "caption",
    nameTag(me.name),
    h("bdi", "muted name", me.username ?? t("account.guest")),
  );
  const access = me.username
    ? [
        passwordButton(me),
        newCodeButton(me),
        button(t("account.log_out"), (signal) => logOut(signal).then(redraw)),
      ]
    : [h("p", "muted", t("account.why_register")), registerButton(), logInButton(me)];
  return page(
    "account",
    h("div", "row wallet", avatar(me.id, me.avatar), who, chips(me.chips)),
    statistics(catalogue, profile),
    identityList(me, identities.items),
    h("div", "stack narrow", access, renameButton(me), avatarButton(me), exportButton(me), deleteButton(me)),
  );
}
