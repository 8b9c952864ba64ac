/** How a game of Dou Dizhu ended, with every factor behind its amounts. */

/** @import { DouDizhuView as DouDizhu, Session } from "#api" */
/** @import { LiveSession } from "../../table/live-session.js" */
import { number } from "../../i18n.js";
import { tag } from "../../table/parts.js";
import { resultOverlay } from "../../table/result.js";
import { fan } from "../../ui/card.js";
import { net } from "../../ui/controls.js";
import { classes, h } from "../../ui/dom.js";
import { nameTag, seatName } from "../../ui/people.js";
import { asPlay } from "./order.js";
import { named, t } from "./phrases.js";

/**
 * @param {Session} session
 * @param {DouDizhu} game
 */
export function viewerWon({ seat }, { result, landlord }) {
  return seat !== undefined && (seat === landlord) === (result?.winner === "landlord");
}

/**
 * What a peasant plays for: the stake, the multiplier, and a 2 for their own double and for the landlord's.
 * @param {number} seat
 * @param {DouDizhu} game
 */
function sum(seat, { stake = 0, multiplier, doubled, landlord }) {
  const doubles = doubled.filter((doubler) => doubler === seat || doubler === landlord).map(() => 2);
  return [number(stake), multiplier, ...doubles].join("×");
}

/**
 * @param {Session} session
 * @param {DouDizhu} game
 */
export function settlement(session, game) {
  const rows = game.result?.net.map(({ seat, net: amount }) =>
    h(
      "li",
      classes(seat === session.seat && "mine"),
      nameTag(seatName(session.seats.find((other) => other.seat === seat))),
      game.doubled.includes(seat) && tag(t("ddz.doubled"), "red"),
      seat === game.landlord ? tag(t("ddz.landlord"), "gold") : h("small", "sum muted", sum(seat, game)),
      net(amount),
    ),
  );
  return rows && h("ul", "settlement", rows);
}

/**
 * @param {LiveSession} live
 * @param {Session} session
 * @param {DouDizhu} game
 */
export function ending(live, session, game) {
  const { result, multiplier, last_turns } = game;
  if (!result) return undefined;
  const won = viewerWon(session, game);
  const title = session.seat === undefined ? named("ddz.winner", result.winner) : t(won ? "won" : "lost");
  const tags = [
    tag(`${t("ddz.multiplier")} ×${multiplier}`),
    result.bombs > 0 && tag(t("ddz.bombs", { count: result.bombs }), "red"),
    result.spring && tag(t("ddz.spring"), "gold"),
    result.capped && tag(t("ddz.capped")),
    !session.ranked && !session.terms?.tournament && tag(t("ddz.no_chips_moved")),
  ];
  const winningPlay = { class: "winning-play", role: "group", "aria-label": t("ddz.winning_play") };
  const details = [
    h("div", winningPlay, fan(asPlay(last_turns.at(-1)?.cards ?? []))),
    h("div", "tags", tags),
    settlement(session, game),
  ];
  return resultOverlay(live.game, session, { title, won, details });
}
