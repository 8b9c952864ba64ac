//! What goes into a table: an action, who it came from, and when.

use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{BotLevel, Room, Time};
use crate::json::{self, Raw};

/// An action as the log holds it: one that a player can send, or `join`, `cancel` or `open_room`.
#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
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
    Autoplay {
        enabled: bool,
    },
    OpenRoom {
        room: Box<Room>,
    },
    SetRoom {
        turn_seconds: Option<u32>,
        bot_level: Option<BotLevel>,
    },
    RemovePlayer {
        player_id: Uuid,
    },
    ReadmitPlayer {
        player_id: Uuid,
    },
    CloseRoom,
    #[serde(untagged)]
    #[schema(value_type = Object)]
    Move(AnyMove),
}

impl Action {
    /// Whether only a room's host may send it.
    pub(super) fn is_for_room_host(&self) -> bool {
        matches!(
            self,
            Self::SetRoom { .. }
                | Self::RemovePlayer { .. }
                | Self::ReadmitPlayer { .. }
                | Self::CloseRoom
        )
    }

    /// One of a game's own moves.
    pub fn of(game_move: &impl Serialize) -> Self {
        Self::Move(AnyMove(json::raw(game_move)))
    }
}

/// A move as JSON. Two games may give one name two meanings, so only the table's game reads it.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct AnyMove(Raw);

impl AnyMove {
    pub fn read<Move: DeserializeOwned>(&self) -> serde_json::Result<Move> {
        serde_json::from_str(self.0.get())
    }
}

impl<'de> Deserialize<'de> for AnyMove {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        #[derive(Serialize, Deserialize)]
        struct Tagged {
            r#type: String,
            #[serde(flatten)]
            fields: Map<String, Value>,
        }
        Ok(Self(json::raw(&Tagged::deserialize(source)?)))
    }
}

/// Why a session ended with no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CancelReason {
    /// Its last human left.
    Abandoned,
    /// It waited too long for players.
    Expired,
    /// It reached the most moves that its game allows.
    MoveLimit,
    Operator,
    /// Its room's host ended the room before the deal.
    RoomClosed,
}

/// Who chose an action. Autoplay's moves are a `bot`'s.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = ActionSource)]
pub enum Source {
    Player,
    Bot,
    Timeout,
    Operator,
    /// In setting up a room's table.
    Server,
}

/// One action, with all that the rules need from outside to apply it.
#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Input {
    #[schema(value_type = String, format = DateTime)]
    pub at: Time,
    /// Absent for an action on the table as a whole.
    #[schema(value_type = Option<i32>)]
    pub seat: Option<usize>,
    pub source: Source,
    pub action: Action,
}
