//! What a finished game or round came to for one human. It is plain data, so settlement knows no
//! game. It counts only on the boards of the game that was played, and only at a ranked table.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use serde_with::skip_serializing_none;
use uuid::Uuid;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    /// With it, the outcome counts in the player's `played`, `won` and `net`.
    pub won: Option<bool>,
    /// Chips won or lost, for the game's board of winnings.
    pub net: Option<i64>,
    /// Added to the fields of these names in the player's statistics.
    pub counters: BTreeMap<&'static str, i64>,
    /// Every seat, for the game's board of ratings. See [`Step::teams`](super::Step::teams).
    pub teams: Option<Vec<Rated>>,
    pub attempt: Option<Attempt>,
    /// An object for the game's [`OwnSql`](super::OwnSql). `results` has columns for
    /// `landlord`, `rows`, `cols` and `formula_version`.
    pub detail: Option<Value>,
}

impl Outcome {
    pub fn of_chips(won: bool, net: i64) -> Self {
        Self {
            won: Some(won),
            net: Some(net),
            ..Self::default()
        }
    }

    pub fn counting(mut self, counter: &'static str, amount: impl Into<i64>) -> Self {
        self.counters.insert(counter, amount.into());
        self
    }
}

/// One seat in a rated game. The winners' mean rating is set against the losers'.
#[skip_serializing_none]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rated {
    pub won: bool,
    pub player_id: Option<Uuid>,
    pub bot_rating: Option<i32>,
}

/// A try at a puzzle, of which a player's best is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Attempts are compared only within a series. The game's board with this number, if it has
    /// one, ranks them.
    pub series: i32,
    pub moves: u32,
    pub elapsed_ms: i64,
    pub score: u32,
}

impl Attempt {
    const ELAPSED_BITS: u32 = 40;

    /// One number that sorts by moves, then by time.
    pub fn key(self) -> i64 {
        (i64::from(self.moves) << Self::ELAPSED_BITS) + self.elapsed_ms
    }

    /// The moves and the `elapsed_ms` in a key.
    pub fn read_key(key: i64) -> (i64, i64) {
        (key >> Self::ELAPSED_BITS, key % (1 << Self::ELAPSED_BITS))
    }
}
