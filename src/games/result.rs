//! What a finished game or round came to for one human.

use serde::Serialize;
use uuid::Uuid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum GameResult {
    DouDizhu {
        ranked: bool,
        landlord: bool,
        won: bool,
        net: i64,
        /// The landlord is first.
        seats: [Rated; 3],
    },
    SanGong {
        net: i64,
    },
    Memory {
        rows: u8,
        cols: u8,
        moves: u32,
        elapsed_ms: i64,
        score: u32,
        formula_version: u16,
    },
}

/// Where a seat's Elo rating comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Rated {
    Player(Uuid),
    /// A bot's rating is fixed.
    Bot(i32),
}
