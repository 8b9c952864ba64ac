//! A leaderboard, as a game declares it.

use super::Attempt;

#[derive(Debug, PartialEq, Eq)]
pub struct Board {
    /// Its name in the API.
    pub name: &'static str,
    /// Its number in the database, which never changes. No two boards share one.
    pub number: i32,
    pub ranking: Ranking,
}

/// What a board ranks players by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Ranking {
    /// Their chips, those in play included. Only [`Board::CHIPS`] does.
    Chips,
    /// The sum of their outcomes' `net`.
    Winnings,
    /// Elo, from outcomes that are rated.
    Rating,
    /// Their best attempt: the fewest moves, then the least time.
    Best,
}

impl Ranking {
    /// The value, and for an attempt the `elapsed_ms`, that an entry's sort key stands for.
    pub fn read_key(self, key: i64) -> (i64, Option<i64>) {
        match self {
            Self::Best => {
                let (moves, elapsed_ms) = Attempt::read_key(key);
                (moves, Some(elapsed_ms))
            }
            Self::Chips | Self::Rating | Self::Winnings => (-key, None),
        }
    }
}

impl Board {
    /// The one board that belongs to no game.
    pub const CHIPS: Self = Self::new("chips", 1, Ranking::Chips);

    pub const fn new(name: &'static str, number: i32, ranking: Ranking) -> Self {
        Self {
            name,
            number,
            ranking,
        }
    }
}
