//! All that is stored of one session, and whether its parts agree when it is played again.

use chrono::{DateTime, Utc};
use serde::{Deserialize, de::IntoDeserializer};
use sqlx::{FromRow, PgConnection};
use uuid::Uuid;

use super::{
    rerun::{LogEntry, Rerun},
    store::BareLog,
    stored::{check_kept, from_json, readable_game},
};
use crate::{
    cards::Seeds,
    catalog::GameKind,
    engine::{AnyEvent, Input, Source},
    error::Result,
    json::Raw,
    request_keys::ShortKey,
};

/// It is left unparsed, since that is too much work for a thread that serves.
pub struct Record {
    pub id: Uuid,
    pub game: GameKind,
    pub row: Row,
    lines: Vec<Line>,
}

/// A packed session has a `packed_log`, and any other a `setup` and a `state`.
#[derive(FromRow)]
pub struct Row {
    game: String,
    rules_version: i16,
    state_format: i16,
    version: i32,
    status: String,
    secret: Vec<u8>,
    pub players: Vec<Uuid>,
    has_timer: bool,
    has_rematch: bool,
    state: Option<String>,
    setup: Option<String>,
    packed_log: Option<Vec<u8>>,
}

#[derive(FromRow)]
struct Line {
    version: i32,
    at: DateTime<Utc>,
    seat: Option<i16>,
    source: String,
    action: String,
    events: String,
    player_id: Option<Uuid>,
    key_hash: Option<Uuid>,
    request_hash: Option<i64>,
}

impl Record {
    /// Unless the session is over, the caller needs a snapshot.
    pub async fn read(connection: &mut PgConnection, id: Uuid) -> Result<Self> {
        // The log comes first, so that a session that is being packed is whole in one form or the other.
        let lines = sqlx::query_as(
            "select version, at, seat, source, action::text, events::text, player_id, key_hash, request_hash
            from log where session_id = $1 order by version",
        );
        let lines = lines.bind(id).fetch_all(&mut *connection).await?;
        let row = sqlx::query_as(
            "select game, rules_version, state_format, version, status, secret, players,
                deadline is not null and wake_at is not null as has_timer, rematch_id is not null as has_rematch,
                state::text, setup::text, null::bytea as packed_log
            from sessions where id = $1
            union all
            select game, rules_version, state_format, version, status, secret, players,
                false, rematch_id is not null, state::text, null, packed_log
            from packed_sessions where id = $1",
        );
        let row: Row = row.bind(id).fetch_one(connection).await?;
        check_kept(Some(&row.status))?;
        let game = readable_game(&row.game, row.rules_version, row.state_format)?;
        Ok(Self {
            id,
            game,
            row,
            lines,
        })
    }

    /// The error says how the rows differ from what the log gives.
    pub fn play_again(&self) -> Result<(BareLog, Rerun), String> {
        let row = &self.row;
        let log = self.bare_log()?;
        let secret = row.secret.as_slice().try_into();
        let seeds = Seeds::Secret(secret.map_err(|_| "its secret cannot be read")?);
        let stored = row.state.as_deref().map(self.game.read_table).transpose();
        let stored = stored.map_err(|_| "its state cannot be read")?;
        let rerun =
            Rerun::new(&log.setup, &seeds, &log.actions).map_err(|error| error.to_string())?;
        for ((entry, _), line) in rerun.entries.iter().zip(&self.lines) {
            if entry.events != line.events(self.game).ok_or("its log cannot be read")? {
                return Err(format!(
                    "the events at version {} are not what its action gives",
                    entry.version
                ));
            }
        }
        let table = &rerun.table;
        let checks = [
            ("state", stored.is_none_or(|stored| *table == stored)),
            ("version", table.version() as i32 == row.version),
            ("status", table.status().to_string() == row.status),
            (
                "deadline",
                (table.timer().is_some() && !row.has_rematch) == row.has_timer,
            ),
        ];
        match checks.iter().find(|(_, holds)| !holds) {
            Some((part, _)) => Err(format!("its {part} is not what its log gives")),
            None => Ok((log, rerun)),
        }
    }

    fn bare_log(&self) -> Result<BareLog, &'static str> {
        if let Some(packed_log) = &self.row.packed_log {
            return BareLog::unpack(self.id, packed_log).map_err(|_| "its log cannot be read");
        }
        let actions: Option<_> = self.lines.iter().map(Line::entry).collect();
        let setup = from_json(self.row.setup.as_deref().unwrap_or_default());
        Ok(BareLog {
            actions: actions.ok_or("its log cannot be read")?,
            setup: setup.map_err(|_| "its setup cannot be read")?,
            keys: self.lines.iter().map(Line::key).collect(),
        })
    }
}

impl Line {
    fn entry(&self) -> Option<LogEntry> {
        let source: serde_json::Result<Source> =
            Source::deserialize(self.source.as_str().into_deserializer());
        Some(LogEntry {
            version: self.version as u32,
            input: Input {
                at: self.at.into(),
                seat: self.seat.map(|seat| seat as usize),
                source: source.ok()?,
                action: serde_json::from_str(&self.action).ok()?,
            },
        })
    }

    fn events(&self, game: GameKind) -> Option<Vec<AnyEvent>> {
        let events: Vec<Raw> = serde_json::from_str(&self.events).ok()?;
        let read = |event| (game.read_event)(event).ok();
        events.into_iter().map(read).collect()
    }

    fn key(&self) -> Option<ShortKey> {
        Some(ShortKey::new(
            self.player_id?,
            self.key_hash?,
            self.request_hash?,
        ))
    }
}
