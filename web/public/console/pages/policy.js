/** The policy in force, and how it came to be. */

/** @import { PolicyChange, PolicyChangePage, PolicyInForce } from "#api" */
/** @import { Page, Place } from "../place.js" */
import { h } from "../../js/ui/dom.js";
import { read } from "../api.js";
import { t } from "../phrases.js";
import { code, facts, heading, tabs, time } from "../ui/parts.js";
import { pagedTable, readPage } from "../ui/table.js";
import { policyForm } from "./policy-form.js";
import { changeList, changesBetween, flatten } from "./policy-settings.js";

/** @param {Place} place */
async function history(place) {
  /** @type {PolicyChangePage} */
  const page = await readPage(place, "policy/changes");
  // The page's last version is compared with the first of the next page.
  const query = { cursor: page.next_cursor, limit: 1 };
  const older = page.next_cursor ? (await read("policy/changes", { query, signal: place.signal })).items : [];
  /** @type {PolicyChange[]} */
  const versions = [...page.items, ...older];
  /** @param {PolicyChange} version */
  function changed(version) {
    const before = versions[versions.indexOf(version) + 1];
    const changes = changesBetween(flatten(before?.overrides ?? {}), flatten(version.overrides));
    return changes.length > 0 ? changeList(changes) : h("span", "muted", t("policy.same_overrides"));
  }
  return pagedTable(place, page, [
    [t("policy.version"), ({ version }) => version],
    [t("column.time"), ({ at }) => time(at)],
    [t("policy.preset"), ({ preset }) => code(preset)],
    [t("policy.changes"), changed, "prose"],
  ]);
}

/** @type {Page} */
export async function policyPage(place) {
  const [, tab = "settings"] = place.path;
  /** @type {PolicyInForce} */
  const inForce = await read("policy", { signal: place.signal });
  return [
    heading(t("section.policy")),
    facts(
      [t("policy.preset"), code(inForce.preset)],
      [t("policy.version"), inForce.version],
      [t("policy.since"), time(inForce.at)],
    ),
    tabs(["policy"], ["settings", "changes"], tab),
    tab === "changes" ? await history(place) : policyForm(inForce),
  ];
}
