//! What goes into a table: an action, who it came from, and when.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{BotLevel, CancelReason, Time};
use crate::cards::{Card, ClientSeed};

/// An action as the log holds it: one that a player can send, or `join` or `cancel`.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = LoggedAction)]
pub enum Action {
    Join {
        player_id: Option<Uuid>,
        bot: Option<BotLevel>,
        buy_in: Option<i64>,
    },
    Start,
    Leave,
    Cancel {
        reason: CancelReason,
    },
    Ready {
        #[schema(value_type = Option<String>)]
        client_seed: Option<ClientSeed>,
    },
    Bid {
        points: i64,
    },
    Call,
    Rob,
    Double,
    Play {
        #[schema(value_type = Vec<String>)]
        cards: Vec<Card>,
    },
    Pass,
    Autoplay {
        enabled: bool,
    },
    Bet {
        amount: i64,
        round: Option<u32>,
        #[schema(value_type = Option<String>)]
        client_seed: Option<ClientSeed>,
    },
    Flip {
        index: i64,
        #[schema(value_type = Option<String>)]
        client_seed: Option<ClientSeed>,
    },
}

/// The kinds of action that a player can send.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ActionType {
    Ready,
    Bid,
    Call,
    Rob,
    Double,
    Play,
    Pass,
    Autoplay,
    Bet,
    Flip,
    Start,
    Leave,
}

/// Who chose an action. Autoplay's moves are a `bot`'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ActionSource)]
pub enum Source {
    Player,
    Bot,
    Timeout,
    Operator,
}

/// One action, with all that the rules need from outside to apply it.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Input {
    #[schema(value_type = String, format = DateTime)]
    pub at: Time,
    /// Absent for an action on the table as a whole.
    #[schema(value_type = Option<i32>)]
    pub seat: Option<usize>,
    pub source: Source,
    pub action: Action,
}
