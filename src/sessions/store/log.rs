//! Reading a session's log.

use std::ops::RangeInclusive;

use serde::Deserialize;
use sqlx::PgExecutor;
use uuid::Uuid;

use super::from_json;
use crate::{
    error::Result,
    games::{Entry, Event, Time},
    sessions::replay::LogEntry,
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

/// A whole log. It is left unparsed, since a long one is too much for a request thread.
pub struct Log(Vec<String>);

impl Log {
    pub async fn read(db: impl PgExecutor<'_>, session_id: Uuid) -> Result<Self> {
        let entries = sqlx::query_scalar(
            "select json_build_object(
                'version', version, 'events', events,
                'input', json_build_object('at', at, 'seat', seat, 'source', source, 'action', action)
            )::text
            from log where session_id = $1 order by version",
        );
        Ok(Self(entries.bind(session_id).fetch_all(db).await?))
    }

    pub fn entries(&self) -> Result<Vec<Entry>> {
        self.0.iter().map(|entry| from_json(entry)).collect()
    }

    /// The entries without their events, which the actions give again.
    pub fn actions(&self) -> Result<Vec<LogEntry>> {
        Ok(self.entries()?.into_iter().map(Into::into).collect())
    }
}

pub(super) async fn read_events(
    db: impl PgExecutor<'_>,
    session_id: Uuid,
    versions: RangeInclusive<u32>,
) -> Result<Vec<LoggedEvents>> {
    let entries: Vec<String> = sqlx::query_scalar(
        "select json_build_array(version, at, events)::text
        from log where session_id = $1 and version between $2 and $3 order by version",
    )
    .bind(session_id)
    .bind(*versions.start() as i32)
    .bind(*versions.end() as i32)
    .fetch_all(db)
    .await?;
    entries.iter().map(|entry| from_json(entry)).collect()
}
