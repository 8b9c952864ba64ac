/** What anyone may know of a player. */

/** @import { GameList, Profile } from "#api" */
import { call } from "../api/auth.js";
import { isRefusal } from "../api/http.js";
import { dateTime, t } from "../i18n.js";
import { goBack } from "../place.js";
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
  const [profile, me, catalogue] = await Promise.all([
    call("GET", `players/${encodeURIComponent(id)}`, { signal }).catch((error) => {
      if (!isRefusal(error, "not_found", "invalid_request")) throw error;
    }),
    call("GET", "me", { signal }),
    call("GET", "games", { signal }),
  ]);
  const back = button(t("back"), goBack);
  if (!profile) return page("player", h("p", { class: "empty", role: "alert" }, t("player.unknown")), back);
  const since = h("small", "muted", t("player.since", { time: dateTime(profile.created_at) }));
  const report = profile.id !== me.id && button([icon("flag"), t("report")], () => reportPlayer(profile));
  return page(
    "player",
    h("div", "row wallet", avatar(profile.id), h("div", "caption", nameTag(profile.name), since)),
    statistics(catalogue, profile),
    h("div", "pair narrow", back, report),
  );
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
