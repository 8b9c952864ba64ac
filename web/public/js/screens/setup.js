/** Choosing how to play, and sitting down. */

/** @import { GameInfo } from "#api" */
import { post } from "../api/auth.js";
import { named, number, t } from "../i18n.js";
import { go, ROUTES } from "../routes.js";
import { load, save } from "../storage.js";
import { button, PRIMARY, segmented, sheet } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const DEFAULTS = {
  level: "medium",
  stake: 10,
  bidding: "points",
  doubling: false,
  rules: "",
  size: "4x4",
};

/** @typedef {typeof DEFAULTS} Choices */
/** @typedef {"alone" | "match" | "friends"} Company */

const STAKES = [10, 50, 200, 1000];
const MEMORY_SIZES = ["4x3", "4x4", "6x4", "6x6", "8x8"];
const SHARED_SAN_GONG_SEATS = 6;

/** @param {GameInfo} info */
const sanGongRules = (info) => info.san_gong?.rules ?? [];

/**
 * The player's last choices, where the server still offers them.
 * @param {GameInfo} info
 * @returns {Choices}
 */
function choices(info) {
  const saved = { ...DEFAULTS, ...load("choices") };
  const offered = sanGongRules(info);
  return { ...saved, rules: offered.find((rules) => rules === saved.rules) ?? offered[0] };
}

/**
 * @param {GameInfo} info
 * @param {Company} company
 */
function request(info, company) {
  const { game } = info;
  const { level, stake, bidding, doubling, rules, size } = choices(info);
  if (game === "dou_dizhu") {
    const bots = { alone: [level, level], friends: [], match: undefined }[company];
    return { game, dou_dizhu: { stake, bidding, doubling }, bots };
  }
  if (game === "san_gong") {
    return { game, san_gong: { rules, seats: company === "alone" ? 1 : SHARED_SAN_GONG_SEATS } };
  }
  const [rows, cols] = size.split("x").map(Number);
  return { game, memory: { rows, cols } };
}

/**
 * @param {GameInfo} info
 * @param {Company} company
 * @param {AbortSignal} signal
 */
export async function sitDown(info, company, signal) {
  const session = await post(
    company === "match" ? "matchmaking" : "sessions",
    request(info, company),
    signal,
  );
  go(ROUTES.table(session.id));
}

/**
 * A choice that is remembered for the next game.
 * @template {keyof Choices} K
 * @param {GameInfo} info
 * @param {K} key
 * @param {Choices[K][]} values
 * @param {(value: Choices[K]) => string} [text]
 */
function picker(info, key, values, text = (value) => named(key, String(value))) {
  const remember = (/** @type {Choices[K]} */ value) => save("choices", { ...load("choices"), [key]: value });
  /** @type {[Choices[K], string][]} */
  const options = values.map((value) => [value, text(value)]);
  const label = named("choose", key);
  return h("div", "field", label, segmented(label, options, choices(info)[key], remember));
}

/** @param {GameInfo} info */
export const sizePicker = (info) => picker(info, "size", MEMORY_SIZES, (size) => size.replace("x", "×"));

/**
 * The options of a game that several can play, and the three ways to start it.
 * @param {GameInfo} info
 * @param {AbortSignal} signal
 */
export function setupSheet(info, signal) {
  const pickers =
    info.game === "san_gong"
      ? picker(info, "rules", sanGongRules(info), (rules) => named("sg.rules", rules))
      : [
          picker(info, "stake", STAKES, number),
          picker(info, "bidding", ["points", "rob"]),
          picker(info, "doubling", [false, true]),
          picker(info, "level", ["easy", "medium", "hard"]),
        ];
  sheet(
    named("game", info.game),
    pickers,
    button(named("play_alone", info.game), () => sitDown(info, "alone", signal), PRIMARY),
    companyButtons(info, signal),
  );
}

/**
 * @param {GameInfo} info
 * @param {AbortSignal} signal
 */
function companyButtons(info, signal) {
  const buttons = /** @type {const} */ (["match", "friends"]).map((company) =>
    button(t(`play.${company}`), () => sitDown(info, company, signal)),
  );
  return h("div", "pair", buttons);
}
