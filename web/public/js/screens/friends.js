/** The player's friends and requests, the ways to find more, and those whom they keep away. */

/** @import { Player } from "#api" */
/** @import { Circle, Person } from "../social/circle.js" */
/** @import { Child } from "../ui/dom.js" */
import { call } from "../api/auth.js";
import { keepFresh, refreshQuietly } from "../fresh.js";
import { dateTime } from "../i18n.js";
import { ROUTES } from "../routes.js";
import { readCircle, readPreferences } from "../social/circle.js";
import { codeForm, ownCode } from "../social/friend-code.js";
import { onArrival } from "../social/inbox.js";
import { muteAllRow } from "../social/muting.js";
import {
  befriendButton,
  faceAndName,
  personActions,
  personRow,
  SMALL_PRIMARY,
  unlistButton,
} from "../social/person.js";
import { t } from "../social/phrases.js";
import { listed } from "../table/terms.js";
import { iconButton, link, SMALL } from "../ui/controls.js";
import { h, paint } from "../ui/dom.js";
import { sheet } from "../ui/sheet.js";
import { gameName } from "./known-games.js";
import { page } from "./page.js";

const REFRESH_MS = 60_000;
const MOST_RECENT_PLAYERS = 20;

/**
 * @param {string} title
 * @param {Child[]} rows
 */
const section = (title, rows) =>
  rows.length > 0 &&
  h("section", { class: "stack", "aria-label": title }, h("h2", {}, title), h("ul", "rows", rows));

/**
 * @param {Person} person
 * @param {Circle} circle
 */
const optionsButton = (person, circle) =>
  iconButton("more", t("friends.options_for", { name: person.name }), () =>
    sheet(t("friends.options"), h("div", "row", faceAndName(person)), personActions(person, circle)),
  );

/**
 * @param {Circle} circle
 * @param {boolean} isAllMuted
 */
function lists(circle, isAllMuted) {
  /** @type {(person: Person, shortcut?: Child, note?: string) => Child} */
  const row = (person, shortcut, note) => personRow(person, [shortcut, optionsButton(person, circle)], note);
  const having = (/** @type {string} */ wanted) => circle.friendly.filter(({ status }) => status === wanted);
  const incoming = having("incoming").map((person) =>
    row(person, befriendButton(t("friends.accept"), person.player_id, SMALL_PRIMARY)),
  );
  const friends = having("friend").map((person) => row(person));
  const outgoing = having("outgoing").map((person) => row(person));
  const recent = circle.recent
    .filter(({ status }) => !status)
    .slice(0, MOST_RECENT_PLAYERS)
    .map((person) => {
      const met = listed(gameName(person.game), dateTime(person.met_at));
      return row(person, befriendButton(t("friends.add"), person.player_id, SMALL), met);
    });
  const blocked = circle.blocked.map((person) =>
    personRow(person, unlistButton(t("friends.unblock"), "blocks", person, SMALL)),
  );
  const muted = circle.muted.map((person) =>
    personRow(person, unlistButton(t("friends.unmute"), "mutes", person, SMALL)),
  );
  return {
    requests: section(t("friends.incoming"), incoming),
    others: [
      section(t("friends.mine"), friends) || h("p", "empty", t("friends.none")),
      section(t("friends.outgoing"), outgoing),
      section(t("friends.recent"), recent),
      section(t("friends.blocked"), blocked),
      section(t("friends.muted"), isAllMuted ? [muteAllRow(true), ...muted] : muted),
    ],
  };
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
const readCode = async (signal) => (await call("GET", "me/friend-code", { signal })).friend_code;

/**
 * Where a shared link leads. A request gives the player's name away, so opening the link sends none.
 * @param {AbortSignal} signal
 * @param {string} offered
 */
async function offerScreen(signal, offered) {
  /** @type {[Player, string]} */
  const [me, own] = await Promise.all([call("GET", "me", { signal }), readCode(signal)]);
  const offer = h(
    "section",
    "stack friend-card narrow",
    h("h2", {}, t("friends.add_friend")),
    h("p", {}, t("code.offered")),
    h("div", "row", faceAndName({ ...me, player_id: me.id })),
    codeForm(() => own, offered),
    link(t("friends.mine"), ROUTES.friends),
  );
  return page("friends", offer);
}

/**
 * @param {AbortSignal} signal
 * @param {string} [offered] someone's friend code
 */
export async function friendsScreen(signal, offered) {
  if (offered) return offerScreen(signal, offered);
  const card = h("section", "stack friend-card");
  const requests = h("div", "requests");
  const others = h("div", "stack people");
  let code = "";

  async function refresh() {
    const [circle, { emotes_muted }, own] = await Promise.all([
      readCircle(signal),
      readPreferences(signal),
      readCode(signal),
    ]);
    code = own;
    const drawn = lists(circle, emotes_muted);
    paint(card, [code], () => ownCode(code));
    paint(requests, [circle], () => drawn.requests);
    paint(others, [circle, emotes_muted], () => drawn.others);
  }

  onArrival(({ type }) => type.startsWith("friend_request.") && refreshQuietly(signal, refresh), signal);
  await refresh();
  keepFresh(signal, () => REFRESH_MS, refresh);
  const adding = h(
    "section",
    "friend-card add-friend",
    codeForm(() => code),
  );
  return page("friends", h("div", "friends", h("div", "stack", requests, card, adding), others));
}
