/** A room's running score and its final table. */

/** @import { Room, RoomScore, Seat } from "#api" */
/** @import { Game } from "../table/game.js" */
import { number, signed } from "../i18n.js";
import { net } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { nameTag, seatAvatar, seatName } from "../ui/people.js";
import { t } from "./phrases.js";

const MOST_IN_A_STRIP = 4;

/**
 * A score as the seat that it was made at, so that it has the same name and face.
 * @param {Pick<RoomScore, "player_id" | "bot_seat" | "name" | "avatar">} scorer
 * @returns {Seat}
 */
export function asSeat({ player_id, bot_seat: seat = 0, name, avatar }) {
  const bot = player_id ? undefined : "medium";

  return { seat, player_id, name, avatar, bot, autoplay: false, left: false, deleted: !name };
}

/**
 * Notional chips are gains and losses. A game without chips counts up.
 * @param {Game} game
 * @param {RoomScore} score
 */
export const pointsInWords = ({ chips }, { points }) => (chips === "none" ? number(points) : signed(points));

/**
 * @param {Game} game
 * @param {RoomScore} score
 */
const points = ({ chips }, { points }) => (chips === "none" ? h("b", {}, number(points)) : net(points));

/**
 * @param {RoomScore} score
 * @param {string | undefined} viewer a player's id
 */
export const isOwn = ({ player_id }, viewer) => viewer !== undefined && player_id === viewer;

/**
 * @param {Game} game
 * @param {Room} room
 * @param {string | undefined} viewer
 */
export function scoreTable(game, { scores }, viewer) {
  if (scores.length === 0) return undefined;
  const rows = scores.map((score) =>
    h(
      "li",
      classes("room-row", isOwn(score, viewer) && "own-score"),
      h("span", "room-rank", score.rank),
      seatAvatar(asSeat(score)),
      h(
        "div",
        "caption",
        nameTag(seatName(asSeat(score))),
        h("small", "muted", t("room.record", { won: score.won, hands: score.hands })),
      ),
      points(game, score),
    ),
  );
  return h("ul", { class: "room-scores", "aria-label": t("room.scores") }, rows);
}

/**
 * The leaders and the viewer, in one line.
 * @param {Game} game
 * @param {Room} room
 * @param {string | undefined} viewer
 */
export function scoreStrip(game, { scores }, viewer) {
  const isBehind = scores.findIndex((score) => isOwn(score, viewer)) >= MOST_IN_A_STRIP;
  const leaders = MOST_IN_A_STRIP - Number(isBehind);
  const cells = scores
    .filter((score, place) => place < leaders || isOwn(score, viewer))
    .map((score) =>
      h(
        "li",
        classes(isOwn(score, viewer) && "own-score"),
        nameTag(seatName(asSeat(score))),
        points(game, score),
      ),
    );
  return h("ul", { class: "room-strip", "aria-label": t("room.total") }, cells);
}

/** @param {Room} room */
export function podium({ scores }) {
  const first = scores.filter(({ rank }) => rank === 1).map(asSeat);
  if (first.length === 0) return undefined;
  return h(
    "div",
    "room-podium",
    h("ul", {}, ...first.map((seat) => h("li", {}, seatAvatar(seat), nameTag(seatName(seat))))),
    h("span", "tag gold", t(first.length > 1 ? "room.winners" : "room.winner")),
  );
}
