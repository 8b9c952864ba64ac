/** The words that players may not put in their names. */

/** @import { Word, WordPage } from "#api" */
/** @import { Page } from "../place.js" */
import { number } from "../../js/i18n.js";
import { h } from "../../js/ui/dom.js";
import { write } from "../api.js";
import { named, optionsOf, t } from "../phrases.js";
import { wordsIn } from "../typed.js";
import { actionButton } from "../ui/action.js";
import { choiceField, typedField } from "../ui/fields.js";
import { filters, textFilter } from "../ui/filters.js";
import { aside, heading, quoted } from "../ui/parts.js";
import { pagedTable, readPage } from "../ui/table.js";

const LONGEST_WORD = 32;
/** A body holds 16 KiB, and the rest of it is small. */
const MOST_PART_BYTES = 15_000;

/** @param {string[]} words */
function inParts(words) {
  /** @type {string[][]} */
  const parts = [];
  let room = 0;
  for (const word of words) {
    const bytes = new TextEncoder().encode(`${JSON.stringify(word)},`).length;
    if (bytes > room) {
      parts.push([]);
      room = MOST_PART_BYTES;
    }
    parts[parts.length - 1].push(word);
    room -= bytes;
  }
  return parts;
}

const listField = () =>
  typedField(
    t("words.list"),
    h("textarea", { rows: 10, autofocus: true }),
    { hint: t("words.list_hint") },
    (text, refuse) => {
      // A word of nothing but spacing, such as a list's ruled line, could never match.
      const words = wordsIn(text).filter((word) => /[^\s\p{Cf}_.·・-]/u.test(word));
      const long = words.find((word) => [...word].length > LONGEST_WORD);
      if (long) refuse(t("words.too_long", { word: long.slice(0, 2 * LONGEST_WORD), longest: LONGEST_WORD }));
      return words.length > 0 ? words : refuse(t("mistake.empty"));
    },
  );

function addButton() {
  const progress = h("p", { role: "status" });
  return actionButton({
    label: t("words.add"),
    scope: "support",
    tone: "primary",
    fields() {
      const list = listField();
      progress.replaceChildren();
      list.element.append(progress);
      return { kind: choiceField(t("column.kind"), optionsOf("word_kind"), { hint: t("words.note") }), list };
    },
    // Adding a word again changes nothing, so after a failure the whole list can be sent again.
    async send({ kind, list = [] }) {
      let [sent, total] = [0, 0];
      for (const words of inParts(list)) {
        ({ total } = await write("POST", "words", { body: { kind, words } }));
        sent += words.length;
        progress.textContent = t("words.progress", { sent: number(sent), count: number(list.length) });
      }
      return h("p", {}, t("words.added", { count: number(sent), total: number(total) }));
    },
  });
}

/** @param {Word} word */
const removeButton = ({ word }) =>
  actionButton({
    label: t("words.remove"),
    effect: t("words.remove_effect"),
    scope: "support",
    tone: "danger",
    target: () => h("b", {}, quoted(word)),
    send: () => write("DELETE", "words", { query: { word } }),
  });

/** @type {Page} */
export async function wordsPage(place) {
  const { contains } = place.query;
  /** @type {WordPage} */
  const page = await readPage(place, "words", { contains });
  return [
    heading(t("section.words"), addButton()),
    aside(t("words.note")),
    filters(place, textFilter("contains", t("words.contains"), contains)),
    pagedTable(place, page, [
      [t("words.word"), ({ word }) => quoted(word), "prose"],
      [t("column.kind"), ({ kind }) => named("word_kind", kind)],
      [t("column.actions"), removeButton, "buttons"],
    ]),
  ];
}
