/** The keys to the admin routes. */

/** @import { AdminKey, AdminKeyPage } from "#api" */
/** @import { Page } from "../place.js" */
import { tag } from "../../js/table/parts.js";
import { write } from "../api.js";
import { Mistake } from "../errors.js";
import { keyHolder } from "../key.js";
import { named, optionsOf, t } from "../phrases.js";
import { actionButton } from "../ui/action.js";
import { checksField, textField } from "../ui/fields.js";
import { aside, heading, identified, quoted, time } from "../ui/parts.js";
import { shownOnce } from "../ui/secret.js";
import { pagedTable, readPage } from "../ui/table.js";

/** @param {AdminKey} key */
const isOwn = ({ id }) => id === keyHolder()?.id;

const createButton = () =>
  actionButton({
    label: t("keys.create"),
    scope: "owner",
    tone: "primary",
    fields: () => ({
      name: textField(t("column.name"), { longest: 64, hint: t("keys.name_hint") }),
      scopes: checksField(
        t("keys.scopes"),
        optionsOf("scope").map(([scope, text]) => [scope, text, named("scope_hint", scope)]),
        ["read"],
      ),
    }),
    async send(body) {
      if (body.scopes.length === 0) throw new Mistake(t("keys.no_scope"));
      return shownOnce((await write("POST", "keys", { body })).secret);
    },
  });

/** @param {AdminKey} key */
const revokeButton = (key) =>
  actionButton({
    label: t("keys.revoke"),
    effect: t(isOwn(key) ? "keys.revoke_own_effect" : "keys.revoke_effect"),
    scope: "owner",
    tone: "danger",
    target: () => identified(quoted(key.name), key.id),
    send: () => write("DELETE", `keys/${key.id}`),
  });

/** @type {Page} */
export async function keysPage(place) {
  /** @type {AdminKeyPage} */
  const page = await readPage(place, "keys");
  return [
    heading(t("section.keys"), createButton()),
    pagedTable(place, page, [
      [t("column.name"), (key) => [quoted(key.name), isOwn(key) && aside(t("keys.own"))], "prose"],
      [t("keys.scopes"), ({ scopes }) => scopes.map((scope) => tag(named("scope", scope)))],
      [t("column.created"), ({ created_at }) => time(created_at)],
      [
        t("column.status"),
        ({ revoked_at }) =>
          revoked_at
            ? [tag(t("keys.revoked"), "bad"), aside(time(revoked_at))]
            : tag(t("keys.in_use"), "good"),
      ],
      [t("column.actions"), (key) => !key.revoked_at && revokeButton(key), "buttons"],
    ]),
  ];
}
