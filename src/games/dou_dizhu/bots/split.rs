//! Splits a hand into the plays that are worth most together.
//!
//! Worth is in hundredths of a lead. A low solo needs a lead to be rid of, so it is worth -100.
//! The big joker wins one, so it is worth about 100. `hard`'s network was trained on these splits:
//! retrain it after any change here.

use super::knowledge::Knowledge;
use crate::{
    cards::Rank,
    games::dou_dizhu::{Play, PlayKind, RankSet, Ranks},
};

/// A solo, pair, trio and bomb of each rank.
#[rustfmt::skip]
const GROUP_WORTH: [[i32; Rank::COUNT]; 4] = [
    //  3    4    5    6    7    8    9    T    J    Q    K    A    2    B    R
    [-100, -98, -95, -91, -86, -80, -72, -62, -50, -36, -18,  10,  60,  85, 115],
    [-100, -96, -91, -85, -77, -68, -57, -44, -28,  -8,  18,  50, 135,   0,   0],
    [ -85, -78, -71, -63, -55, -46, -36, -25, -12,   3,  22,  55, 170,   0,   0],
    [ 150, 152, 154, 156, 158, 160, 162, 164, 166, 168, 175, 200, 300,   0,   0],
];
const ROCKET_WORTH: i32 = 240;
/// The shortest straight, pair chain and plane, and its worth when it starts from 3.
const SHORTEST_ROWS: [(u8, i32); 3] = [(5, -70), (3, -50), (2, -25)];
/// What a row gains for each rank that its top is higher.
const ROW_STEP_WORTH: i32 = 6;
/// Twenty cards hold no more.
const MOST_ROWS: usize = 4;

/// A play without its kickers: `width` cards of each of `links` ranks, from `low` up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayBody {
    pub width: u8,
    pub low: Rank,
    pub links: u8,
}

impl PlayBody {
    pub fn of(play: Play) -> Self {
        Self {
            width: play.kind().shape().width,
            low: play.low(),
            links: play.links(),
        }
    }

    pub fn worth(self) -> i32 {
        let by_width = usize::from(self.width) - 1;
        if self.links == 1 {
            return GROUP_WORTH[by_width][self.low.index()];
        }
        if self.is_rocket() {
            return ROCKET_WORTH;
        }
        let (shortest, worth) = SHORTEST_ROWS[by_width];
        worth + ROW_STEP_WORTH * (self.low.index() as i32 + i32::from(self.links - shortest))
    }

    pub fn is_bomb_or_rocket(self) -> bool {
        self.width == 4 || self.is_rocket()
    }

    fn is_rocket(self) -> bool {
        self == Self::of(Play::ROCKET)
    }

    /// How many higher bodies of its shape an opponent could hold.
    pub fn threats(self, view: &Knowledge) -> usize {
        view.threats_to_body(self.width, self.low, self.links)
    }

    fn ranks(self) -> Ranks {
        RankSet::row(self.low, self.links).times(self.width)
    }
}

/// A hand as rows, and groups of one rank. The cards in neither are kickers.
#[derive(Clone, Copy, Debug)]
pub struct Split {
    pub worth: i32,
    rows: [Option<PlayBody>; MOST_ROWS],
    groups: Ranks,
}

impl Split {
    pub fn best(hand: Ranks) -> Self {
        let mut start = Self {
            worth: 0,
            rows: [None; MOST_ROWS],
            groups: hand,
        };
        if hand.contains(Ranks::JOKERS) {
            start = start.with_row(PlayBody::of(Play::ROCKET));
        }
        let mut best = Self {
            worth: i32::MIN,
            ..start
        };
        start.search(1, Rank::THREE, &mut best);
        best
    }

    /// The plays that the hand goes out in.
    pub fn bodies(&self) -> impl Iterator<Item = PlayBody> {
        let groups = self.groups.at_least(1).map(|low| PlayBody {
            width: self.groups.count(low),
            low,
            links: 1,
        });
        self.rows.iter().flatten().copied().chain(groups)
    }

    /// Tries each further row. Rows are taken by rising width and rank, so no set is met twice.
    fn search(&self, from_width: u8, from_rank: Rank, best: &mut Self) {
        let finished = self.with_kickers();
        if finished.worth > best.worth {
            *best = finished;
        }
        for width in from_width..=3 {
            let held = self.groups.at_least(width) & RankSet::ROW_RANKS;
            let (shortest, _) = SHORTEST_ROWS[usize::from(width) - 1];
            for low in held.row_starts(shortest) {
                if width == from_width && low < from_rank {
                    continue;
                }
                let fits = |links: &u8| (RankSet::row(low, *links) - held).is_empty();
                for links in (shortest..).take_while(fits) {
                    self.with_row(PlayBody { width, low, links })
                        .search(width, low, best);
                }
            }
        }
    }

    fn with_row(mut self, row: PlayBody) -> Self {
        self.rows.rotate_right(1);
        self.rows[0] = Some(row);
        self.groups -= row.ranks();
        self.worth += row.worth();
        self
    }

    /// Gives each trio the worst solo or pair to carry, and adds the worth of the groups left.
    fn with_kickers(mut self) -> Self {
        let planes = self.rows.iter().flatten().filter(|row| row.width == 3);
        let trios =
            self.groups.exactly(3).size() + planes.map(|row| usize::from(row.links)).sum::<usize>();
        for _ in 0..trios {
            let lowest = |width| {
                Some(PlayBody {
                    width,
                    low: self.groups.exactly(width).lowest()?,
                    links: 1,
                })
            };
            let worst = [lowest(1), lowest(2)]
                .into_iter()
                .flatten()
                .min_by_key(|body| body.worth());
            match worst {
                Some(kicker) if kicker.worth() < 0 => self.groups -= kicker.ranks(),
                _ => break,
            }
        }
        for rank in self.groups.at_least(1) {
            self.worth += GROUP_WORTH[usize::from(self.groups.count(rank)) - 1][rank.index()];
        }
        self
    }
}

/// The splits of recent hands, in a fixed space.
pub struct SplitCache(Vec<(Ranks, Split)>);

impl Default for SplitCache {
    fn default() -> Self {
        Self(vec![
            (Ranks::EMPTY, Split::best(Ranks::EMPTY));
            1 << Self::SLOT_BITS
        ])
    }
}

impl SplitCache {
    const SLOT_BITS: u32 = 11;

    pub fn best(&mut self, hand: Ranks) -> &Split {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let hash = hand.bits().wrapping_mul(GOLDEN_RATIO);
        let slot = &mut self.0[(hash >> (u64::BITS - Self::SLOT_BITS)) as usize];
        if slot.0 != hand {
            *slot = (hand, Split::best(hand));
        }
        &slot.1
    }
}

/// The worth of a play as a part of a split. Four with kickers is no bomb, and counts as a trio.
pub fn worth_of(play: Play) -> i32 {
    match play.kind() {
        PlayKind::FourSolos | PlayKind::FourPairs => PlayBody {
            width: 3,
            ..PlayBody::of(play)
        }
        .worth(),
        _ => PlayBody::of(play).worth(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(hand: &str) -> Vec<String> {
        let mut bodies: Vec<_> = Split::best(hand.parse().unwrap())
            .bodies()
            .map(|body| body.ranks().to_string())
            .collect();
        bodies.sort();
        bodies
    }

    #[test]
    fn overlapping_straights_beat_one_long_one() {
        assert_eq!(split("345667789T"), ["34567", "6789T"]);
    }

    #[test]
    fn trios_carry_the_worst_cards_and_no_good_ones() {
        assert_eq!(split("3777Q2"), ["2", "777", "Q"]);
        assert_eq!(split("7772"), ["2", "777"]);
    }

    #[test]
    fn bombs_and_the_rocket_stay_whole() {
        assert_eq!(split("3344555567BR"), ["33", "44", "5555", "6", "7", "BR"]);
    }
}
