//! What happens in a round. Cards exist only once it is settled, so all of it is public.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Hand, Showdown};
use crate::engine::{Audience, GameEvent};

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    BetPlaced {
        amount: i64,
    },
    SatOut,
    /// The dealer's hand has no `seat`.
    Shown {
        round: u32,
        #[serde(flatten)]
        hand: Hand,
    },
    Settled {
        net: i64,
        outcome: Showdown,
    },
}

impl GameEvent for Event {
    #[deny(clippy::wildcard_enum_match_arm)]
    fn audience(&self) -> Audience {
        match self {
            Self::BetPlaced { .. } | Self::SatOut | Self::Shown { .. } | Self::Settled { .. } => {
                Audience::Everyone
            }
        }
    }
}
