//! Bots. A game that has one also has hints and autoplay.

use serde::{Deserialize, Serialize};

use crate::json;

/// How well a bot plays.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    utoipa::ToSchema,
    clap::ValueEnum,
)]
#[serde(rename_all = "snake_case")]
pub enum BotLevel {
    Easy,
    Medium,
    Hard,
}

impl BotLevel {
    /// The fixed Elo rating that players are rated against.
    pub fn rating(self) -> i32 {
        match self {
            Self::Easy => 1350,
            Self::Medium => 1500,
            Self::Hard => 1650,
        }
    }
}

/// What one seat knows on its turn. It chooses from that alone, so it cannot see a hidden card.
pub trait Bot<Game, Move>: Send + Sync + Sized + 'static {
    /// False only for [`NoBot`].
    const CAN_SIT: bool = true;

    /// Copies out what `seat`, whose turn it is, may know.
    fn new(game: &Game, seat: usize) -> Option<Self>;

    /// Every legal move, best first.
    fn hints(&self) -> impl Iterator<Item = Move>;

    /// The same moves, in an order that says nothing of their worth.
    fn legal_moves(&self) -> Vec<Move>
    where
        Move: Serialize,
    {
        let mut moves: Vec<Move> = self.hints().collect();
        moves.sort_by_cached_key(json::text);
        moves
    }

    /// A legal move. `hard` thinks on threads of its own, so it alone may take milliseconds.
    fn choose(&self, _level: BotLevel, _seed: u64) -> Option<Move> {
        self.hints().next()
    }
}

/// For a game without bots.
pub enum NoBot {}

impl<Game, Move> Bot<Game, Move> for NoBot {
    const CAN_SIT: bool = false;

    fn new(_game: &Game, _seat: usize) -> Option<Self> {
        None
    }

    fn hints(&self) -> impl Iterator<Item = Move> {
        std::iter::empty()
    }
}
