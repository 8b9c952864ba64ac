/** What an operator can do to a webhook. */

/** @import { Webhook, WebhookRequest } from "#api" */
import { go } from "../../js/routes.js";
import { h } from "../../js/ui/dom.js";
import { read, write } from "../api.js";
import { named, optionsOf, t } from "../phrases.js";
import { href } from "../place.js";
import { actionButton } from "../ui/action.js";
import { checkField, checksField, typedField } from "../ui/fields.js";
import { identified } from "../ui/parts.js";
import { shownOnce } from "../ui/secret.js";

/** @param {Partial<Webhook>} webhook */
function settingsFields({ url, types = [] }) {
  // A type that only the server knows must survive an edit.
  const all = new Set([...optionsOf("event").map(([type]) => type), ...types]);
  return {
    url: typedField(t("webhooks.url"), h("input", { inputmode: "url" }), { value: url }, (text, refuse) =>
      /^https?:\/\/\S+$/i.test(text) ? text : refuse(t("mistake.url")),
    ),
    types: checksField(
      t("webhooks.choose_events"),
      [...all].map((type) => [type, named("event", type), type]),
      types,
    ),
  };
}

export const addButton = () =>
  actionButton({
    label: t("webhooks.add"),
    scope: "owner",
    tone: "primary",
    fields: () => ({ ...settingsFields({}), paused: checkField(t("webhooks.start_paused")) }),
    send: async (body, once) => shownOnce((await write("POST", "webhooks", { body, once })).secret),
  });

/**
 * A PUT replaces every setting, so those that are not being changed are read again first.
 * @param {string} id
 * @param {Partial<WebhookRequest>} settings
 */
async function change(id, settings) {
  /** @type {Webhook} */
  const { url, types, status } = await read(`webhooks/${id}`);
  await write("PUT", `webhooks/${id}`, { body: { url, types, paused: status === "paused", ...settings } });
}

/** @param {Webhook} webhook */
export function webhookActions(webhook) {
  const { id, url, status } = webhook;
  const on = { scope: "owner", target: () => identified(url, id) };
  const paused = status === "active";
  return [
    actionButton({
      ...on,
      label: t("webhooks.edit"),
      fields: () => settingsFields(webhook),
      send: (settings) => change(id, settings),
    }),
    actionButton({
      ...on,
      label: t(paused ? "webhooks.pause" : "webhooks.resume"),
      atOnce: true,
      send: () => change(id, { paused }),
    }),
    actionButton({
      ...on,
      label: t("webhooks.rotate"),
      effect: t("webhooks.rotate_effect"),
      tone: "danger",
      send: async (_, once) => shownOnce((await write("POST", `webhooks/${id}/rotate`, { once })).secret),
    }),
    actionButton({
      ...on,
      label: t("webhooks.delete"),
      effect: t("webhooks.delete_effect"),
      tone: "danger",
      send: () => write("DELETE", `webhooks/${id}`).then(() => go(href(["webhooks"]))),
    }),
  ];
}
