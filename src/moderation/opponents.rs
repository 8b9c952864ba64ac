//! Whom a player wins from. An accomplice shows as many wins and few losses.

use serde::Serialize;
use sqlx::PgPool;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{catalog::GameKind, error::Result};

const SESSIONS_LOOKED_AT: i64 = 2_000;

/// Another human, in the ranked games that the two have shared.
#[derive(Serialize, ToSchema, sqlx::FromRow)]
#[schema(examples(json!({
    "player_id": "0b1f6c52-5d0e-4b53-9a43-6f1f0c2a7e11", "name": "Guest 4821", "games": 14, "wins": 13, "losses": 0, "chips": 1950,
})))]
pub struct Opponent {
    player_id: Uuid,
    /// Empty for a deleted player.
    name: String,
    games: i64,
    /// The games in which the player won chips and this opponent lost some.
    wins: i64,
    /// The other way round.
    losses: i64,
    /// Chips won from this opponent, less those lost to them.
    chips: i64,
}

/// Most wins first.
pub async fn of(db: &PgPool, player_id: Uuid) -> Result<Vec<Opponent>> {
    let games = GameKind::all().filter(|game| game.seats_play_each_other);
    let query = sqlx::query_as(include_str!("opponents.sql"))
        .bind(player_id)
        .bind(Vec::from_iter(games.map(|game| game.name)))
        .bind(SESSIONS_LOOKED_AT);
    Ok(query.fetch_all(db).await?)
}
