import { phrasebook } from "../../i18n.js";

export const { t, named } = phrasebook({
  en: {
    "outcome.score": "Score {score}",
    "outcome.pairs": "Pairs: {count}",
    "lapse.missed_pair": "Missed pair",
    "lapse.seen_before": "Seen before",
    "review.missed_pair": "The match, card {number}, had already been seen.",
    "review.seen_before": "This card had already been seen, and could not make a pair.",
    "review.card": "Card {number}",
    "review.next": "Next lapse",
    "review.lapses": "Lapses: {count}",
    "review.flips": "Flips: {count}",
    "review.perfect": "No card was forgotten.",
    "review.how": "A lapse is a flip that forgot a card which had already been face up.",
  },
  zh: {
    "outcome.score": "得分 {score}",
    "outcome.pairs": "配成 {count} 对",
    "lapse.missed_pair": "错过配对",
    "lapse.seen_before": "重复翻牌",
    "review.missed_pair": "能配对的第 {number} 张之前已经翻开过。",
    "review.seen_before": "这张牌之前翻开过，这次也配不成对。",
    "review.card": "第 {number} 张",
    "review.next": "下一处失误",
    "review.lapses": "失误 {count} 次",
    "review.flips": "翻牌 {count} 次",
    "review.perfect": "翻过的牌全都记住了。",
    "review.how": "忘了之前翻开过的牌，就算一次失误。",
  },
});
