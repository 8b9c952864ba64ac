/** What an item of the inbox says, and where it leads. */

/** @import { InboxItem } from "#api" */
/** @import { Child } from "../ui/dom.js" */
import { number } from "../i18n.js";
import { ROUTES } from "../routes.js";
import { t } from "../social/phrases.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { avatar } from "../ui/people.js";
import { gameName } from "./known-games.js";

/** @typedef {{picture: Child, title: string, detail?: string, route: string}} Telling */

/** @param {Child} picture */
const emblem = (picture) => h("span", { class: "avatar emblem", "aria-hidden": "true" }, picture);

/**
 * @param {InboxItem} item
 * @returns {Telling}
 */
export function tell(item) {
  const { sender_id = "", sender_name = "", session_id = "", invite_code = "", tournament_id = "" } = item;
  const [game, amount] = [gameName(item.game ?? ""), number(item.chips ?? 0)];
  const sender = () => ({ picture: avatar(sender_id, item.sender_avatar), title: sender_name });
  switch (item.type) {
    case "turn.started":
      return {
        picture: emblem(icon("cards")),
        title: t("inbox.turn"),
        detail: game,
        route: ROUTES.table(session_id),
      };
    case "invitation.received":
      return { ...sender(), detail: t("inbox.invitation", { game }), route: ROUTES.join(invite_code) };
    case "friend_request.received":
      return { ...sender(), detail: t("standing.incoming"), route: ROUTES.friends };
    case "friend_request.accepted":
      return { ...sender(), detail: t("inbox.accepted"), route: ROUTES.friends };
    case "prize.paid":
      return {
        picture: emblem(icon("trophy")),
        title: t("inbox.prize", { amount }),
        detail: t("inbox.rank", { rank: number(item.rank ?? 0), tournament: item.tournament_name ?? "" }),
        route: ROUTES.tournament(tournament_id, true),
      };
    default:
      return {
        picture: emblem(h("span", "coin")),
        title: t("inbox.grant", { amount }),
        detail: item.message,
        route: `${ROUTES.history}/chips`,
      };
  }
}

/**
 * @param {Telling} telling
 * @param {Child} [more]
 */
export function itemLink({ picture, title, detail, route }, more) {
  const caption = h(
    "div",
    "caption prose",
    h("b", {}, h("bdi", {}, title)),
    detail && h("bdi", "detail", detail),
    more,
  );
  return h("a", { href: route }, picture, caption);
}
