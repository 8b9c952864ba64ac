import { phrasebook } from "../../i18n.js";

export const { t, named } = phrasebook({
  en: {
    "outcome.win": "Won",
    "outcome.loss": "Lost",
    "outcome.tie": "Tied",
    "decider.kind": "On kind of hand",
    "decider.three_faces": "On three faces",
    "decider.points": "On points",
    "decider.faces": "On the number of faces",
    "decider.highest_card": "On the highest card",
    "decider.suit": "On the highest card’s suit",
    "decider.tie": "Level at every step",
    "review.against": "{step}: {own} against {dealer}",
    "review.round": "Round {round}",
    "review.next": "Next round",
    "review.hands": "Hands: {count}",
    "review.how.classic":
      "A hand meets the dealer’s by kind, then points, then the highest card, then its suit. The first difference decides.",
    "review.how.no_commission":
      "A hand meets the dealer’s by three faces, then points, then the number of faces. The first difference decides.",
  },
  zh: {
    "outcome.win": "赢",
    "outcome.loss": "输",
    "outcome.tie": "和",
    "decider.kind": "比牌型",
    "decider.three_faces": "比三公",
    "decider.points": "比点数",
    "decider.faces": "比公牌张数",
    "decider.highest_card": "比最大单张",
    "decider.suit": "比最大单张的花色",
    "decider.tie": "各项都相同",
    "review.against": "{step}：{own} 对 {dealer}",
    "review.round": "第 {round} 局",
    "review.next": "下一局",
    "review.hands": "{count} 手",
    "review.how.classic": "与庄家依次比牌型、点数、最大单张及其花色，比出高低为止。",
    "review.how.no_commission": "与庄家依次比三公、点数、公牌张数，比出高低为止。",
  },
});
