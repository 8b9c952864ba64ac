/** The outside accounts that sign a player in. The operator's app links them, and this page can only unlink. */

/** @import { LinkedIdentity, Player } from "#api" */
/** @import { Form } from "../ui/form.js" */
import { unlinkIdentity } from "../api/account.js";
import { named, t } from "../i18n.js";
import { DESTRUCTIVE, SMALL } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { formButton } from "../ui/form-button.js";
import { nameTag } from "../ui/people.js";

/**
 * @param {Player} me
 * @param {LinkedIdentity} identity
 */
function identityRow(me, { provider, can_unlink }) {
  const name = named("provider", provider);
  const warning = () => [h("b", {}, nameTag(name)), h("p", {}, t("identities.warning"))];
  /** @type {Form["submit"]} */
  const submit = (_, signal) => unlinkIdentity(me.id, provider, signal);
  return h(
    "li",
    "row",
    h("div", "caption", nameTag(name), !can_unlink && h("small", "muted", t("error.last_way_in"))),
    can_unlink && formButton(warning, { label: t("identities.unlink"), submit, look: DESTRUCTIVE }, SMALL),
  );
}

/**
 * @param {Player} me
 * @param {LinkedIdentity[]} identities
 */
export function identityList(me, identities) {
  if (identities.length === 0) return undefined;
  const rows = identities.map((identity) => identityRow(me, identity));
  return h("section", "stack identities", h("h2", {}, t("identities")), h("ul", "rows", rows));
}
