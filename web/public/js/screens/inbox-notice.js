/** A notice of what has just reached the inbox, above whatever screen is on show. */

/** @import { InboxItem } from "#api" */
import { ROUTES } from "../routes.js";
import { inboxItems, onArrival, onInboxChange } from "../social/inbox.js";
import { t } from "../social/phrases.js";
import { isTurnOfRoomOnShow } from "../social/table-on-show.js";
import { sleep } from "../time.js";
import { iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { cue } from "../ui/sound.js";
import { itemLink, tell } from "./inbox-item.js";

const NOTICE_MS = 6000;
/** A first turn can arrive before the screen has moved on to its table. */
const TURN_DELAY_MS = 1000;

/** @param {InboxItem} item */
function isWorthTelling(item) {
  const isListed = inboxItems().some(({ id }) => id === item.id);
  if (!isListed || isTurnOfRoomOnShow(item)) return false;
  return location.hash !== ROUTES.inbox && location.hash !== tell(item).route;
}

export function inboxNotice() {
  const element = h("div", { class: "inbox-notice", "aria-live": "polite" });
  /** @type {InboxItem | undefined} */
  let shown;

  function hide() {
    shown = undefined;
    fill(element);
  }

  /** @param {InboxItem} item */
  async function show(item) {
    if (item.type === "turn.started") await sleep(TURN_DELAY_MS);
    if (!isWorthTelling(item)) return;
    shown = item;
    fill(element, h("div", "row person", itemLink(tell(item)), iconButton("close", t("inbox.hide"), hide)));
    cue("chime");
    do await sleep(NOTICE_MS);
    while (shown === item && element.matches(":focus-within"));
    if (shown === item) hide();
  }

  const hideIfMoot = () => shown && !isWorthTelling(shown) && hide();
  onArrival(show);
  onInboxChange(hideIfMoot);
  addEventListener("hashchange", hideIfMoot);
  return element;
}
