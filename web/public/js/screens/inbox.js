/** @import { InboxItem } from "#api" */
import { call } from "../api/auth.js";
import { dateTime } from "../i18n.js";
import { dismiss, inboxItems, onInboxChange, rereadInbox } from "../social/inbox.js";
import { befriendButton, SMALL_PRIMARY } from "../social/person.js";
import { t } from "../social/phrases.js";
import { button, iconButton, link } from "../ui/controls.js";
import { h, paint, recoverFocus } from "../ui/dom.js";
import { itemLink, tell } from "./inbox-item.js";
import { page } from "./page.js";

/**
 * @param {InboxItem} item
 * @param {string} route
 */
function answerButton({ type, sender_id = "" }, route) {
  if (type === "friend_request.received")
    return befriendButton(t("friends.accept"), sender_id, SMALL_PRIMARY);
  return type === "invitation.received" && link(t("invite.join"), route, SMALL_PRIMARY);
}

/** @param {AbortSignal} signal */
export async function inboxScreen(signal) {
  const list = h("div", "stack inbox");

  /** @param {InboxItem[]} items */
  async function dismissEach(items) {
    for (const { id } of items) await dismiss(id, signal);
    recoverFocus(list, ".icon-button");
  }

  /** @param {InboxItem} item */
  function row(item) {
    const telling = tell(item);
    return h(
      "li",
      "row person",
      itemLink(telling, h("small", "muted", dateTime(item.at))),
      answerButton(item, telling.route),
      iconButton("close", t("inbox.dismiss"), () => dismissEach([item])),
    );
  }

  function draw() {
    const items = [...inboxItems()].reverse();
    paint(list, items, () => [
      items.length === 0 ? h("p", "empty", t("inbox.empty")) : h("ul", "rows", items.map(row)),
      items.length > 1 && button(t("inbox.clear"), () => dismissEach(items)),
    ]);
  }

  // Reads of the inbox are quiet, so it takes another to meet a ban, a lost token or an outage.
  await call("GET", "me", { signal });
  await rereadInbox(signal);
  draw();
  onInboxChange(draw, signal);
  return page("inbox", list);
}
