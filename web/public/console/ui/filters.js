/** The controls above a list. Their values are kept in the URL. */

/** @import { GameList } from "#api" */
/** @import { Attributes, Child } from "../../js/ui/dom.js" */
/** @import { Place } from "../place.js" */
import { isRefusal } from "../../js/api/http.js";
import { go, redraw } from "../../js/routes.js";
import { h } from "../../js/ui/dom.js";
import { explanation } from "../errors.js";
import { gameOptions } from "../games.js";
import { t } from "../phrases.js";
import { href } from "../place.js";
import { labelled, select } from "./fields.js";

/** @param {{target: HTMLSelectElement}} change */
const applyAtOnce = ({ target }) => target.form?.requestSubmit();

/**
 * @param {Place} place
 * @param {Child[]} controls
 */
export function filters({ path }, ...controls) {
  const form = h("form", { class: "filters", role: "search" }, controls);
  if (form.querySelector("input")) form.append(h("button", { class: "button", id: "search" }, t("search")));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const values = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
    const wanted = href(path, Object.fromEntries(values));
    if (wanted === location.hash) redraw();
    else go(wanted);
  });
  return form;
}

/**
 * @param {string} name
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string | undefined} chosen
 */
export const choiceFilter = (name, label, options, chosen) =>
  labelled(label, select(options, chosen, { name, id: `filter-${name}`, onchange: applyAtOnce }));

/**
 * @param {string} name
 * @param {string} label
 * @param {string | undefined} value
 * @param {Attributes} [attributes]
 */
export const textFilter = (name, label, value, attributes) =>
  labelled(
    label,
    h("input", { name, id: `filter-${name}`, value, type: "search", autocomplete: "off", ...attributes }),
  );

/**
 * @param {[value: string, text: string][]} options
 * @returns {[value: string, text: string][]} with a first one that filters nothing
 */
export const orAll = (options) => [["", t("all")], ...options];

/**
 * @param {GameList} catalogue
 * @param {string | undefined} chosen
 */
export const gameFilter = (catalogue, chosen) =>
  choiceFilter("game", t("column.game"), orAll(gameOptions(catalogue)), chosen);

/**
 * For `catch`: shows why the server refused a filter in place of the list, so that it can be put right.
 * @param {unknown} error
 */
export function refusedFilter(error) {
  if (!isRefusal(error, "invalid_request")) throw error;
  return h("div", { class: "refusal", role: "alert" }, explanation(error));
}
