/** Webhooks, and the log of what each was sent. */

/** @import { Delivery, DeliveryPage, Webhook, WebhookPage } from "#api" */
/** @import { Page } from "../place.js" */
import { number } from "../../js/i18n.js";
import { listed } from "../../js/table/terms.js";
import { h } from "../../js/ui/dom.js";
import { read, write } from "../api.js";
import { named, optionsOf, t } from "../phrases.js";
import { actionButton } from "../ui/action.js";
import { choiceFilter, filters, orAll } from "../ui/filters.js";
import { aside, code, facts, heading, linkTo, statusTag, time } from "../ui/parts.js";
import { pagedTable, readPage } from "../ui/table.js";
import { addButton, webhookActions } from "./webhook-actions.js";

/** @param {Webhook} webhook */
const events = ({ types }) =>
  types?.length ? types.map((type) => named("event", type)).join(t("list_separator")) : t("all");

/** @type {Page} */
export async function webhooksPage(place) {
  /** @type {WebhookPage} */
  const page = await readPage(place, "webhooks");
  return [
    heading(t("section.webhooks"), addButton()),
    pagedTable(
      place,
      page,
      [
        [t("webhooks.url"), ({ id, url }) => linkTo("webhooks", id, url), "prose"],
        [t("column.status"), ({ status }) => statusTag("webhook_status", status)],
        [t("webhooks.events"), events, "prose"],
        [t("webhooks.behind"), ({ events_behind }) => number(events_behind), "figure"],
        [t("webhooks.failures"), ({ failures_in_a_row }) => number(failures_in_a_row), "figure"],
      ],
      t("webhooks.none"),
    ),
  ];
}

/** @param {Delivery} delivery */
const eventBody = ({ event }) =>
  h(
    "details",
    {},
    h("summary", {}, named("event", event.type)),
    h("pre", {}, JSON.stringify(event, null, 2)),
  );

/** @param {Delivery} delivery */
const lastAttempt = ({ http_status, took_ms, failure, attempted_at }) => [
  listed(
    http_status !== undefined && `HTTP ${http_status}`,
    took_ms !== undefined && `${number(took_ms)} ms`,
  ),
  failure && aside(failure),
  aside(time(attempted_at)),
];

/**
 * @param {Webhook} webhook
 * @param {Delivery} delivery
 */
const resendButton = ({ id, url }, { number, event }) =>
  actionButton({
    label: t("deliveries.resend"),
    effect: t("deliveries.resend_effect"),
    scope: "feed",
    target: () => [h("b", {}, `#${number} ${named("event", event.type)}`), code(url)],
    send: () => write("POST", `webhooks/${id}/deliveries/${number}/resend`),
  });

/** @type {Page} */
export async function webhookPage(place) {
  const { path, query, signal } = place;
  /** @type {[Webhook, DeliveryPage]} */
  const [webhook, page] = await Promise.all([
    read(`webhooks/${path[1]}`, { signal }),
    readPage(place, `webhooks/${path[1]}/deliveries`, { status: query.status }),
  ]);
  return [
    heading(webhook.url, webhookActions(webhook)),
    webhook.status === "gone" && h("p", "note bad", t("webhooks.gone")),
    facts(
      [t("column.status"), statusTag("webhook_status", webhook.status)],
      [t("webhooks.events"), events(webhook)],
      [t("webhooks.behind"), number(webhook.events_behind)],
      [t("webhooks.failures"), number(webhook.failures_in_a_row)],
      [t("column.created"), time(webhook.created_at)],
      [t("webhooks.old_secret"), time(webhook.previous_secret_until)],
    ),
    h("h2", {}, t("deliveries")),
    filters(
      place,
      choiceFilter("status", t("column.status"), orAll(optionsOf("delivery_status")), query.status),
    ),
    pagedTable(place, page, [
      ["#", ({ number }) => number],
      [t("deliveries.event"), (delivery) => [eventBody(delivery), aside(time(delivery.event.at))], "prose"],
      [t("column.status"), ({ status }) => statusTag("delivery_status", status)],
      [t("deliveries.attempts"), ({ attempts }) => attempts, "figure"],
      [t("deliveries.last"), lastAttempt, "prose"],
      [t("deliveries.next"), ({ due_at }) => time(due_at)],
      [t("column.actions"), (delivery) => resendButton(webhook, delivery), "buttons"],
    ]),
  ];
}
