//! Reading a session's log.

use sqlx::PgPool;
use uuid::Uuid;

use super::BareLog;
use crate::{
    catalog::GameKind,
    engine::{AnyEvent, Entry, Time},
    error::Result,
    json::Raw,
    sessions::{
        rerun::LogEntry,
        stored::{check_kept, damaged, from_json},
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
pub enum Log {
    Rows(Vec<String>),
    Packed(Uuid, Vec<u8>),
}

impl Log {
    /// The rows are tried first, so a session that is being packed is found in one form or the other.
    pub async fn read(db: &PgPool, session_id: Uuid) -> Result<Self> {
        let entries = sqlx::query_scalar(
            "select json_build_object('version', version, 'at', at, 'seat', seat, 'source', source, 'action', action)::text
            from log where session_id = $1 order by version",
        );
        let entries: Vec<String> = entries.bind(session_id).fetch_all(db).await?;
        if entries.is_empty()
            && let Some(packed_log) = read_packed(db, session_id).await?
        {
            return Ok(Self::Packed(session_id, packed_log));
        }
        Ok(Self::Rows(entries))
    }

    pub fn actions(&self) -> Result<Vec<LogEntry>> {
        match self {
            Self::Rows(entries) => entries.iter().map(|entry| from_json(entry)).collect(),
            Self::Packed(id, packed_log) => Ok(BareLog::unpack(*id, packed_log)?.actions),
        }
    }
}

pub(super) async fn read_packed(db: &PgPool, id: Uuid) -> Result<Option<Vec<u8>>> {
    let query = sqlx::query_as("select status, packed_log from packed_sessions where id = $1");
    let row: Option<(String, Vec<u8>)> = query.bind(id).fetch_optional(db).await?;
    row.map(|(status, packed_log)| check_kept(Some(&status)).map(|()| packed_log))
        .transpose()
}
