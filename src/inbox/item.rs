//! One item of an inbox. Names, messages and codes are looked up as it is read, and never stored in it.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{catalog::GameKind, engine::Time, players::Avatar};

/// `type` says which of the optional fields it has.
#[skip_serializing_none]
#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct InboxItem {
    #[serde(skip)]
    pub number: i64,
    id: Uuid,
    /// `turn.started`, `invitation.received`, `friend_request.received`, `friend_request.accepted`,
    /// `emote.received`, `prize.paid` or `chips.granted`. More may be added.
    #[serde(rename = "type")]
    #[sqlx(rename = "type")]
    kind: String,
    #[schema(value_type = String, format = DateTime)]
    at: Time,
    /// When it leaves the inbox. For a turn, when the clock runs out.
    #[schema(value_type = String, format = DateTime)]
    expires_at: Time,
    #[schema(value_type = Option<GameKind>)]
    game: Option<String>,
    /// For a turn, an invitation or an emote.
    session_id: Option<Uuid>,
    /// For a turn in a room.
    room_id: Option<Uuid>,
    /// The caller's seat for a turn, and the sender's for an emote.
    seat: Option<i32>,
    sender_id: Option<Uuid>,
    sender_name: Option<String>,
    #[schema(value_type = Option<Avatar>)]
    sender_avatar: Option<String>,
    /// For an invitation.
    invite_code: Option<String>,
    /// An `id` from `GET /v1/emotes`.
    emote: Option<String>,
    /// For a prize or a grant.
    chips: Option<i64>,
    /// An operator's words with a grant. Show them as text.
    message: Option<String>,
    tournament_id: Option<Uuid>,
    tournament_name: Option<String>,
    /// For a prize.
    rank: Option<i32>,
}
