//! What an operator can change.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    engine::{GameLimits, GamePolicy, check_range, limit_of},
    error::Result,
};

#[derive(Default, Serialize, Deserialize, ToSchema)]
pub struct MemoryPolicy {
    /// A game whose flips came faster than this, on average, does not count.
    least_ms_per_move: u32,
    /// Games opened on the sizes that have a board. Later ones are unranked. 0 is no limit.
    ranked_attempts_a_day: u32,
}

impl GamePolicy for MemoryPolicy {
    fn live() -> Self {
        Self {
            least_ms_per_move: 250,
            ranked_attempts_a_day: 30,
        }
    }

    fn limits(&self) -> Result<GameLimits> {
        check_range("least_ms_per_move", self.least_ms_per_move, 0..=10_000)?;
        check_range(
            "ranked_attempts_a_day",
            self.ranked_attempts_a_day,
            0..=100_000,
        )?;
        Ok(GameLimits {
            least_ms_per_move: limit_of(self.least_ms_per_move),
            ranked_attempts_a_day: limit_of(self.ranked_attempts_a_day),
            ..GameLimits::default()
        })
    }
}
