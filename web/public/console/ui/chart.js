/** A chart of figures by day, drawn by Chart.js, with the same figures as a table under it. */

/** @import { ChartConfiguration, ChartDataset } from "chart.js" */
/** @import { Column } from "./table.js" */
import { locale, number } from "../../js/i18n.js";
import { h } from "../../js/ui/dom.js";
import { dayLabels, percent, t } from "../phrases.js";
import { table } from "./table.js";

const COLOURS = [
  ...["#17785a", "#e0a030", "#3f7fc4", "#c8503f", "#8562b5", "#3db2ad"],
  ...["#d47aa8", "#8a9a2b", "#8a6245", "#68757f", "#203f73", "#f0cd78"],
];
/** With more days than this, a dot on each would hide the line. */
const MOST_DOTS = 31;

/**
 * @typedef {object} Series
 * @property {string} label
 * @property {(number | null)[]} values null where there is no figure
 * @property {number} [colour] its place in the palette, if not its place in the chart
 *
 * @typedef {object} Plot
 * @property {string} title
 * @property {string} note what it counts
 * @property {string} unit
 * @property {"line" | "bar"} type bars are stacked
 * @property {boolean} [isShare] whether the values run from 0 to 1
 * @property {Series[]} series
 */

/** @param {Plot} plot */
const formatOf = ({ isShare }) => (isShare ? percent : number);

/**
 * @param {Series["values"]} values
 * @param {string} ink
 * @param {boolean} isShaded a shade under a line still shows where another line lies on top of it
 * @returns {Omit<Partial<ChartDataset<"line">>, "tooltip">}
 */
function lineStyle(values, ink, isShaded) {
  const last = values.findLastIndex((value) => value !== null);
  const isAlone = (/** @type {number} */ day) => (values[day - 1] ?? values[day + 1] ?? null) === null;
  return {
    borderWidth: 2,
    clip: 6,
    pointRadius: ({ dataIndex }) => (values.length <= MOST_DOTS || isAlone(dataIndex) ? 2 : 0),
    fill: isShaded && { target: "origin", above: `${ink}26` },
    // The last figure is still being counted.
    segment: { borderDash: ({ p1DataIndex }) => (p1DataIndex === last ? [3, 3] : undefined) },
  };
}

/**
 * @param {string[]} dates
 * @param {Plot} plot
 * @returns {ChartConfiguration<"line" | "bar", Series["values"]>}
 */
function configuration(dates, plot) {
  const { type, unit, isShare, series } = plot;
  const stacked = type === "bar";
  const datasets = series.map(({ label, values, colour }, index) => {
    const ink = COLOURS[(colour ?? index) % COLOURS.length];
    const style = stacked ? { maxBarThickness: 36 } : lineStyle(values, ink, index === series.length - 1);
    return { ...style, label, data: values, borderColor: ink, backgroundColor: ink };
  });
  /** @type {Intl.NumberFormatOptions} */
  const format = {
    style: isShare ? "percent" : "decimal",
    notation: "compact",
    minimumFractionDigits: 0,
    maximumFractionDigits: 2,
  };
  return {
    type,
    data: { labels: dayLabels(dates), datasets },
    options: {
      locale: locale(),
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "index", intersect: false },
      scales: {
        x: { stacked, grid: { display: false }, ticks: { maxRotation: 0, autoSkipPadding: 24 } },
        y: {
          stacked,
          beginAtZero: true,
          title: { display: true, text: unit },
          grid: { color: "#edf0ee" },
          ticks: { format, maxTicksLimit: 6, precision: isShare ? 2 : 0 },
        },
      },
      plugins: {
        legend: { position: "bottom", labels: { boxWidth: 10, boxHeight: 10 } },
        tooltip: {
          filter: ({ raw }) => raw !== null,
          callbacks: { label: ({ dataset, raw }) => `${dataset.label}  ${formatOf(plot)(Number(raw))}` },
        },
      },
    },
  };
}

/**
 * @param {string[]} dates
 * @param {Plot} plot
 */
function figures(dates, plot) {
  /** @type {Column<number>[]} */
  const columns = plot.series.map(({ label, values }) => [
    label,
    (day) => (values[day] === null ? "–" : formatOf(plot)(values[day])),
    "figure",
  ]);
  const details = h("details", {}, h("summary", {}, t("chart.figures")));
  const newestFirst = [...dates.keys()].reverse();
  const draw = () =>
    details.append(table(newestFirst, [[t("column.date"), (day) => dates[day]], ...columns]));
  details.addEventListener("toggle", draw, { once: true });
  return details;
}

/**
 * Draws once the frame is on the page and has its size, and lets go when it is taken off.
 * @param {HTMLCanvasElement} canvas
 * @param {ReturnType<typeof configuration>} settings
 */
function framed(canvas, settings) {
  /** @type {typeof import("chart.js").Chart} The page loads it as a classic script. */
  const Chart = Object(globalThis).Chart;
  const frame = h("div", "plot", canvas);
  const observer = new ResizeObserver(() => {
    if (!frame.isConnected) return Chart.getChart(canvas)?.destroy();
    Chart.defaults.font.family = getComputedStyle(frame).fontFamily;
    if (!Chart.getChart(canvas)) new Chart(canvas, settings);
  });
  observer.observe(frame);
  return frame;
}

/**
 * @param {string[]} dates
 * @param {Plot} plot
 */
export function chart(dates, plot) {
  const caption = h("figcaption", {}, h("h2", {}, plot.title), h("small", {}, plot.note));
  const hasData = plot.series.some(({ values }) =>
    values.some((value) => (plot.isShare ? value !== null : value)),
  );
  if (!hasData) return h("figure", "box chart", caption, h("p", "plot empty", t("chart.empty")));
  const canvas = h("canvas", { role: "img", "aria-label": plot.title });
  return h("figure", "box chart", caption, framed(canvas, configuration(dates, plot)), figures(dates, plot));
}
