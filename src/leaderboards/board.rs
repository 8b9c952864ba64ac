//! The boards that exist, and their periods.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::calendar::Day;

/// The version of Memory's score whose boards are served. Each version has boards of its own.
pub(super) const MEMORY_FORMULA_VERSION: u16 = crate::games::memory::FORMULA_VERSION;
/// The width of `elapsed_ms` in the SQL function `memory_key`.
const ELAPSED_BITS: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = BoardName)]
pub enum Board {
    /// Chips, those in play included.
    Chips,
    /// Elo from ranked Dou Dizhu tables.
    DouDizhuRating,
    /// Net chips from Dou Dizhu.
    DouDizhuWinnings,
    /// Net chips from San Gong.
    SanGongWinnings,
    /// Fewest moves, then least time, on a 4 × 4 board.
    #[serde(rename = "memory_4x4")]
    Memory4x4,
    /// The same on a 6 × 4 or 4 × 6 board.
    #[serde(rename = "memory_6x4")]
    Memory6x4,
    /// The same on a 6 × 6 board.
    #[serde(rename = "memory_6x6")]
    Memory6x6,
}

impl Board {
    pub const ALL: [Self; 7] = [
        Self::Chips,
        Self::DouDizhuRating,
        Self::DouDizhuWinnings,
        Self::SanGongWinnings,
        Self::Memory4x4,
        Self::Memory6x4,
        Self::Memory6x6,
    ];

    pub fn periods(self) -> &'static [Period] {
        match self {
            Self::Chips | Self::DouDizhuRating => &[Period::AllTime],
            _ => &[Period::AllTime, Period::Daily, Period::Weekly],
        }
    }

    pub fn is_memory(self) -> bool {
        matches!(self, Self::Memory4x4 | Self::Memory6x4 | Self::Memory6x6)
    }

    pub(super) fn for_memory(long_side: u8, short_side: u8) -> Option<Self> {
        match (long_side, short_side) {
            (4, 4) => Some(Self::Memory4x4),
            (6, 4) => Some(Self::Memory6x4),
            (6, 6) => Some(Self::Memory6x6),
            _ => None,
        }
    }

    /// The board's number in the database, which never changes.
    pub(super) fn number(self, memory_formula_version: u16) -> i32 {
        let memory = 100 * i32::from(memory_formula_version);
        match self {
            Self::Chips => 1,
            Self::DouDizhuRating => 2,
            Self::DouDizhuWinnings => 3,
            Self::SanGongWinnings => 4,
            Self::Memory4x4 => memory + 44,
            Self::Memory6x4 => memory + 64,
            Self::Memory6x6 => memory + 66,
        }
    }

    /// The value, and on a Memory board the `elapsed_ms`, that an entry's sort key stands for.
    pub(super) fn read_key(self, key: i64) -> (i64, Option<i64>) {
        if self.is_memory() {
            (key >> ELAPSED_BITS, Some(key & ((1 << ELAPSED_BITS) - 1)))
        } else {
            (-key, None)
        }
    }
}

/// The discriminants are those of the SQL function `board_id`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(description = "The stretch of time that a board covers, in the server's time zone.")]
pub enum Period {
    /// Since the first game.
    #[default]
    AllTime = 0,
    /// From midnight.
    Daily = 1,
    /// From Monday.
    Weekly = 2,
}

impl Period {
    /// The first day of the period that holds `day`, and the first day of the next.
    pub fn around(self, day: Day) -> Option<(Day, Day)> {
        match self {
            Self::AllTime => None,
            Self::Daily => Some((day, day.plus(1))),
            Self::Weekly => Some((day.monday(), day.monday().plus(7))),
        }
    }
}
