//! What a player's day has come to.

use chrono::TimeDelta;
use serde::Serialize;
use sqlx::PgPool;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{calendar::Day, error::Result, games::Time};

/// A bet that is settled today may have been placed this much earlier.
const LONGEST_ROUND: TimeDelta = TimeDelta::days(1);

/// The caller's results today, in the server's time zone.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({
    "starts_at": "2026-03-01T16:00:00.000Z", "ends_at": "2026-03-02T16:00:00.000Z",
    "san_gong": {"played": 3, "won": 1, "lost": 2, "net": 100},
})))]
pub struct Tally {
    #[schema(value_type = String, format = DateTime)]
    starts_at: Time,
    /// When the next day starts.
    #[schema(value_type = String, format = DateTime)]
    ends_at: Time,
    san_gong: SanGongTally,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
struct SanGongTally {
    /// Rounds with a bet. Those that were neither won nor lost were ties.
    played: i64,
    won: i64,
    lost: i64,
    /// Net chips.
    net: i64,
}

pub async fn tally(db: &PgPool, player_id: Uuid, day: Day) -> Result<Tally> {
    // Results are keyed by session. The end of the player's ledger says which sessions to look at.
    let san_gong = sqlx::query_as(
        "select count(*) as played, count(*) filter (where net > 0) as won,
            count(*) filter (where net < 0) as lost, coalesce(sum(net), 0)::bigint as net
        from results
        where player_id = $1 and day = $2 and session_id = any (array(
            select distinct session_id from ledger
            where player_id = $1 and reason = 'bet' and number > coalesce((
                select number from ledger where player_id = $1 and at < $3 order by number desc limit 1
            ), 0)
        ))",
    )
    .bind(player_id)
    .bind(day.date)
    .bind(day.starts_at() - LONGEST_ROUND);
    Ok(Tally {
        starts_at: day.starts_at().into(),
        ends_at: day.plus(1).starts_at().into(),
        san_gong: san_gong.fetch_one(db).await?,
    })
}
