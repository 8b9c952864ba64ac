/** Creating a tournament or a season. A game's options come from its own module. */

/** @import { GameInfo, GameList, Policy, Prize } from "#api" */
/** @import { Field } from "../ui/fields.js" */
import { go } from "../../js/routes.js";
import { levelPicker } from "../../js/table/choices.js";
import { button } from "../../js/ui/controls.js";
import { h } from "../../js/ui/dom.js";
import { write } from "../api.js";
import { Mistake } from "../errors.js";
import { gameOf, gameOptions } from "../games.js";
import { optionsOf, t } from "../phrases.js";
import { href } from "../place.js";
import { actionButton } from "../ui/action.js";
import {
  checkField,
  choiceField,
  numberField,
  onlyIf,
  textField,
  timeField,
  typedField,
} from "../ui/fields.js";

const DAY_MS = 24 * 60 * 60 * 1000;
/** A game's set-up asks what the player may do. No limit of a player's applies here. */
const NO_LIMITS = { assurance: "verified", on_boards: true, high_stakes: true, attempts: [], resets_at: "" };

/**
 * The request's options and bots for one game.
 * @param {GameInfo} info
 * @param {Policy} policy
 * @returns {Field<object | undefined>}
 */
function tableField(info, policy) {
  const game = gameOf(info.game);
  if (!game) return jsonField(info.game);
  const setup = game.setup(info, { policy, limits: NO_LIMITS });
  return {
    element: h("div", "stack", setup.pickers(), game.hasBots && levelPicker()),
    read() {
      const { options, bots } = setup.request("alone");
      return { [game.id]: options, bots };
    },
  };
}

/** @param {string} id of a game that only the server has */
const jsonField = (id) =>
  typedField(t("tournaments.options"), h("textarea", "code"), { optional: true }, (text, refuse) => {
    try {
      return { [id]: JSON.parse(text) };
    } catch {
      return refuse(t("mistake.json"));
    }
  });

/** @returns {Field<Prize[]>} */
function prizesField() {
  /** @type {Map<Element, () => Prize>} */
  const rows = new Map();
  const add = button(t("prizes.add"), () => {
    const from = numberField(t("prizes.from"), { least: 1, value: rows.size ? "" : 1 });
    const to = numberField(t("prizes.to"), { least: 1, optional: true });
    const chips = numberField(t("prizes.chips"), { least: 1 });
    const remove = button(t("prizes.remove"), () => {
      rows.delete(row);
      row.remove();
      add.focus();
    });
    const row = h("div", "prize", from.element, to.element, chips.element, remove);
    rows.set(row, () => {
      const from_rank = from.read() ?? 0;
      return { from_rank, to_rank: to.read() ?? from_rank, chips: chips.read() ?? 0 };
    });
    add.before(row);
    row.querySelector("input")?.focus();
  });
  return {
    element: h("fieldset", "stack", h("legend", {}, t("tournament.prizes")), add),
    read: () => [...rows.values()].map((read) => read()),
  };
}

/**
 * @template T
 * @param {Field<T>} field
 */
function half(field) {
  field.element.classList.add("half");
  return field;
}

/** @param {GameList} catalogue */
function fields(catalogue) {
  const kind = half(choiceField(t("column.kind"), optionsOf("format")));
  const game = half(choiceField(t("column.game"), gameOptions(catalogue)));
  const staking = () => gameOf(game.read())?.chips;
  const hasEntry = () => kind.read() === "tournament";
  const hasBets = () => hasEntry() && staking() === "each_round";
  // A season for chips counts ranked play under any options.
  const hasOptions = () => hasEntry() || (staking() ?? "none") === "none";
  const tables = catalogue.items.map((info) =>
    onlyIf(() => hasOptions() && game.read() === info.game, tableField(info, catalogue.policy)),
  );
  return {
    name: textField(t("column.name"), { longest: 64 }),
    // The server tells a season by its lack of `games`, so this is not sent.
    kind: { ...kind, read: () => undefined },
    game,
    table: {
      element: h(
        "div",
        "together",
        tables.map(({ element }) => element),
      ),
      read: () => tables.map(({ read }) => read()).find(Boolean),
      adapt: () => tables.forEach(({ adapt }) => adapt?.()),
    },
    starts_at: half(timeField(t("tournament.starts"), new Date())),
    ends_at: half(timeField(t("tournament.ends"), new Date(Date.now() + DAY_MS))),
    games: onlyIf(hasEntry, half(numberField(t("tournament.games"), { least: 1, most: 100, value: 3 }))),
    entry_fee: onlyIf(hasEntry, half(numberField(t("reason.entry_fee"), { value: 0, optional: true }))),
    rounds: onlyIf(hasBets, half(numberField(t("tournaments.rounds"), { least: 1, value: 10 }))),
    bankroll: onlyIf(hasBets, half(numberField(t("tournaments.bankroll"), { least: 1, value: 1000 }))),
    repeat: half(
      choiceField(t("tournament.repeats"), [["", t("tournaments.no_repeat")], ...optionsOf("repeat")]),
    ),
    grace_seconds: half(
      numberField(t("tournaments.grace"), { most: 3600, value: 300, hint: t("tournaments.grace_hint") }),
    ),
    prizes: prizesField(),
    held: checkField(t("tournaments.held"), false, t("tournaments.hold_effect")),
  };
}

/** @param {GameList} catalogue */
export const createButton = (catalogue) =>
  actionButton({
    label: t("tournaments.create"),
    scope: "economy",
    tone: "primary",
    fields: () => fields(catalogue),
    async send({ table, repeat, ...rest }, once) {
      const { starts_at = "", ends_at = "" } = rest;
      if (ends_at <= starts_at) throw new Mistake(t("mistake.window"));
      if (Date.parse(ends_at) <= Date.now()) throw new Mistake(t("mistake.past"));
      const { id } = await write("POST", "tournaments", {
        body: { ...rest, ...table, repeat: repeat || undefined },
        once,
      });
      go(href(["tournaments", id]));
    },
  });
