//! Plays every session again from its log, and keeps what it caused in temporary tables.

use anyhow::{Context, Result};
use chrono_tz::Tz;
use indicatif::ProgressBar;
use sqlx::{PgConnection, types::Json};
use uuid::Uuid;

use super::Findings;
use crate::sessions::audit::{self, Recomputed};

const SESSIONS_PER_BATCH: i64 = 200;
/// One session of many rounds alone may give thousands of rows.
const MAX_PENDING_ROWS: usize = 2_000;

const CREATE_TABLES: &str = "
    create temporary table logged_movements (
        player_id uuid, session_id uuid, amount bigint, at timestamptz, reason text
    );
    create temporary table logged_sessions (id uuid, is_deleted boolean);
    create temporary table logged_escrow (player_id uuid, chips bigint);
    create temporary table logged_results (
        like results, counters jsonb, rating_board integer, teams jsonb, series integer, key bigint, own_function text,
        house_limit bigint, paid_by_house bigint, takings jsonb, is_deleted boolean
    );
    create temporary table logged_tournament_games (
        tournament_id uuid, player_id uuid, session_id uuid, number integer, at timestamptz,
        opens boolean, key bigint, score integer
    )";

pub async fn replay_all(
    snapshot: &mut PgConnection,
    progress: &ProgressBar,
    findings: &mut Findings<'_>,
) -> Result<()> {
    sqlx::raw_sql(CREATE_TABLES).execute(&mut *snapshot).await?;
    let mut pending = Recomputed::default();
    let mut sessions = list_after(snapshot, Uuid::nil()).await?;
    while let Some(&(last, _)) = sessions.last() {
        for (id, is_deleted) in sessions {
            if is_deleted {
                continue;
            }
            progress.inc(1);
            // The zone decides only a result's `day`, which is checked against every zone.
            let checked = audit::check(snapshot, id, Tz::UTC).await;
            match checked.with_context(|| format!("cannot check session {id}"))? {
                Ok(recomputed) => {
                    pending.movements.extend(recomputed.movements);
                    pending.outcomes.extend(recomputed.outcomes);
                    pending.tournament_games.extend(recomputed.tournament_games);
                    pending.escrow.extend(recomputed.escrow);
                }
                Err(mismatch) => findings.add(&format!("session {id}: {mismatch}")),
            }
            if pending.movements.len() + pending.outcomes.len() + pending.tournament_games.len()
                >= MAX_PENDING_ROWS
            {
                store(snapshot, std::mem::take(&mut pending)).await?;
            }
        }
        sessions = list_after(snapshot, last).await?;
    }
    store(snapshot, pending).await?;
    let finish = sqlx::raw_sql(include_str!("trust_deleted.sql"));
    finish.execute(snapshot).await?;
    Ok(())
}

/// The next sessions, and whether each is deleted. They are noted in `logged_sessions`.
async fn list_after(snapshot: &mut PgConnection, after: Uuid) -> sqlx::Result<Vec<(Uuid, bool)>> {
    let list = sqlx::query_as(
        "(select id, false from sessions where id > $1 order by id limit $2)
        union all (select id, status = 'deleted' from packed_sessions where id > $1 order by id limit $2)
        order by id limit $2",
    );
    let sessions = list
        .bind(after)
        .bind(SESSIONS_PER_BATCH)
        .fetch_all(&mut *snapshot)
        .await?;
    let (ids, are_deleted): (Vec<Uuid>, Vec<bool>) = sessions.iter().copied().unzip();
    let note =
        sqlx::query("insert into logged_sessions select * from unnest($1::uuid[], $2::boolean[])");
    note.bind(ids).bind(are_deleted).execute(snapshot).await?;
    Ok(sessions)
}

async fn store(snapshot: &mut PgConnection, recomputed: Recomputed) -> sqlx::Result<()> {
    let (players, chips): (Vec<Uuid>, Vec<i64>) = recomputed.escrow.into_iter().unzip();
    sqlx::query(
        "with movements as (
            insert into logged_movements select * from jsonb_populate_recordset(null::logged_movements, $1)
         ), outcomes as (
            insert into logged_results select * from jsonb_populate_recordset(null::logged_results, $2)
         ), games as (
            insert into logged_tournament_games select * from jsonb_populate_recordset(null::logged_tournament_games, $5)
         )
         insert into logged_escrow select * from unnest($3::uuid[], $4::bigint[])",
    )
    .bind(Json(recomputed.movements))
    .bind(Json(recomputed.outcomes))
    .bind(players)
    .bind(chips)
    .bind(Json(recomputed.tournament_games))
    .execute(snapshot)
    .await?;
    Ok(())
}
