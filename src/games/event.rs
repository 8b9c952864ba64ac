//! What comes out of a table for clients to animate.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::{Viewer, dou_dizhu::PlayKind, san_gong};
use crate::cards::Card;

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = EventBody)]
pub struct Event {
    /// Absent for an event of the whole table, and for the dealer's hand.
    #[schema(value_type = Option<i32>)]
    pub seat: Option<usize>,
    #[serde(flatten)]
    pub kind: EventKind,
}

impl Event {
    pub fn is_visible_to(&self, viewer: Viewer) -> bool {
        match self.kind {
            EventKind::Dealt { .. } => self.seat.is_some_and(|seat| viewer.sees_cards_of(seat)),
            _ => true,
        }
    }
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum EventKind {
    Joined,
    Left,
    Started,
    TimedOut,
    Finished,
    Cancelled {
        reason: CancelReason,
    },
    Settled {
        net: i64,
        outcome: Option<san_gong::Outcome>,
    },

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
    AutoplaySet {
        enabled: bool,
    },

    BetPlaced {
        amount: i64,
    },
    SatOut,
    Shown {
        round: u32,
        #[serde(flatten)]
        hand: san_gong::Hand,
    },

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
}

/// Why a session ended with no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CancelReason {
    /// Its last human left.
    Abandoned,
    /// It waited too long for players.
    Expired,
    /// A Memory game reached the most moves allowed.
    MoveLimit,
    Operator,
}
