/** The record of what operators did, and with which key. */

/** @import { AdminAction, AdminActionPage } from "#api" */
/** @import { Page, Place } from "../place.js" */
import { number } from "../../js/i18n.js";
import { tag } from "../../js/table/parts.js";
import { net } from "../../js/ui/controls.js";
import { h } from "../../js/ui/dom.js";
import { named, optionsOf, t } from "../phrases.js";
import { idIn } from "../typed.js";
import { choiceFilter, filters, textFilter } from "../ui/filters.js";
import { heading, linkTo, quoted, shortId, time } from "../ui/parts.js";
import { pagedTable, readPage } from "../ui/table.js";

/** @param {AdminAction} entry */
function targets({ player_id, session_id, tournament_id, target_id }) {
  /** @type {(section: string, label: string, id?: string) => HTMLElement | undefined} */
  const target = (section, label, id) => (id ? linkTo(section, id, [`${label} `, shortId(id)]) : undefined);
  return h(
    "div",
    "items",
    target("players", t("column.player"), player_id),
    target("games", t("record.game"), session_id),
    target("tournaments", t("tournament"), tournament_id),
    target_id && shortId(target_id),
  );
}

/** @param {AdminAction} entry */
function outcomeTag({ outcome = "cut_off" }) {
  const known = named("outcome", outcome, "");
  if (known) return tag(known, outcome === "ok" ? "good" : "warn");
  return [tag(t("record.refused"), "bad"), h("small", { title: named("error", outcome) }, outcome)];
}

/**
 * @param {Place} place
 * @param {string} [playerId] for the record of one player
 */
export async function recordList(place, playerId) {
  const { show = "changes", player } = place.query;
  const player_id = playerId ?? idIn(player ?? "");
  const controls = filters(
    place,
    choiceFilter("show", t("record.show"), [...optionsOf("record_of"), ...optionsOf("action")], show),
    !playerId && textFilter("player", t("record.player"), player, { size: 38 }),
  );
  if (player && !player_id) return [controls, h("p", "box empty", t("mistake.id"))];
  const kinds = show === "changes" ? { only: show } : { action: show === "everything" ? undefined : show };
  /** @type {AdminActionPage} */
  const page = await readPage(place, "actions", { player_id, ...kinds });
  return [
    controls,
    pagedTable(place, page, [
      [t("column.time"), ({ at }) => time(at)],
      [t("record.key"), ({ key }) => quoted(key)],
      [t("record.action"), ({ action }) => named("action", action)],
      [t("record.target"), targets],
      [
        t("record.amount"),
        ({ action, amount }) => amount !== undefined && (action === "adjust_chips" ? net : number)(amount),
        "figure",
      ],
      [t("field.reason"), ({ reason }) => quoted(reason), "prose"],
      [t("record.outcome"), outcomeTag],
    ]),
  ];
}

/** @type {Page} */
export const recordPage = async (place) => [heading(t("section.record")), await recordList(place)];
