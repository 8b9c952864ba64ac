//! A player's public profile.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::PgPool;
use utoipa::ToSchema;
use uuid::Uuid;

use super::board::{Board, MEMORY_FORMULA_VERSION};
use crate::{error::Result, games::Time, players};

/// What any player may know of another.
#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
#[schema(examples(json!({
    "id": "7c9e6679-7425-40de-944b-e07fc1f90ae7", "name": "小明", "created_at": "2026-03-02T08:15:00.480Z",
    "statistics": {
        "dou_dizhu": {"played": 3, "won": 2, "played_as_landlord": 1, "won_as_landlord": 1, "net": 140, "rating": 1515},
        "san_gong": {"played": 12, "won": 5, "net": -30},
        "memory": {"played": 1, "bests": [{
            "rows": 4, "cols": 4, "moves": 26, "elapsed_ms": 31200, "score": 680, "top_score": 700,
            "session_id": "019cad9e-41c0-7d3a-8f6e-2b5c9d0a4e77",
        }]},
    },
})))]
pub struct Profile {
    pub id: Uuid,
    pub name: String,
    #[sqlx(try_from = "DateTime<Utc>")]
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Time,
    #[sqlx(json)]
    pub statistics: Statistics,
}

/// A player's finished games.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Statistics {
    dou_dizhu: DouDizhuStatistics,
    san_gong: SanGongStatistics,
    memory: MemoryStatistics,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
struct DouDizhuStatistics {
    /// Games, ranked or not.
    played: i64,
    won: i64,
    played_as_landlord: i64,
    won_as_landlord: i64,
    /// Net chips from ranked games.
    net: i64,
    /// Present after a first ranked game.
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<i64>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
struct SanGongStatistics {
    /// Rounds with a bet.
    played: i64,
    won: i64,
    /// Net chips.
    net: i64,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
struct MemoryStatistics {
    /// Boards cleared.
    played: i64,
    /// The best game at each size, smallest first.
    bests: Vec<MemoryBest>,
}

/// The game with the fewest moves, then the least time, at one board size.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
struct MemoryBest {
    /// The board's longer side.
    rows: i32,
    cols: i32,
    moves: i32,
    elapsed_ms: i64,
    /// That game's score.
    score: i32,
    /// The highest score of any game at this size.
    top_score: i32,
    session_id: Uuid,
}

pub async fn profile(db: &PgPool, player_id: Uuid) -> Result<Profile> {
    sqlx::query_as(
        "select p.id, p.name, p.created_at, jsonb_build_object(
            'dou_dizhu', zeros || coalesce(to_jsonb(d), '{}') || jsonb_build_object('rating', -r.key),
            'san_gong', zeros || coalesce(to_jsonb(s), '{}'),
            'memory', (
                select jsonb_build_object('played', coalesce(sum(played), 0), 'bests', coalesce(
                    jsonb_agg(b order by rows * cols, rows) filter (where formula_version = $3), '[]'
                ))
                from memory_bests b where b.player_id = p.id
            )
         ) as statistics
         from players p
         cross join jsonb_build_object(
            'played', 0, 'won', 0, 'net', 0, 'played_as_landlord', 0, 'won_as_landlord', 0
         ) zeros
         left join statistics d on d.player_id = p.id and d.game = 'dou_dizhu'
         left join statistics s on s.player_id = p.id and s.game = 'san_gong'
         left join board_entries r on r.player_id = p.id and r.board = board_id($2)
         where p.id = $1 and not p.deleted",
    )
    .bind(player_id)
    .bind(Board::DouDizhuRating.number(MEMORY_FORMULA_VERSION))
    .bind(i32::from(MEMORY_FORMULA_VERSION))
    .fetch_optional(db)
    .await?
    .ok_or_else(|| players::no_such_player(player_id))
}
