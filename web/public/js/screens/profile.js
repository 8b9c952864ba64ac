/** What anyone may know of a player. */

/** @import { GameList, Profile } from "#api" */
/** @import { Circle } from "../social/circle.js" */
import { call } from "../api/auth.js";
import { isRefusal } from "../api/http.js";
import { dateTime } from "../i18n.js";
import { goBack } from "../place.js";
import { readCircle, standingIn } from "../social/circle.js";
import { personActions } from "../social/person.js";
import { named, t } from "../social/phrases.js";
import { tag } from "../table/parts.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { avatar, nameTag } from "../ui/people.js";
import { reportPlayer } from "../ui/report-sheet.js";
import { gameOf } from "./known-games.js";
import { page } from "./page.js";

/**
 * @param {AbortSignal} signal
 * @param {string} id
 */
export async function profileScreen(signal, id) {
  const [profile, me, catalogue, circle] = await Promise.all([
    call("GET", `players/${encodeURIComponent(id)}`, { signal }).catch((error) => {
      if (!isRefusal(error, "not_found", "invalid_request")) throw error;
    }),
    call("GET", "me", { signal }),
    call("GET", "games", { signal }),
    readCircle(signal),
  ]);
  const back = button(t("back"), goBack);
  if (!profile) return page("player", h("p", { class: "empty", role: "alert" }, t("player.unknown")), back);
  const since = h("small", "muted", t("player.since", { time: dateTime(profile.created_at) }));
  const report = profile.id !== me.id && button([icon("flag"), t("report")], () => reportPlayer(profile));
  const standing = named("standing", standingIn(circle, profile.id).status, "");
  const caption = h(
    "div",
    "caption",
    nameTag(profile.name),
    since,
    standing && h("div", "tags", tag(standing)),
  );
  return page(
    "player",
    h("div", "row wallet", avatar(profile.id, profile.avatar), caption),
    profile.id !== me.id && relations(profile, circle),
    statistics(catalogue, profile),
    h("div", "pair narrow", back, report),
  );
}

/**
 * @param {Profile} profile
 * @param {Circle} circle
 */
function relations(profile, circle) {
  const isStranger = standingIn(circle, profile.id).status === "stranger";
  return [
    h("div", "more", personActions({ ...profile, player_id: profile.id }, circle)),
    isStranger && h("p", "narrow terms muted", t("friends.stranger")),
  ];
}

/**
 * @param {GameList} catalogue gives the order, which is the lobby's
 * @param {Profile} profile
 */
export function statistics(catalogue, profile) {
  const records = new Map(Object.entries(profile.statistics));
  const sections = catalogue.items
    .flatMap((info) => gameOf(info.game) ?? [])
    .filter(({ id }) => records.has(id))
    .map(({ id, words, statistics }) =>
      h("section", "stack", h("h2", {}, words.t("game.name")), h("dl", "stats", statistics(records.get(id)))),
    );
  return h("div", "games", sections);
}
