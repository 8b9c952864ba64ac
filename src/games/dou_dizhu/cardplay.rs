//! The play of the cards, from the landlord's opening lead to the first empty hand.

use serde::{Deserialize, Serialize};

use super::{Play, Ranks, SEATS};
use crate::{
    cards::{Card, CardSet},
    error::{Result, refuse},
};

pub fn ranks(cards: CardSet) -> Ranks {
    cards.iter().map(Card::rank).collect()
}

fn names(cards: CardSet) -> String {
    let names: Vec<String> = cards.iter().map(|card| card.to_string()).collect();
    names.join(" ")
}

/// A seat's turn. A pass has no cards.
#[derive(Clone, Copy)]
pub struct SeatTurn {
    pub seat: usize,
    pub cards: CardSet,
}

impl SeatTurn {
    pub fn play(self) -> Option<Play> {
        Play::classify(ranks(self.cards))
    }
}

/// Every turn so far. All of it is public.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cardplay {
    pub landlord: usize,
    turns: Vec<CardSet>,
}

impl Cardplay {
    pub fn new(landlord: usize) -> Self {
        Self {
            landlord,
            turns: Vec::new(),
        }
    }

    pub fn next_seat(&self) -> usize {
        (self.landlord + self.turns.len()) % SEATS
    }

    pub fn turns(&self) -> impl DoubleEndedIterator<Item = SeatTurn> {
        self.turns
            .iter()
            .enumerate()
            .map(|(index, &cards)| SeatTurn {
                seat: (self.landlord + index) % SEATS,
                cards,
            })
    }

    pub fn played_cards(&self) -> CardSet {
        self.turns
            .iter()
            .fold(CardSet::default(), |all, cards| all | *cards)
    }

    /// The play that the next seat must beat, or `None` on a lead.
    pub fn to_beat(&self) -> Option<(SeatTurn, Play)> {
        let mut since_own_turn = self.turns().rev().take(SEATS - 1);
        since_own_turn.find_map(|turn| Some((turn, turn.play()?)))
    }

    pub fn pass(&mut self) -> Result<()> {
        if self.to_beat().is_none() {
            refuse!(MustLead, "you have the lead, so you must play");
        }
        self.turns.push(CardSet::default());
        Ok(())
    }

    /// Moves `cards` from `hand` to the table.
    pub fn play(&mut self, hand: &mut CardSet, cards: CardSet) -> Result<Play> {
        let missing = cards - *hand;
        if !missing.is_empty() {
            refuse!(CardsNotInHand, "you do not hold {}", names(missing));
        }
        if cards.is_empty() {
            refuse!(NotAPlay, "`cards` is empty: to play nothing, send `pass`");
        }
        let Some(play) = Play::classify(ranks(cards)) else {
            refuse!(NotAPlay, "{} is none of the 14 kinds of play", names(cards));
        };
        if let Some((last, target)) = self.to_beat()
            && !play.beats(target)
        {
            let (ours, theirs) = (names(cards), names(last.cards));
            refuse!(
                DoesNotBeat,
                "{ours} ({}) does not beat {theirs} ({})",
                play.kind(),
                target.kind()
            );
        }
        *hand = *hand - cards;
        self.turns.push(cards);
        Ok(play)
    }

    /// Bombs and rockets played.
    pub fn bombs(&self) -> u32 {
        let plays = self.turns().filter_map(SeatTurn::play);
        plays.filter(|play| play.is_bomb_or_rocket()).count() as u32
    }

    /// Whether the losing side never got to play, the landlord's opening lead aside.
    pub fn is_spring(&self, landlord_won: bool) -> bool {
        let mut later_plays = self.turns().skip(1).filter(|turn| !turn.cards.is_empty());
        later_plays.all(|turn| (turn.seat == self.landlord) == landlord_won)
    }
}
