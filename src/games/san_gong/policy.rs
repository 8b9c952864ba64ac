//! What an operator can change.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{BET, LARGEST_BET};
use crate::{
    engine::{Bounds, GameLimits, GamePolicy, check_range},
    error::Result,
};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct SanGongPolicy {
    min_bet: i64,
    max_bet: i64,
}

impl SanGongPolicy {
    pub fn bet(&self) -> Bounds {
        (self.min_bet..=self.max_bet).into()
    }
}

impl Default for SanGongPolicy {
    fn default() -> Self {
        Self {
            min_bet: BET.min,
            max_bet: BET.max,
        }
    }
}

impl GamePolicy for SanGongPolicy {
    fn limits(&self) -> Result<GameLimits> {
        check_range("max_bet", self.max_bet, 1..=LARGEST_BET)?;
        check_range("min_bet", self.min_bet, 1..=self.max_bet)?;
        Ok(GameLimits {
            bet: Some(self.bet()).filter(|bet| *bet != BET),
            ..GameLimits::default()
        })
    }
}
