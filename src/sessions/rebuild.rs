//! Getting a session back from its log when its stored state is damaged, so that it can be ended.

use chrono::{DateTime, Utc};
use sqlx::{FromRow, PgPool};
use uuid::Uuid;

use super::{
    rerun::Rerun,
    store::Log,
    stored::{StoredSession, from_json},
};
use crate::{
    cards::Seeds,
    catalog::Setup,
    error::{Error, Result},
    short_code::ShortCode,
};

#[derive(FromRow)]
struct Row {
    version: i32,
    secret: [u8; 32],
    setup: String,
    deadline: Option<DateTime<Utc>>,
    invite_code: Option<String>,
    rematch_id: Option<Uuid>,
}

pub async fn rebuild(db: &PgPool, id: Uuid) -> Result<StoredSession> {
    let row: Row = sqlx::query_as(
"select version, secret, setup::text, deadline, invite_code, rematch_id from sessions where id = $1",
        )
        .bind(id)
        .fetch_one(db)
        .await?;
    let (log, seeds) = (Log::read(db, id).await?, Seeds::Secret(row.secret));
    let setup: Setup = from_json(&row.setup)?;
    let rerun = Rerun::new(&setup, &seeds, &log.actions()?);
    let table = rerun.map_err(Error::internal)?.table;
    if (table.version() as i32) < row.version {
        return Err(Error::internal(format_args!(
            "session {id} has lost part of its log"
        )));
    }
    tracing::warn!(session_id = %id, "rebuilt a damaged session from its log");
    Ok(StoredSession {
        id,
        game: setup.options.game,
        table,
        seeds,
        deadline: row.deadline.map(Into::into),
        invite_code: row.invite_code.map(ShortCode),
        rematch_id: row.rematch_id,
    })
}
