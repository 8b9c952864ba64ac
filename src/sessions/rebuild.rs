//! Getting a session back from its log when its stored state is damaged, so that it can be ended.

use chrono::{DateTime, Utc};
use sqlx::FromRow;
use uuid::Uuid;

use super::{
    InviteCode, Sessions,
    draft::Draft,
    replay::Rerun,
    store::{Loaded, Log, Lookup, Stored, from_json},
};
use crate::{
    cards::Seeds,
    error::{Code, Error, Result},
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

impl Sessions {
    /// A draft for the server's own use. Committing it writes a sound state over a damaged one.
    pub(super) async fn draft_or_rebuild(&self, id: Uuid) -> Result<Draft<'_>> {
        match self.draft(Lookup::session(id)).await {
            Err(error) if error.code == Code::Internal => {
                let rebuilt = Loaded::new(self.rebuild(id).await?, None);
                Ok(Draft::new(rebuilt, &self.config))
            }
            draft => draft,
        }
    }

    async fn rebuild(&self, id: Uuid) -> Result<Stored> {
        let row: Row = sqlx::query_as(
            "select version, secret, setup::text, deadline, invite_code, rematch_id
            from sessions where id = $1",
        )
        .bind(id)
        .fetch_one(&self.db)
        .await?;
        let (log, seeds) = (Log::read(&self.db, id).await?, Seeds::Secret(row.secret));
        let rerun = Rerun::new(from_json(&row.setup)?, &seeds, &log.actions()?);
        let table = rerun.map_err(Error::internal)?.table;
        if (table.version() as i32) < row.version {
            return Err(Error::internal(format_args!(
                "session {id} has lost part of its log"
            )));
        }
        tracing::warn!(session_id = %id, "rebuilt a damaged session from its log");
        Ok(Stored {
            id,
            table,
            seeds,
            deadline: row.deadline.map(Into::into),
            invite_code: row.invite_code.map(InviteCode),
            rematch_id: row.rematch_id,
        })
    }
}
