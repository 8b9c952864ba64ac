//! A game's own part of the operator's policy.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::Bounds;
use crate::error::Result;

/// A struct, which the policy holds under the game's name. Its default is the `open` preset.
pub trait GamePolicy: Default + Serialize + DeserializeOwned + ToSchema {
    /// The `live` preset.
    fn live() -> Self {
        Self::default()
    }

    /// Refuses a bad value by its name, and gives the limits that the server enforces.
    fn limits(&self) -> Result<GameLimits>;
}

#[skip_serializing_none]
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct GameLimits {
    /// For [`Rules::adopt`](super::Rules::adopt). Leave it out while it is the game's own default.
    pub bet: Option<Bounds>,
    pub least_ms_per_move: Option<u32>,
    pub ranked_attempts_a_day: Option<u32>,
}

/// For a game that has no part of its own.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "example-game"), expect(dead_code))]
pub struct NoPolicy {}

impl GamePolicy for NoPolicy {
    fn limits(&self) -> Result<GameLimits> {
        Ok(GameLimits::default())
    }
}

/// In the policy, a limit of 0 is none.
pub fn limit_of<T: Default + PartialEq>(value: T) -> Option<T> {
    (value != T::default()).then_some(value)
}
