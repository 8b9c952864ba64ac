//! The fourteen kinds of play: which cards make one, and what beats what.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{RankSet, Ranks};
use crate::cards::{Card, Rank};

/// The shape of a Dou Dizhu play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PlayKind {
    Solo,
    Pair,
    Trio,
    TrioSolo,
    TrioPair,
    Straight,
    PairChain,
    Plane,
    PlaneSolos,
    PlanePairs,
    FourSolos,
    FourPairs,
    Bomb,
    Rocket,
}

/// A play is a body of ranks in a row (its links), and perhaps kickers.
pub struct Shape {
    /// Cards of each rank in the body.
    pub width: u8,
    pub links: RangeInclusive<u8>,
    /// Cards in each kicker: 1 or 2, or 0 where there are none.
    pub kicker_width: u8,
    pub kickers_per_link: u8,
}

impl Shape {
    fn cards_per_link(&self) -> usize {
        usize::from(self.width + self.kicker_width * self.kickers_per_link)
    }
}

impl PlayKind {
    pub const ALL: [Self; 14] = [
        Self::Solo,
        Self::Pair,
        Self::Trio,
        Self::TrioSolo,
        Self::TrioPair,
        Self::Straight,
        Self::PairChain,
        Self::Plane,
        Self::PlaneSolos,
        Self::PlanePairs,
        Self::FourSolos,
        Self::FourPairs,
        Self::Bomb,
        Self::Rocket,
    ];

    pub const fn shape(self) -> Shape {
        let (width, links, kicker_width, kickers_per_link) = match self {
            Self::Solo => (1, 1..=1, 0, 0),
            Self::Pair => (2, 1..=1, 0, 0),
            Self::Trio => (3, 1..=1, 0, 0),
            Self::TrioSolo => (3, 1..=1, 1, 1),
            Self::TrioPair => (3, 1..=1, 2, 1),
            Self::Straight => (1, 5..=12, 0, 0),
            Self::PairChain => (2, 3..=10, 0, 0),
            Self::Plane => (3, 2..=6, 0, 0),
            Self::PlaneSolos => (3, 2..=5, 1, 1),
            Self::PlanePairs => (3, 2..=4, 2, 1),
            Self::FourSolos => (4, 1..=1, 1, 2),
            Self::FourPairs => (4, 1..=1, 2, 2),
            Self::Bomb => (4, 1..=1, 0, 0),
            Self::Rocket => (1, 2..=2, 0, 0),
        };
        Shape {
            width,
            links,
            kicker_width,
            kickers_per_link,
        }
    }
}

/// The kind's name in the API.
impl fmt::Display for PlayKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// Cards that may be played together. No cards have two readings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Play {
    ranks: Ranks,
    kind: PlayKind,
    low: Rank,
    links: u8,
}

impl Play {
    /// The cards of `hand` that make this play. Suits do not count, so the first of a rank serve.
    pub fn pick_from(self, hand: impl Iterator<Item = Card>) -> Vec<Card> {
        let mut taken = [0; Rank::COUNT];
        hand.filter(|card| {
            taken[card.rank().index()] += 1;
            taken[card.rank().index()] <= self.ranks().count(card.rank())
        })
        .collect()
    }

    pub const ROCKET: Self = Self::new(PlayKind::Rocket, Rank::SMALL_JOKER, 2, Ranks::JOKERS);

    pub(super) const fn new(kind: PlayKind, low: Rank, links: u8, ranks: Ranks) -> Self {
        Self {
            ranks,
            kind,
            low,
            links,
        }
    }

    /// The play that these cards make, if any.
    pub fn classify(ranks: Ranks) -> Option<Self> {
        if ranks.is_empty() {
            return None;
        }
        if ranks == Ranks::JOKERS {
            return Some(Self::ROCKET);
        }
        PlayKind::ALL
            .into_iter()
            .filter(|kind| *kind != PlayKind::Rocket)
            .find_map(|kind| Self::read_as(kind, ranks))
    }

    fn read_as(kind: PlayKind, ranks: Ranks) -> Option<Self> {
        let shape = kind.shape();
        let links = (ranks.len() / shape.cards_per_link()) as u8;
        if !ranks.len().is_multiple_of(shape.cards_per_link()) || !shape.links.contains(&links) {
            return None;
        }
        let low = ranks.exactly(shape.width).row_starts(links).find(|low| {
            let body = RankSet::row(*low, links);
            let kickers = ranks - body.times(shape.width);
            match shape.kicker_width {
                2 => kickers == kickers.at_least(1).times(2),
                _ => are_solo_kickers(kickers, body),
            }
        })?;
        Some(Self::new(kind, low, links, ranks))
    }

    pub fn kind(self) -> PlayKind {
        self.kind
    }

    /// All its cards, kickers included.
    pub fn ranks(self) -> Ranks {
        self.ranks
    }

    /// The lowest rank of the body, which plays of one shape are compared by.
    pub fn low(self) -> Rank {
        self.low
    }

    /// How many ranks the body has.
    pub fn links(self) -> u8 {
        self.links
    }

    pub fn is_bomb_or_rocket(self) -> bool {
        matches!(self.kind, PlayKind::Bomb | PlayKind::Rocket)
    }

    pub fn beats(self, target: Self) -> bool {
        if self.kind == target.kind {
            return self.links == target.links && self.low > target.low;
        }
        self.is_bomb_or_rocket() && target.kind != PlayKind::Rocket
    }
}

/// Solo kickers may repeat a rank, but hide no rocket, no bomb and no further link of the body.
pub(super) fn are_solo_kickers(kickers: Ranks, body: RankSet) -> bool {
    !kickers.contains(Ranks::JOKERS)
        && kickers.at_least(4).is_empty()
        && (kickers.at_least(3) & body.widened()).is_empty()
}

impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.ranks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn classify(text: &str) -> Option<Play> {
        Play::classify(text.parse().unwrap())
    }

    fn beats(play: &str, target: &str) -> bool {
        classify(play).unwrap().beats(classify(target).unwrap())
    }

    #[test]
    fn a_plane_ranks_by_its_body_and_not_by_a_trio_of_kickers() {
        assert_eq!(classify("333444555777").unwrap().low(), Rank::THREE);
        assert!(beats("444555666389", "333444555777"));
    }

    #[test]
    fn four_trios_in_a_row_are_only_a_plane() {
        assert_eq!(classify("333444555666").unwrap().kind(), PlayKind::Plane);
        assert!(!beats("777888999TTT", "333444555789"));
    }

    #[test]
    fn near_misses_are_no_plays() {
        for text in [
            "",
            "34",
            "3456",
            "3344",
            "JQKA2",
            "333BR",
            "33334444",
            "3333BR",
            "KKKAAA222",
        ] {
            assert_eq!(classify(text), None, "{text}");
        }
    }

    #[test]
    fn only_a_higher_body_of_the_same_shape_or_a_bomb_beats() {
        let ordered = [
            ("22", "AA"),
            ("4443", "3332"),
            ("3333", "222245"),
            ("4444", "3333"),
            ("BR", "2222"),
        ];
        for (higher, lower) in ordered {
            assert!(
                beats(higher, lower) && !beats(lower, higher),
                "{higher} {lower}"
            );
        }
        for (one, other) in [
            ("22", "22"),
            ("456789", "34567"),
            ("44", "3"),
            ("444456", "33"),
        ] {
            assert!(!beats(one, other) && !beats(other, one), "{one} {other}");
        }
    }
}
