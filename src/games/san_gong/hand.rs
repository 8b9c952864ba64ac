//! San Gong hands: their kinds, how they compare, and what they pay.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::cards::{Card, Rank};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    clap::ValueEnum,
    strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[value(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = SanGongRules)]
pub enum Variant {
    #[default]
    Classic,
    NoCommission,
}

/// From lowest to highest. `san_tiao` exists only under `classic`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SanGongKind)]
pub enum Kind {
    WuGong,
    DanGong,
    ShuangGong,
    SanTiao,
    SanGong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SanGongOutcome)]
pub enum Showdown {
    Win,
    Loss,
    Tie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = SanGongHand)]
pub struct Hand {
    #[schema(value_type = Vec<String>)]
    cards: [Card; 3],
    kind: Kind,
    points: u8,
}

/// The step of the comparison with the dealer at which a hand won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SanGongDecider)]
pub enum Decider {
    Kind,
    /// Only one of the two is three faces.
    ThreeFaces,
    Points,
    /// The number of faces.
    Faces,
    /// The rank of the highest card.
    HighestCard,
    /// The suit of the highest card.
    Suit,
    /// No step parts them.
    Tie,
}

/// Ace 1 up to king 13.
fn number(card: Card) -> u8 {
    match card.rank() {
        Rank::ACE => 1,
        Rank::TWO => 2,
        rank => rank.index() as u8 + 3,
    }
}

impl Variant {
    pub fn hand(self, cards: [Card; 3]) -> Hand {
        let numbers = cards.map(number);
        let pips = || numbers.iter().filter(|number| **number <= 10);
        let kind = match 3 - pips().count() {
            3 => Kind::SanGong,
            2 => Kind::ShuangGong,
            1 => Kind::DanGong,
            _ if self == Self::Classic && numbers == [numbers[0]; 3] => Kind::SanTiao,
            _ => Kind::WuGong,
        };
        let points = pips().sum::<u8>() % 10;
        Hand {
            cards,
            kind,
            points,
        }
    }

    /// The outcome of a bet on `hand`, and the chips that it gains or loses.
    pub fn settle(self, hand: &Hand, dealer: &Hand, bet: i64) -> (Showdown, i64) {
        match self.strength(hand).cmp(&self.strength(dealer)) {
            Ordering::Greater => (Showdown::Win, self.winnings(hand, bet)),
            Ordering::Equal if self == Self::NoCommission => (Showdown::Tie, 0),
            Ordering::Equal | Ordering::Less => (Showdown::Loss, -bet),
        }
    }

    pub fn decider(self, hand: &Hand, dealer: &Hand) -> Decider {
        let steps: &[Decider] = match self {
            Self::Classic => &[
                Decider::Kind,
                Decider::Points,
                Decider::HighestCard,
                Decider::Suit,
            ],
            Self::NoCommission => &[Decider::ThreeFaces, Decider::Points, Decider::Faces],
        };
        let (ours, theirs) = (self.strength(hand), self.strength(dealer));
        let parted_at = (0..steps.len()).find(|step| ours[*step] != theirs[*step]);
        parted_at.map_or(Decider::Tie, |step| steps[step])
    }

    /// What is compared, most important first.
    fn strength(self, hand: &Hand) -> [u8; 4] {
        match self {
            Self::Classic => {
                let [a, b, c] = hand.cards.map(|card| (number(card), card.suit()));
                let (rank, suit) = a.max(b).max(c);
                [hand.kind as u8, hand.points, rank, suit]
            }
            // Short of three faces, the kinds are in order of their number of faces.
            Self::NoCommission => [
                u8::from(hand.kind == Kind::SanGong),
                hand.points,
                hand.kind as u8,
                0,
            ],
        }
    }

    fn winnings(self, hand: &Hand, bet: i64) -> i64 {
        match self {
            Self::Classic if hand.kind >= Kind::SanTiao => 2 * bet,
            Self::NoCommission if hand.points == 6 => bet / 2,
            _ => bet,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::cards::CardSet;

    fn every_hand(rules: Variant) -> Vec<Hand> {
        let deck = Card::deck();
        let triples =
            (0..52).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c])));
        triples
            .map(|triple| rules.hand(triple.map(|index| deck[index])))
            .collect()
    }

    fn hand(rules: Variant, names: [&str; 3]) -> Hand {
        rules.hand(names.map(|name| name.parse().unwrap()))
    }

    /// The player's gain on a bet of 2, summed over every deal, and the number of deals.
    ///
    /// Hands of equal strength settle alike, so dealers are counted by strength. Those that share
    /// no card with the player's hand are found by inclusion and exclusion.
    fn total_gain(rules: Variant) -> (i64, i64) {
        let hands = every_hand(rules);
        let subsets = |hand: &Hand| {
            let cards = hand.cards;
            (0..8).map(move |mask| {
                let picked = (0..3).filter(|bit| mask >> bit & 1 == 1);
                picked.map(|bit| cards[bit]).collect::<CardSet>().to_vec()
            })
        };
        type CountByStrength = BTreeMap<[u8; 4], (Hand, i64)>;
        let mut holding: BTreeMap<Vec<Card>, CountByStrength> = BTreeMap::new();
        for hand in &hands {
            for subset in subsets(hand) {
                let by_strength = holding.entry(subset).or_default();
                by_strength
                    .entry(rules.strength(hand))
                    .or_insert((*hand, 0))
                    .1 += 1;
            }
        }
        let (mut gain, mut deals) = (0, 0);
        for hand in &hands {
            for subset in subsets(hand) {
                let sign = if subset.len() % 2 == 0 { 1 } else { -1 };
                for (dealer, count) in holding[&subset].values() {
                    gain += sign * count * rules.settle(hand, dealer, 2).1;
                    deals += sign * count;
                }
            }
        }
        (gain, deals)
    }

    #[test]
    fn classic_hands_have_the_known_counts() {
        let hands = every_hand(Variant::Classic);
        let count = |kind| hands.iter().filter(|hand| hand.kind == kind).count();
        let kinds = [
            Kind::SanGong,
            Kind::SanTiao,
            Kind::ShuangGong,
            Kind::DanGong,
            Kind::WuGong,
        ];
        assert_eq!(kinds.map(count), [220, 40, 2_640, 9_360, 9_840]);
    }

    #[test]
    fn classic_returns_exactly_its_known_share() {
        let (gain, deals) = total_gain(Variant::Classic);
        assert_eq!(deals, 407_170_400);
        assert_eq!(gain * 1_454_180, 17_041 * 2 * deals);
    }

    #[test]
    fn no_commission_returns_exactly_its_known_share() {
        let (gain, deals) = total_gain(Variant::NoCommission);
        assert_eq!(gain * 101_792_600, -3_110_763 * 2 * deals);
    }

    #[test]
    fn classic_breaks_ties_by_the_highest_card_and_its_suit() {
        let settle = |ours, theirs| {
            let rules = Variant::Classic;
            rules.settle(&hand(rules, ours), &hand(rules, theirs), 10)
        };
        assert_eq!(
            settle(["KD", "AS", "4S"], ["QS", "2S", "3S"]),
            (Showdown::Win, 10)
        );
        assert_eq!(
            settle(["KC", "AS", "4S"], ["KH", "2S", "3S"]),
            (Showdown::Loss, -10)
        );
        assert_eq!(
            settle(["TD", "TS", "TH"], ["KH", "QS", "9S"]),
            (Showdown::Win, 20)
        );
    }

    #[test]
    fn the_first_step_that_parts_two_hands_decides() {
        use {Decider::*, Variant::*};
        for (rules, ours, theirs, decider) in [
            (Classic, ["KD", "AS", "2S"], ["4S", "2H", "3S"], Kind),
            (Classic, ["KD", "AS", "5S"], ["QS", "2S", "3S"], Points),
            (Classic, ["KD", "AS", "4S"], ["QS", "2S", "3S"], HighestCard),
            (Classic, ["KC", "AS", "4S"], ["KH", "2S", "3S"], Suit),
            (
                NoCommission,
                ["KD", "QS", "JS"],
                ["4S", "2H", "3S"],
                ThreeFaces,
            ),
            (NoCommission, ["KD", "AS", "2S"], ["4S", "2H", "3S"], Points),
            (NoCommission, ["KD", "AS", "8S"], ["4S", "2H", "3S"], Faces),
            (NoCommission, ["KD", "AS", "4S"], ["QS", "2S", "3S"], Tie),
        ] {
            assert_eq!(
                rules.decider(&hand(rules, ours), &hand(rules, theirs)),
                decider
            );
        }
    }

    #[test]
    fn no_commission_halves_a_win_on_six_rounding_down() {
        let rules = Variant::NoCommission;
        let (six, five) = (
            hand(rules, ["AS", "2S", "3S"]),
            hand(rules, ["KS", "QS", "5S"]),
        );
        assert_eq!(rules.settle(&six, &five, 15), (Showdown::Win, 7));
    }
}
