//! What happens in a game, and who is told.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::PlayKind;
use crate::{
    cards::Card,
    engine::{Audience, GameEvent},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Readied,
    Dealt {
        #[schema(value_type = Vec<String>)]
        cards: Vec<Card>,
    },
    Bid {
        points: u8,
    },
    Called,
    Robbed,
    Passed,
    LandlordChosen {
        #[schema(value_type = Vec<String>)]
        cards: Vec<Card>,
    },
    DoubleChosen,
    Doubled,
    Played {
        #[schema(value_type = Vec<String>)]
        cards: Vec<Card>,
        kind: PlayKind,
    },
    Settled {
        net: i64,
    },
}

impl GameEvent for Event {
    #[deny(clippy::wildcard_enum_match_arm)]
    fn audience(&self) -> Audience {
        match self {
            Self::Dealt { .. } => Audience::OwnSeat,
            Self::Readied
            | Self::Bid { .. }
            | Self::Called
            | Self::Robbed
            | Self::Passed
            | Self::LandlordChosen { .. }
            | Self::DoubleChosen
            | Self::Doubled
            | Self::Played { .. }
            | Self::Settled { .. } => Audience::Everyone,
        }
    }
}
