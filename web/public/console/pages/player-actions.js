/** What an operator can do to a player. */

/** @import { AdminPlayer } from "#api" */
import { number } from "../../js/i18n.js";
import { h } from "../../js/ui/dom.js";
import { read, write } from "../api.js";
import { Mistake } from "../errors.js";
import { optionsOf, t } from "../phrases.js";
import { actionButton } from "../ui/action.js";
import {
  checkField,
  choiceField,
  messageField,
  numberField,
  onlyIf,
  reasonField,
  reasonOnly,
  textField,
  timeField,
} from "../ui/fields.js";
import { identified, playerName } from "../ui/parts.js";

const LONGEST_NAME = 32;
const DAY_MS = 24 * 60 * 60 * 1000;
const BAN_DAYS = new Map(Object.entries({ day: 1, week: 7, month: 30 }));

/** @param {AdminPlayer} player */
const on = ({ id, name }) => ({ scope: "support", target: () => identified(playerName(name), id) });

/**
 * @param {AdminPlayer} player
 * @param {1 | -1} sign
 */
const chips = (player, sign) =>
  actionButton({
    ...on(player),
    scope: "economy",
    label: t(sign > 0 ? "player.give" : "player.take"),
    effect: t("player.balance", { chips: number(player.chips) }),
    tone: sign > 0 ? undefined : "danger",
    fields: () => ({
      amount: numberField(t("chips"), { least: 1 }),
      reason: reasonField(false),
      message: messageField(),
    }),
    send: ({ amount = 0, ...notes }, once) =>
      write("POST", `players/${player.id}/chips`, { body: { amount: sign * amount, ...notes }, once }),
  });

/** @param {AdminPlayer} player */
const rename = (player) =>
  actionButton({
    ...on(player),
    label: t("player.rename"),
    fields: () => ({
      name: textField(t("player.new_name"), { longest: LONGEST_NAME, value: player.name }),
      name_locked: checkField(t("player.lock"), player.name_locked, t("player.lock_effect")),
    }),
    send: (body) => write("PUT", `players/${player.id}`, { body }),
  });

/**
 * Puts a restriction on or takes it off.
 * @param {AdminPlayer} player
 * @param {"name_locked" | "off_boards"} restriction
 * @param {"lock" | "unlock" | "hide" | "show"} deed
 */
const restrict = (player, restriction, deed) =>
  actionButton({
    ...on(player),
    label: t(`player.${deed}`),
    effect: t(`player.${deed}_effect`),
    fields: reasonOnly,
    send: ({ reason }) =>
      write("PUT", `players/${player.id}/restrictions`, {
        body: { [restriction]: !player[restriction], reason },
      }),
  });

/** @param {AdminPlayer} player */
function banFields({ ban }) {
  const ends = ban?.ends_at ? new Date(ban.ends_at) : undefined;
  const length = choiceField(t("player.ban_length"), optionsOf("ban_length"), {
    value: ban && (ends ? "until" : "for_good"),
  });
  const until = onlyIf(() => length.read() === "until", timeField(t("player.ban_ends"), ends));
  return { length, until, message: messageField(ban?.message), reason: reasonField() };
}

/** @param {AdminPlayer} player */
const ban = (player) =>
  actionButton({
    ...on(player),
    label: t(player.banned ? "player.change_ban" : "player.ban"),
    effect: t("player.ban_effect"),
    tone: "danger",
    fields: () => banFields(player),
    send({ length, until, ...notes }) {
      if (until && Date.parse(until) <= Date.now()) throw new Mistake(t("mistake.past"));
      const days = BAN_DAYS.get(length);
      const ends_at = days ? new Date(Date.now() + days * DAY_MS).toISOString() : until;
      return write("POST", `players/${player.id}/ban`, { body: { ends_at, ...notes } });
    },
  });

/** @param {AdminPlayer} player */
const unban = (player) =>
  actionButton({
    ...on(player),
    label: t("player.unban"),
    effect: t(player.deleted ? "player.unban_deleted_effect" : "player.unban_effect"),
    fields: reasonOnly,
    send: (body) => write("POST", `players/${player.id}/unban`, { body }),
  });

/** @param {AdminPlayer} player */
const download = (player) =>
  actionButton({
    ...on(player),
    label: t("player.export"),
    atOnce: true,
    async send() {
      const text = JSON.stringify(await read(`players/${player.id}/export`), null, 2);
      const url = URL.createObjectURL(new Blob([text], { type: "application/json" }));
      h("a", { href: url, download: `player-${player.id}.json` }).click();
      URL.revokeObjectURL(url);
    },
  });

/** @param {AdminPlayer} player */
const remove = (player) =>
  actionButton({
    ...on(player),
    label: t("player.delete"),
    effect: t("player.delete_effect", { chips: number(player.chips + player.chips_in_play) }),
    tone: "danger",
    send: () => write("DELETE", `players/${player.id}`),
  });

/** @param {AdminPlayer} player */
export function playerActions(player) {
  if (player.deleted) return player.banned && unban(player);
  return [
    chips(player, 1),
    chips(player, -1),
    rename(player),
    restrict(player, "name_locked", player.name_locked ? "unlock" : "lock"),
    restrict(player, "off_boards", player.off_boards ? "show" : "hide"),
    download(player),
    player.banned && unban(player),
    ban(player),
    remove(player),
  ];
}
