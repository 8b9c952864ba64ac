//! Reading a session's log.

use std::ops::RangeInclusive;

use sqlx::PgExecutor;
use uuid::Uuid;

use crate::{
    catalog::GameKind,
    engine::{AnyEvent, Entry, Time},
    error::Result,
    json::Raw,
    sessions::{
        rerun::LogEntry,
        stored::{damaged, from_json},
    },
};

/// The most events in one answer.
pub const MAX_EVENTS: usize = 500;

/// One log entry's events, unfiltered.
pub struct LoggedEvents {
    pub version: u32,
    pub at: Time,
    pub events: Vec<AnyEvent>,
}

/// The version, time and events of an entry, as the statements give them.
pub(super) type EventsRow = (u32, Time, Vec<Raw>);

impl LoggedEvents {
    pub(super) fn read(game: GameKind, (version, at, events): EventsRow) -> Result<Self> {
        let events: Result<_, _> = events.into_iter().map(game.read_event).collect();
        Ok(Self {
            version,
            at,
            events: events.map_err(damaged::<AnyEvent>)?,
        })
    }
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

/// A whole log, without the events that its actions give again. It is left unparsed, since a long
/// one is too much for a request thread.
pub struct Log(Vec<String>);

impl Log {
    pub async fn read(db: impl PgExecutor<'_>, session_id: Uuid) -> Result<Self> {
        let entries = sqlx::query_scalar(
            "select json_build_object('version', version, 'at', at, 'seat', seat, 'source', source, 'action', action)::text
            from log where session_id = $1 order by version",
        );
        Ok(Self(entries.bind(session_id).fetch_all(db).await?))
    }

    pub fn actions(&self) -> Result<Vec<LogEntry>> {
        self.0.iter().map(|entry| from_json(entry)).collect()
    }
}

pub async fn read_events(
    db: impl PgExecutor<'_>,
    session_id: Uuid,
    game: GameKind,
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
    let read = |entry: &String| LoggedEvents::read(game, from_json(entry)?);
    entries.iter().map(read).collect()
}
