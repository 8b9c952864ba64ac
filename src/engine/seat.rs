//! Who sits at a table.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::BotLevel;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Player(Uuid),
    Bot(BotLevel),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub occupant: Occupant,
    /// The most that the seat can lose, in games that have a buy-in. Notional if unranked.
    #[serde(default, skip_serializing_if = "is_default")]
    pub buy_in: Option<i64>,
    /// Chips that have left the player's wallet and wait on this table's result.
    #[serde(default, skip_serializing_if = "is_default")]
    pub escrow: i64,
    /// An entrant's notional chips.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bankroll: Option<i64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub autoplay: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub left: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub timeouts_in_a_row: u8,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Seat {
    pub fn new(occupant: Occupant, buy_in: Option<i64>) -> Self {
        Self {
            occupant,
            buy_in,
            escrow: 0,
            bankroll: None,
            autoplay: false,
            left: false,
            timeouts_in_a_row: 0,
        }
    }

    pub fn player_id(&self) -> Option<Uuid> {
        match self.occupant {
            Occupant::Player(id) => Some(id),
            Occupant::Bot(_) => None,
        }
    }

    pub fn bot(&self) -> Option<BotLevel> {
        match self.occupant {
            Occupant::Player(_) => None,
            Occupant::Bot(level) => Some(level),
        }
    }

    /// A human who has not left.
    pub fn is_present(&self) -> bool {
        self.bot().is_none() && !self.left
    }

    /// A human who makes their own moves.
    pub fn is_playing(&self) -> bool {
        self.is_present() && !self.autoplay
    }
}

/// A table's places, by seat number. A vacant one is `None`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats(pub(super) Vec<Option<Seat>>);

impl Seats {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, number: usize) -> Option<&Seat> {
        self.0.get(number)?.as_ref()
    }

    pub(super) fn get_mut(&mut self, number: usize) -> Option<&mut Seat> {
        self.0.get_mut(number)?.as_mut()
    }

    pub fn taken(&self) -> impl Iterator<Item = (usize, &Seat)> {
        (0..self.count()).filter_map(|number| Some((number, self.get(number)?)))
    }

    pub fn vacant(&self) -> impl Iterator<Item = usize> {
        (0..self.count()).filter(|number| self.get(*number).is_none())
    }

    /// The numbers of the taken seats that pass `test`.
    pub fn those(&self, test: impl Fn(&Seat) -> bool) -> impl Iterator<Item = usize> {
        self.taken()
            .filter_map(move |(number, seat)| test(seat).then_some(number))
    }

    pub fn player_ids(&self) -> impl Iterator<Item = Uuid> {
        self.taken().filter_map(|(_, seat)| seat.player_id())
    }

    pub fn number_of(&self, player_id: Uuid) -> Option<usize> {
        self.those(|seat| seat.player_id() == Some(player_id))
            .next()
    }
}

/// Whose eyes a view is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Seat(usize),
    Spectator,
    /// Sees every card. Only for rounds that are over.
    Replay,
}

impl Viewer {
    pub fn seat(self) -> Option<usize> {
        match self {
            Self::Seat(number) => Some(number),
            Self::Spectator | Self::Replay => None,
        }
    }

    pub fn sees_cards_of(self, seat: usize) -> bool {
        self == Self::Seat(seat) || self == Self::Replay
    }
}
