//! Voiding a session that is over: its chips go back by new ledger lines, and its results count nowhere.

use std::collections::BTreeMap;

use chrono_tz::Tz;
use serde::Serialize;
use serde_with::skip_serializing_none;
use sqlx::{AssertSqlSafe, PgPool, types::Json};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    catalog::GameKind,
    db,
    engine::{Board, Time},
    error::{Error, Result, refuse},
    sessions::{self, audit},
};

/// What a session has come to for one human, over all its rounds.
#[skip_serializing_none]
#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct PlayerResult {
    #[serde(skip)]
    session_id: Uuid,
    player_id: Uuid,
    /// Chips won or lost, before any table fee. Notional if the session is unranked.
    net: Option<i64>,
    rating_change: Option<i64>,
    moves: Option<i32>,
    elapsed_ms: Option<i64>,
    #[schema(value_type = Option<String>, format = DateTime)]
    voided_at: Option<Time>,
    /// The chips that voiding gave back or, if negative, took.
    void_amount: Option<i64>,
    /// What voiding could not take, since the player no longer had it.
    void_shortfall: Option<i64>,
}

pub async fn results_of(
    db: &PgPool,
    sessions: &[Uuid],
) -> Result<BTreeMap<Uuid, Vec<PlayerResult>>> {
    let query = sqlx::query_as(
        "select summed.*, v.at as voided_at, v.amount as void_amount, v.amount - v.due as void_shortfall
         from (
            select session_id, player_id, sum(net - coalesce(withheld, 0))::bigint as net,
                sum(rating_change) as rating_change, min(moves) as moves, min(elapsed_ms) as elapsed_ms
            from results where session_id = any ($1) group by 1, 2
         ) summed
         left join voids v using (session_id, player_id)
         order by player_id",
    );
    let rows: Vec<PlayerResult> = query.bind(sessions).fetch_all(db).await?;
    let mut results = BTreeMap::<_, Vec<_>>::new();
    for row in rows {
        results.entry(row.session_id).or_default().push(row);
    }
    Ok(results)
}

/// Voiding it again changes nothing.
pub async fn void(db: &PgPool, id: Uuid) -> Result<()> {
    let mut tx = db.begin().await?;
    let query = sqlx::query_as(db::sql!(
        "select game, status from cardroom.sessions_among(array[$1::uuid])"
    ));
    let (game, status): (Option<String>, Option<String>) =
        query.bind(id).fetch_optional(&mut *tx).await?.unzip();
    sessions::check_kept(status.as_deref())?;
    if matches!(status.as_deref(), Some("waiting" | "active")) {
        refuse!(
            SessionNotFinished,
            "cancel a session that is still being played"
        );
    }
    let game = game.as_deref().and_then(GameKind::named);
    // The log says all that the session caused. The zone decides only `day`, which is not used.
    let caused = audit::check(&mut tx, id, Tz::UTC)
        .await?
        .map_err(Error::internal)?;
    if caused.outcomes.is_empty() {
        refuse!(
            WrongPhase,
            "this session ended with no result, so there is nothing to void"
        );
    }
    let (is_done, staked): (bool, Option<Uuid>) = sqlx::query_as(db::sql!(
        "select * from cardroom.void_session($1, $2, $3, $4)"
    ))
    .bind(id)
    .bind(caused.outcomes)
    .bind(Json(caused.movements))
    .bind(Board::CHIPS.number)
    .fetch_one(&mut *tx)
    .await?;
    if let Some(player_id) = staked {
        refuse!(
            ChipsInPlay,
            "player {player_id} has staked what they must give back: cancel their unfinished sessions first"
        );
    }
    if let Some(own) = game
        .and_then(|game| game.listed().own_sql.as_ref())
        .filter(|_| is_done)
    {
        let uncount = db::resolve(&format!("select cardroom.{}($1)", own.uncount));
        sqlx::query(AssertSqlSafe(uncount))
            .bind(id)
            .execute(&mut *tx)
            .await?;
    }
    Ok(tx.commit().await?)
}
