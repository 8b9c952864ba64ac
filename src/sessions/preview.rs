//! What an invite code leads to, for someone who has not joined yet.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{draft::Draft, room_view::RoomView, snapshot::SeatView};
use crate::{
    catalog::{ByGame, GameKind},
    engine::{Status, Terms},
    error::{Code, Result},
};

/// `game` names the one game field that is present, which holds the table's options.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct InvitePreview {
    game: GameKind,
    #[serde(flatten)]
    options: ByGame,
    status: Status,
    /// Whether joining puts the caller's chips at stake.
    ranked: bool,
    /// What the policy asks of the table. Absent where it asks nothing.
    terms: Option<Terms>,
    #[schema(value_type = i32)]
    seat_count: usize,
    /// The seats that are taken. Empty once the table is over.
    seats: Vec<SeatView>,
    #[schema(value_type = i32)]
    host: usize,
    /// Whether the caller can already play there.
    is_seated: bool,
    /// The code with which joining would be refused now. Absent if it would succeed.
    refusal: Option<Code>,
    /// For watching. Absent once the table is over.
    session_id: Option<Uuid>,
    /// Absent once the table is over.
    room: Option<RoomView>,
}

impl InvitePreview {
    /// The draft is tried with the caller's join, and then dropped.
    pub(super) fn of(mut draft: Draft) -> Result<Self> {
        let (loaded, table) = (&draft.loaded, draft.table());
        // An old code must not tell who played, or open the replay.
        let is_live = !table.status().is_over();
        let mut preview = Self {
            game: loaded.session.game,
            options: ByGame::one(loaded.session.game, table.rules().options()),
            status: table.status(),
            ranked: loaded.session.counts(),
            terms: Some(*table.terms()).filter(|terms| !terms.is_empty()),
            seat_count: table.seats().count(),
            seats: if is_live {
                SeatView::all(loaded)
            } else {
                Vec::new()
            },
            host: table.host(),
            is_seated: draft.caller_can_play()?,
            refusal: None,
            session_id: is_live.then_some(loaded.session.id),
            room: RoomView::of(loaded).filter(|_| is_live),
        };
        preview.refusal = draft.seat_caller(None).err().map(|refusal| refusal.code);
        Ok(preview)
    }
}
