/** @import { Narration } from "../../table/game.js" */
/** @import { Wire } from "./index.js" */
import { listed } from "../../table/terms.js";
import { rankLabel, rankOf } from "../../ui/card.js";
import { asPlay } from "./order.js";
import { named, t } from "./phrases.js";

/** @param {string} card */
const shortName = (card) => named("card", card, rankLabel(rankOf(card)));

/** @type {Narration<Wire>} */
export const narration = {
  deed({ type, points = 0, cards = [] }, action) {
    if (type === "bid") return t("deed.bid", { points });
    if (type === "played") return t("deed.played", { cards: asPlay(cards).map(shortName).join(" ") });
    // The choice is secret until all have made it, so only the action tells what it was.
    if (type === "double_chosen") return t(action === "double" ? "deed.double" : "deed.no_double");
  },
  upshot(events, { dou_dizhu: { result } }) {
    const types = events.map(({ type }) => type);
    if (types.includes("dealt")) return t(types.includes("passed") ? "ddz.redeal" : "replay.dealt");
    return result && listed(named("ddz.winner", result.winner), result.spring && `${t("ddz.spring")} ×2`);
  },
};
