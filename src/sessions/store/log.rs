//! Reading a session's log.

use serde::Deserialize;
use sqlx::PgExecutor;
use uuid::Uuid;

use super::from_json;
use crate::{
    error::Result,
    games::{Entry, Event, Time},
};

/// One log entry's events, unfiltered.
#[derive(Deserialize)]
pub struct LoggedEvents {
    pub version: u32,
    pub at: Time,
    pub events: Vec<Event>,
}

impl From<Entry> for LoggedEvents {
    fn from(entry: Entry) -> Self {
        Self {
            version: entry.version,
            at: entry.input.at,
            events: entry.events,
        }
    }
}

pub async fn read_log(db: impl PgExecutor<'_>, session_id: Uuid) -> Result<Vec<Entry>> {
    let entries: Vec<String> = sqlx::query_scalar(
        "select json_build_object(
            'version', version, 'events', events,
            'input', json_build_object('at', at, 'seat', seat, 'source', source, 'action', action)
        )::text
        from log where session_id = $1 order by version",
    )
    .bind(session_id)
    .fetch_all(db)
    .await?;
    entries.iter().map(|entry| from_json(entry)).collect()
}
