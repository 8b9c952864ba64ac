//! What the feed tells. An event holds ids and results, and never a card, a seed, a name or a secret.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use sqlx::PgConnection;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    catalog::GameKind,
    engine::{BotLevel, Time},
    error::Result,
    json::{self, Raw},
};

/// What happened.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    ToSchema,
    strum::IntoStaticStr,
)]
pub enum FeedType {
    #[serde(rename = "player.created")]
    #[strum(serialize = "player.created")]
    PlayerCreated,
    #[serde(rename = "player.deleted")]
    #[strum(serialize = "player.deleted")]
    PlayerDeleted,
    #[serde(rename = "player.banned")]
    #[strum(serialize = "player.banned")]
    PlayerBanned,
    #[serde(rename = "player.unbanned")]
    #[strum(serialize = "player.unbanned")]
    PlayerUnbanned,
    #[serde(rename = "turn.started")]
    #[strum(serialize = "turn.started")]
    TurnStarted,
    #[serde(rename = "session.finished")]
    #[strum(serialize = "session.finished")]
    SessionFinished,
    #[serde(rename = "session.cancelled")]
    #[strum(serialize = "session.cancelled")]
    SessionCancelled,
    #[serde(rename = "session.voided")]
    #[strum(serialize = "session.voided")]
    SessionVoided,
    #[serde(rename = "tournament.settled")]
    #[strum(serialize = "tournament.settled")]
    TournamentSettled,
    #[serde(rename = "tournament.cancelled")]
    #[strum(serialize = "tournament.cancelled")]
    TournamentCancelled,
    #[serde(rename = "report.created")]
    #[strum(serialize = "report.created")]
    ReportCreated,
    #[serde(rename = "prize.paid")]
    #[strum(serialize = "prize.paid")]
    PrizePaid,
    #[serde(rename = "chips.granted")]
    #[strum(serialize = "chips.granted")]
    ChipsGranted,
    #[serde(rename = "invitation.received")]
    #[strum(serialize = "invitation.received")]
    InvitationReceived,
    #[serde(rename = "friend_request.received")]
    #[strum(serialize = "friend_request.received")]
    FriendRequestReceived,
    #[serde(rename = "friend_request.accepted")]
    #[strum(serialize = "friend_request.accepted")]
    FriendRequestAccepted,
    #[serde(rename = "emote.received")]
    #[strum(serialize = "emote.received")]
    EmoteReceived,
}

impl FeedType {
    /// Those that also go to the inbox of their `player_id`.
    pub fn for_inboxes() -> [&'static str; 7] {
        use FeedType::*;
        [
            TurnStarted,
            PrizePaid,
            ChipsGranted,
            InvitationReceived,
            FriendRequestReceived,
            FriendRequestAccepted,
            EmoteReceived,
        ]
        .map(Into::into)
    }
}

/// An event's `type` says which of these it has.
#[skip_serializing_none]
#[derive(Default, Serialize, ToSchema)]
pub struct FeedData {
    pub player_id: Option<Uuid>,
    pub session_id: Option<Uuid>,
    pub tournament_id: Option<Uuid>,
    pub report_id: Option<Uuid>,
    pub room_id: Option<Uuid>,
    /// The player who invited, asked, accepted or sent an emote.
    pub sender_id: Option<Uuid>,
    pub emote: Option<&'static str>,
    /// A prize or a grant.
    pub chips: Option<i64>,
    /// The rank that won a prize.
    pub rank: Option<i32>,
    /// A grant's line in the player's ledger.
    pub ledger_number: Option<i64>,
    pub game: Option<GameKind>,
    /// Whether the session moved chips and boards.
    pub ranked: Option<bool>,
    /// The session's version after the change.
    pub version: Option<u32>,
    /// The seat whose turn it is, or that sent an emote.
    pub seat: Option<i32>,
    /// When the turn, the ban, the invitation or the emote ends.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub ends_at: Option<Time>,
    #[schema(value_type = Option<Vec<SeatResult>>)]
    pub seats: Option<Vec<FeedSeat>>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct FeedSeat {
    pub seat: i32,
    pub player_id: Option<Uuid>,
    pub bot: Option<BotLevel>,
    /// Over several rounds, whether the seat came out ahead.
    pub won: Option<bool>,
}

/// A seat at a session that is over. Only a human who finished a game or a round has figures.
#[derive(ToSchema)]
#[expect(
    dead_code,
    reason = "it describes what the SQL function `with_results` makes of a FeedSeat"
)]
struct SeatResult {
    #[serde(flatten)]
    seat: FeedSeat,
    rounds: Option<i32>,
    /// Chips won or lost, before any table fee. Notional unless `ranked`.
    net: Option<i64>,
    rating_change: Option<i32>,
    moves: Option<i32>,
    elapsed_ms: Option<i64>,
    score: Option<i32>,
}

/// An event that is about to be written.
pub struct NewEvent {
    pub kind: &'static str,
    pub data: String,
}

impl NewEvent {
    pub fn new(kind: FeedType, data: &FeedData) -> Self {
        Self {
            kind: kind.into(),
            data: json::text(data),
        }
    }

    pub fn of_player(kind: FeedType, id: Uuid) -> Self {
        Self::new(
            kind,
            &FeedData {
                player_id: Some(id),
                ..FeedData::default()
            },
        )
    }

    /// `tx` is the transaction that makes it so.
    pub async fn write(self, tx: &mut PgConnection) -> Result<()> {
        let insert =
            sqlx::query("insert into unnumbered_events (type, data) values ($1, $2::json)");
        insert.bind(self.kind).bind(self.data).execute(tx).await?;
        Ok(())
    }
}

/// One event. It is an item of the feed, and the body of a webhook's delivery.
#[derive(Serialize, ToSchema, sqlx::FromRow)]
#[schema(examples(json!({
    "id": "5b0e6a3c-7f19-4d52-8c44-1e9a7d20b6f3", "type": "player.created", "at": "2026-03-02T08:15:00.480Z",
    "data": {"player_id": "7c9e6679-7425-40de-944b-e07fc1f90ae7"},
})))]
pub struct FeedItem {
    #[serde(skip)]
    pub number: i64,
    pub id: Uuid,
    #[serde(rename = "type")]
    #[sqlx(rename = "type")]
    #[schema(value_type = FeedType)]
    kind: String,
    #[schema(value_type = String, format = DateTime)]
    at: Time,
    #[sqlx(json)]
    #[schema(value_type = FeedData)]
    data: Raw,
}
