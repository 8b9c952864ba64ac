//! What an operator can change.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::STAKES;
use crate::{
    engine::{GameLimits, GamePolicy, check_range},
    error::{Result, refuse},
};

const MAX_PUBLIC_STAKES: usize = 10;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct DouDizhuPolicy {
    /// The stakes that matchmaking takes, from the lowest. Keep them few, so that players meet.
    pub public_stakes: Vec<i64>,
}

impl Default for DouDizhuPolicy {
    fn default() -> Self {
        Self {
            public_stakes: vec![10, 50, 200, 1_000],
        }
    }
}

impl GamePolicy for DouDizhuPolicy {
    fn limits(&self) -> Result<GameLimits> {
        let stakes = &self.public_stakes;
        if !(1..=MAX_PUBLIC_STAKES).contains(&stakes.len()) || !stakes.is_sorted_by(|a, b| a < b) {
            refuse!(
                InvalidRequest,
                "public_stakes: it lists 1 to {MAX_PUBLIC_STAKES} different stakes, from the lowest"
            );
        }
        for &stake in stakes {
            check_range("public_stakes", stake, STAKES)?;
        }
        Ok(GameLimits::default())
    }
}
