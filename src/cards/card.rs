//! Playing cards and their two-letter names.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::error::{Code, Error};

/// A rank. They sort from 3 up to king, then ace, 2, the small joker and the big one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    pub const COUNT: usize = 15;
    pub const THREE: Self = Self(0);
    pub const TEN: Self = Self(7);
    pub const JACK: Self = Self(8);
    pub const KING: Self = Self(10);
    pub const ACE: Self = Self(11);
    pub const TWO: Self = Self(12);
    pub const SMALL_JOKER: Self = Self(13);
    pub const BIG_JOKER: Self = Self(14);

    const LETTERS: &[u8; Self::COUNT] = b"3456789TJQKA2BR";
    const NAMES: [&str; Self::COUNT] = [
        "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A", "2", "BJ", "RJ",
    ];

    /// The rank `index` steps above 3.
    pub const fn new(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Every rank, lowest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::new)
    }

    /// One letter, with `B` and `R` for the jokers.
    pub fn letter(self) -> char {
        char::from(Self::LETTERS[self.index()])
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|rank| rank.letter() == letter.to_ascii_uppercase())
    }

    /// The name in the API, with `BJ` and `RJ` for the jokers.
    pub fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    pub fn is_joker(self) -> bool {
        self >= Self::SMALL_JOKER
    }
}

/// One of the 54 cards. Cards sort by rank, then by suit: ♦ ♣ ♥ ♠.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, utoipa::ToSchema)]
#[schema(value_type = String, example = "TD")]
pub struct Card(pub(super) u8);

impl Card {
    const SUITS: [char; 4] = ['D', 'C', 'H', 'S'];

    fn new(rank: Rank, suit: u8) -> Self {
        Self(rank.0 * 4 + suit)
    }

    pub fn rank(self) -> Rank {
        Rank(self.0 / 4)
    }

    /// The suit's strength, from 0 for diamonds to 3 for spades.
    pub fn suit(self) -> u8 {
        self.0 % 4
    }

    /// The 52 cards in the order that the shuffle starts from: `AD AC AH AS 2D … KS`.
    pub fn deck() -> Vec<Self> {
        [Rank::ACE, Rank::TWO]
            .into_iter()
            .chain(Rank::all().take_while(|rank| *rank <= Rank::KING))
            .flat_map(|rank| (0..4).map(move |suit| Self::new(rank, suit)))
            .collect()
    }

    pub fn deck_with_jokers() -> Vec<Self> {
        let mut deck = Self::deck();
        deck.extend([Rank::SMALL_JOKER, Rank::BIG_JOKER].map(|rank| Self::new(rank, 0)));
        deck
    }

    fn letters(self) -> [u8; 2] {
        let suit = match self.rank().is_joker() {
            true => 'J',
            false => Self::SUITS[usize::from(self.suit())],
        };
        [self.rank().letter() as u8, suit as u8]
    }

    fn parse(name: &str) -> Option<Self> {
        let mut letters = name.trim().chars();
        let suit = letters.next_back()?.to_ascii_uppercase();
        let rank = match letters.as_str() {
            "10" => Rank::TEN,
            letter => Rank::from_letter(letter.parse().ok()?)?,
        };
        if rank.is_joker() {
            return (suit == 'J').then(|| Self::new(rank, 0));
        }
        let suit = Self::SUITS.iter().position(|known| *known == suit)?;
        Some(Self::new(rank, suit as u8))
    }
}

impl FromStr for Card {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::parse(name).ok_or_else(|| {
            Code::InvalidRequest.because(format!(
                "{name:?} is not a card: write a rank (A 2-9 T J Q K) and a suit (S H C D), \
                 or BJ or RJ"
            ))
        })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.letters()))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&String::from_utf8_lossy(&self.letters()))
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde_with::As::<serde_with::DisplayFromStr>::deserialize(deserializer)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_card_reads_back_in_any_case() {
        for card in Card::deck_with_jokers() {
            assert_eq!(card.to_string().parse(), Ok(card));
            assert_eq!(card.to_string().to_lowercase().parse(), Ok(card));
        }
        assert_eq!(" 10h ".parse::<Card>().unwrap().to_string(), "TH");
    }

    proptest! {
        #[test]
        fn text_is_a_card_only_if_it_names_one(text in "\\PC{0,4}|[0-9a-zA-Z ]{0,3}") {
            let name = text.trim().to_ascii_uppercase().replace("10", "T");
            let named = Card::deck_with_jokers().into_iter().find(|card| card.to_string() == name);
            prop_assert_eq!(text.parse::<Card>().ok(), named);
        }
    }
}
