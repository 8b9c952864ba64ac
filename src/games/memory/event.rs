//! What happens on the board. An event tells only of cards that are up, so all are public.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{Audience, GameEvent};

#[derive(Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Flipped {
        index: u8,
        symbol: u8,
    },
    Matched {
        #[schema(value_type = Vec<i32>)]
        indexes: [u8; 2],
    },
    Missed {
        #[schema(value_type = Vec<i32>)]
        indexes: [u8; 2],
    },
    Readied,
    /// The cards are laid for several players, and this seat begins.
    Laid,
    Passed,
}

impl GameEvent for Event {
    #[deny(clippy::wildcard_enum_match_arm)]
    fn audience(&self) -> Audience {
        match self {
            Self::Flipped { .. }
            | Self::Matched { .. }
            | Self::Missed { .. }
            | Self::Readied
            | Self::Laid
            | Self::Passed => Audience::Everyone,
        }
    }
}
