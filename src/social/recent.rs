//! The people at a player's latest tables.

use serde::Serialize;
use serde_with::skip_serializing_none;
use sqlx::{PgConnection, PgExecutor};
use utoipa::ToSchema;
use uuid::Uuid;

use super::pair::Relation;
use crate::{catalog::GameKind, db, engine::Time, error::Result, players::Avatar};

const SESSIONS_LOOKED_AT: i64 = 100;

/// Someone whom the caller has met, with their latest table together.
#[skip_serializing_none]
#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct RecentPlayer {
    player_id: Uuid,
    name: String,
    #[schema(value_type = Option<Avatar>)]
    avatar: Option<String>,
    /// `friend`, `outgoing`, `incoming` or `blocked`. Absent if they are none of those.
    status: Option<Relation>,
    session_id: Uuid,
    #[schema(value_type = GameKind)]
    game: String,
    /// When that table opened.
    #[schema(value_type = String, format = DateTime)]
    met_at: Time,
}

/// Latest first.
pub async fn players(db: impl PgExecutor<'_>, player_id: Uuid) -> Result<Vec<RecentPlayer>> {
    let query = sqlx::query_as(db::sql!(include_str!("recent.sql")));
    Ok(query
        .bind(player_id)
        .bind(SESSIONS_LOOKED_AT)
        .fetch_all(db)
        .await?)
}

pub(super) async fn has_met(
    tx: &mut PgConnection,
    player_id: Uuid,
    other_id: Uuid,
) -> Result<bool> {
    Ok(players(tx, player_id)
        .await?
        .iter()
        .any(|met| met.player_id == other_id))
}
