import { phrasebook } from "../../i18n.js";

export const words = phrasebook({
  en: {
    "game.name": "High Card",
    "game.pitch": "One card each. Stay or fold.",
    "game.rules":
      "Everyone antes 10 and gets one hidden card. In turn, stay for 10 more, or fold.\nThe highest card that stayed takes the pot. Cards rise from 3 to A, then 2, and suits break ties.",
    "game.leave_warning": "If you leave, autoplay chooses for you and the result stands.",
    "game.scoring": "Each game is one hand against bots. The chips that you end each with are added up.",
    seats: "Players",
    terms: "{seats} players",
    pot: "Pot",
    stay: "Stay for {ante}",
    fold: "Fold",
    stayed: "Stayed",
    folded: "Folded",
    board: "High Card winnings",
    "deed.stayed": "stays",
    "deed.folded": "folds",
  },
  zh: {
    "game.name": "比单张",
    "game.pitch": "每人一张牌，跟注或弃牌。",
    "game.rules":
      "每人下底注 10，发一张暗牌。依次选择再跟 10，或弃牌。\n未弃牌的人中，牌最大的赢得底池。从小到大：3 到 A、2，点数相同比花色。",
    "game.leave_warning": "离开后将由托管替你选择，输赢照常结算。",
    "game.scoring": "每场与机器人打一局，各场结束时的筹码相加。",
    seats: "人数",
    terms: "{seats} 人",
    pot: "底池",
    stay: "跟注 {ante}",
    fold: "弃牌",
    stayed: "已跟注",
    folded: "已弃牌",
    board: "比单张盈利",
    "deed.stayed": "跟注",
    "deed.folded": "弃牌",
  },
});

export const { t } = words;
