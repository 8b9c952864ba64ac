//! What a player's day has come to.

use chrono::TimeDelta;
use serde::Serialize;
use sqlx::PgPool;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    calendar::Day,
    catalog::{ByGame, GameKind},
    engine::Time,
    error::Result,
    json,
};

/// Chips that are settled today may have been staked this much earlier.
const LONGEST_ROUND: TimeDelta = TimeDelta::days(1);

/// The caller's results today, in the server's time zone.
#[derive(Serialize, ToSchema)]
pub struct Tally {
    #[schema(value_type = String, format = DateTime)]
    starts_at: Time,
    /// When the next day starts.
    #[schema(value_type = String, format = DateTime)]
    ends_at: Time,
    #[serde(flatten)]
    by_game: ByGame,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct DayFigures {
    /// Rounds with chips at stake. Those that were neither won nor lost were ties.
    played: i64,
    won: i64,
    lost: i64,
    /// Net chips.
    net: i64,
}

pub async fn tally(db: &PgPool, player_id: Uuid, day: Day) -> Result<Tally> {
    let mut by_game = ByGame::default();
    for game in GameKind::all().filter(|game| game.is_tallied) {
        let figures = sum_up(db, player_id, game, day).await?;
        by_game.0.insert(game.name, json::raw(&figures));
    }
    Ok(Tally {
        starts_at: day.starts_at().into(),
        ends_at: day.plus(1).starts_at().into(),
        by_game,
    })
}

async fn sum_up(
    db: &PgPool,
    player_id: Uuid,
    game: GameKind,
    day: Day,
) -> sqlx::Result<DayFigures> {
    // Results are keyed by session. The end of the player's ledger says which sessions to look at.
    sqlx::query_as(
        "select count(*) as played, count(*) filter (where net > 0) as won,
            count(*) filter (where net < 0) as lost, coalesce(sum(net - coalesce(withheld, 0)), 0)::bigint as net
        from results
        where player_id = $1 and day = $2 and game = $4 and voided_at is null and session_id = any (array(
            select distinct session_id from ledger
            where player_id = $1 and reason in ('bet', 'buy_in') and number > coalesce((
                select number from ledger where player_id = $1 and at < $3 order by number desc limit 1
            ), 0)
        ))",
    )
    .bind(player_id)
    .bind(day.date)
    .bind(day.starts_at() - LONGEST_ROUND)
    .bind(game.name)
    .fetch_one(db)
    .await
}
