//! Cards without their suits, packed into one word.

use std::{
    fmt,
    ops::{Add, AddAssign, BitAnd, BitOr, Sub, SubAssign},
    str::FromStr,
};

use crate::{
    cards::Rank,
    error::{Error, refuse},
};

/// Each rank has four bits, with 3 in the lowest.
const BITS: usize = 4;
/// The lowest of each rank's bits.
const ONES: u64 = 0x111_1111_1111_1111;

/// How many cards of each rank: a hand, a play, or what is still unseen.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ranks(u64);

impl Ranks {
    pub const EMPTY: Self = Self(0);
    pub const DECK: Self = Self(0x114_4444_4444_4444);
    pub const JOKERS: Self = Self(0x110_0000_0000_0000);

    pub const fn of(rank: Rank, count: u8) -> Self {
        Self((count as u64) << (BITS * rank.index()))
    }

    pub fn count(self, rank: Rank) -> u8 {
        (self.0 >> (BITS * rank.index())) as u8 & 0xf
    }

    pub fn len(self) -> usize {
        const LOW_HALVES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        let bytes = (self.0 & LOW_HALVES) + (self.0 >> BITS & LOW_HALVES);
        (bytes.wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, part: Self) -> bool {
        // A rank that is short borrows from its guard bit.
        const GUARDS: u64 = 8 * ONES;
        ((self.0 | GUARDS) - part.0) & GUARDS == GUARDS
    }

    /// The ranks held `count` times or more.
    pub fn at_least(self, count: u8) -> RankSet {
        RankSet((self.0 + u64::from(8 - count) * ONES) >> 3 & ONES)
    }

    pub fn exactly(self, count: u8) -> RankSet {
        self.at_least(count) - self.at_least(count + 1)
    }

    /// The cards whose rank is in `set`.
    pub fn within(self, set: RankSet) -> Self {
        Self(self.0 & (set.0 * 0xf))
    }

    /// The cards that both have.
    pub fn shared(self, other: Self) -> Self {
        (1..=4).fold(Self::EMPTY, |both, count| {
            both + (self.at_least(count) & other.at_least(count)).times(1)
        })
    }

    /// The packed counts, for hashing.
    pub fn bits(self) -> u64 {
        self.0
    }

    /// Every card, lowest first.
    pub fn cards(self) -> impl Iterator<Item = Rank> {
        self.at_least(1)
            .flat_map(move |rank| std::iter::repeat_n(rank, self.count(rank).into()))
    }
}

impl Add for Ranks {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        Self(self.0 + more.0)
    }
}

impl Sub for Ranks {
    type Output = Self;

    /// `part` must be contained in `self`.
    fn sub(self, part: Self) -> Self {
        debug_assert!(self.contains(part), "{self} does not contain {part}");
        Self(self.0 - part.0)
    }
}

impl AddAssign for Ranks {
    fn add_assign(&mut self, more: Self) {
        *self = *self + more;
    }
}

impl SubAssign for Ranks {
    fn sub_assign(&mut self, part: Self) {
        *self = *self - part;
    }
}

/// The ranks must come from one deck.
impl FromIterator<Rank> for Ranks {
    fn from_iter<I: IntoIterator<Item = Rank>>(ranks: I) -> Self {
        ranks
            .into_iter()
            .fold(Self::EMPTY, |all, rank| all + Self::of(rank, 1))
    }
}

/// Reads `3455TT2B`, in any order and case, with `10` for `T` and with spaces or commas between.
impl FromStr for Ranks {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut ranks = Self::EMPTY;
        for letter in text.replace("10", "T").chars() {
            if letter.is_whitespace() || letter == ',' {
                continue;
            }
            let Some(rank) = Rank::from_letter(letter) else {
                refuse!(
                    InvalidRequest,
                    "{letter:?} is not a rank: write 3-9 T J Q K A 2, and B or R for a joker"
                );
            };
            ranks += Self::of(rank, 1);
            if !Self::DECK.contains(ranks) {
                refuse!(InvalidRequest, "more of {letter:?} than a deck holds");
            }
        }
        Ok(ranks)
    }
}

impl fmt::Display for Ranks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.cards().map(Rank::letter).collect::<String>())
    }
}

impl fmt::Debug for Ranks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

/// A set of ranks, which iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RankSet(u64);

impl RankSet {
    /// 3 to A, the ranks that rows run within.
    pub const ROW_RANKS: Self = Self::row(Rank::THREE, 12);

    /// `length` ranks in a row, from `low` up.
    pub const fn row(low: Rank, length: u8) -> Self {
        Self((ONES & ((1 << (BITS * length as usize)) - 1)) << (BITS * low.index()))
    }

    pub fn above(rank: Rank) -> Self {
        Self(ONES << (BITS * (rank.index() + 1)) & ONES)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn size(self) -> usize {
        Ranks(self.0).len()
    }

    pub fn lowest(mut self) -> Option<Rank> {
        self.next()
    }

    pub fn highest(self) -> Option<Rank> {
        Some(Rank::new(self.0.checked_ilog2()? as usize / BITS))
    }

    /// `count` cards of each rank in the set.
    pub fn times(self, count: u8) -> Ranks {
        Ranks(self.0 * u64::from(count))
    }

    /// The ranks from which `length` ranks in a row are all in the set. A lone rank may be any,
    /// but a longer row stops at the ace.
    pub fn row_starts(self, length: u8) -> Self {
        if length == 1 {
            return self;
        }
        let usable = (self & Self::ROW_RANKS).0;
        Self((1..length).fold(usable, |starts, _| starts >> BITS & usable))
    }

    /// The set and the ranks next to it that could lengthen it as a row.
    pub fn widened(self) -> Self {
        Self(self.0 | (self.0 << BITS | self.0 >> BITS) & Self::ROW_RANKS.0)
    }
}

impl Iterator for RankSet {
    type Item = Rank;

    fn next(&mut self) -> Option<Rank> {
        if self.0 == 0 {
            return None;
        }
        let lowest = Rank::new(self.0.trailing_zeros() as usize / BITS);
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl BitAnd for RankSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for RankSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for RankSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranks(text: &str) -> Ranks {
        text.parse().unwrap()
    }

    #[test]
    fn text_is_read_as_people_type_it() {
        assert_eq!(ranks("b2 10,t 5543").to_string(), "3455TT2B");
        assert_eq!(ranks(&Ranks::DECK.to_string()).len(), 54);
        for wrong in ["33333", "BB", "1", "3S", "三"] {
            assert!(wrong.parse::<Ranks>().is_err(), "{wrong}");
        }
    }

    #[test]
    fn containment_goes_rank_by_rank() {
        assert!(ranks("3344R").contains(ranks("34R")));
        assert!(!ranks("3444").contains(ranks("33")));
        assert!(!ranks("R").contains(ranks("B")));
        assert_eq!(ranks("3344R") - ranks("34") + ranks("2"), ranks("342R"));
    }
}
