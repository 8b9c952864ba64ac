/** Finding players. */

/** @import { AdminPlayer, AdminPlayerPage } from "#api" */
/** @import { Page, Place } from "../place.js" */
import { unless } from "../../js/api/http.js";
import { number } from "../../js/i18n.js";
import { tag } from "../../js/table/parts.js";
import { h } from "../../js/ui/dom.js";
import { read } from "../api.js";

import { optionsOf, t } from "../phrases.js";
import { idIn } from "../typed.js";
import { choiceFilter, filters, refusedFilter, textFilter } from "../ui/filters.js";
import { heading, playerLink, quoted, shortId, time } from "../ui/parts.js";
import { pagedTable, readPage } from "../ui/table.js";

/** @param {AdminPlayer} player */
export const standing = (player) => [
  player.deleted && tag(t("player.deleted")),
  player.banned && tag(t("player.banned"), "bad"),
  player.off_boards && tag(t("player.off_boards"), "warn"),
  player.name_locked && tag(t("player.name_locked"), "warn"),
];

/** @param {AdminPlayer} player */
export const account = ({ username, providers, deleted }) =>
  quoted([username, ...providers].filter(Boolean).join(" · ")) ||
  (!deleted && h("span", "muted", t("account.guest")));

/**
 * @param {Place} place
 * @param {string} by
 * @param {string} text
 * @returns {Promise<AdminPlayerPage>}
 */
async function find(place, by, text) {
  if (by === "identity") return readPage(place, "players", { provider: place.query.provider, subject: text });
  if (by === "username") return readPage(place, "players", { username: text });
  const id = idIn(text);
  if (!id) return readPage(place, "players", { name_contains: text });
  const player = await read(`players/${id}`, { signal: place.signal }).catch(unless("not_found"));
  return { items: player ? [player] : [] };
}

/**
 * @param {Place} place
 * @param {AdminPlayerPage} found
 */
const matches = (place, found) =>
  pagedTable(
    place,
    found,
    [
      [t("column.player"), ({ id, name }) => playerLink(id, name), "prose"],
      [t("column.id"), ({ id }) => shortId(id)],
      [t("column.account"), account],
      [t("column.status"), standing],
      [t("chips"), ({ chips }) => number(chips), "figure"],
      [t("player.joined"), ({ created_at }) => time(created_at)],
    ],
    t("players.none"),
  );

/** @type {Page} */
export async function playersPage(place) {
  const { by = "name", text, provider } = place.query;
  const isReady = text && (by !== "identity" || provider);
  return [
    heading(t("section.players")),
    filters(
      place,
      choiceFilter("by", t("players.by"), optionsOf("search_by"), by),
      by === "identity" && textFilter("provider", t("players.provider"), provider),
      textFilter("text", t(by === "identity" ? "players.subject" : "players.text"), text, {
        autofocus: true,
        size: 38,
      }),
    ),
    isReady
      ? await find(place, by, text).then((found) => matches(place, found), refusedFilter)
      : h("p", "box empty", t(by === "identity" ? "players.identity_prompt" : "players.prompt")),
  ];
}
