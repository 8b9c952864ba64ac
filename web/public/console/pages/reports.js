/** Players' reports, as a queue to work through. */

/** @import { Report, ReportPage } from "#api" */
/** @import { Page, Place } from "../place.js" */
import { write } from "../api.js";
import { named, optionsOf, t } from "../phrases.js";
import { actionButton } from "../ui/action.js";
import { choiceFilter, filters } from "../ui/filters.js";
import { givenAway } from "../ui/given-away.js";
import { aside, heading, identified, linkTo, playerLink, quoted, statusTag, time } from "../ui/parts.js";
import { pagedTable, readPage } from "../ui/table.js";

/** @param {Report} report */
function verdicts({ id, category, status }) {
  /** @type {("upheld" | "dismissed" | "open")[]} */
  const next = status === "open" ? ["upheld", "dismissed"] : ["open"];
  return next.map((status) =>
    actionButton({
      label: t(`verdict.${status}`),
      scope: "support",
      atOnce: true,
      target: () => identified(named("category", category), id),
      send: () => write("PUT", `reports/${id}`, { body: { status } }),
    }),
  );
}

/** @param {Report} report */
const subject = ({ player_id, player_name = "", reported_name, session_id }) => [
  player_id && playerLink(player_id, player_name),
  reported_name && reported_name !== player_name && aside(t("reports.then_named"), quoted(reported_name)),
  session_id && aside(linkTo("games", session_id, t("game.open"))),
];

/**
 * @param {Place} place
 * @param {string} [player_id] for the reports of one player
 */
export async function reportList(place, player_id) {
  const { status = player_id ? "all" : "open" } = place.query;
  /** @type {ReportPage} */
  const page = await readPage(place, "reports", { player_id, status: status === "all" ? undefined : status });
  return [
    filters(
      place,
      choiceFilter("status", t("column.status"), [...optionsOf("report_status"), ["all", t("all")]], status),
    ),
    page.items.length > 0 && aside(t("given_away.note")),
    pagedTable(
      place,
      page,
      [
        [t("reports.subject"), (report) => [subject(report), givenAway(report, place.signal)], "prose"],
        [t("reports.category"), ({ category }) => named("category", category)],
        [t("reports.comment"), ({ comment }) => quoted(comment), "prose"],
        [
          t("reports.reporter"),
          (report) => [playerLink(report.reporter_id, report.reporter_name), aside(time(report.created_at))],
          "prose",
        ],
        [
          t("column.status"),
          ({ status, closed_by, closed_at }) => [
            statusTag("report_status", status),
            closed_at && [aside(quoted(closed_by)), aside(time(closed_at))],
          ],
        ],
        [t("column.actions"), verdicts, "buttons"],
      ],
      status === "open" ? t("reports.none_open") : undefined,
    ),
  ];
}

/** @type {Page} */
export const reportsPage = async (place) => [
  heading(t("section.reports")),
  aside(t("reports.note")),
  await reportList(place),
];
