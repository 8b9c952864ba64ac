//! A session as its row holds it, and the formats that this build can read.

use std::time::SystemTime;

use chrono::DateTime;
use serde::de::DeserializeOwned;
use uuid::Uuid;

use crate::{
    cards::Seeds,
    catalog::{GameKind, Setup},
    engine::{Table, Time, Timer},
    error::{Error, Result, refuse},
    short_code::ShortCode,
};

/// Rises when the same log would give another game. Old sessions keep their own rules.
pub const RULES_VERSION: i16 = 1;

pub struct StoredSession {
    pub id: Uuid,
    pub game: GameKind,
    pub table: Table,
    pub seeds: Seeds,
    pub deadline: Option<Time>,
    pub invite_code: Option<ShortCode>,
    pub rematch_id: Option<Uuid>,
}

impl StoredSession {
    pub fn new(id: Uuid, game: GameKind, table: Table, seeds: Seeds) -> Self {
        Self {
            id,
            game,
            table,
            seeds,
            deadline: None,
            invite_code: None,
            rematch_id: None,
        }
    }

    pub fn created_at(&self) -> Time {
        opened_at(self.id)
    }

    pub fn setup(&self) -> Setup {
        Setup::of(self.game, &self.table)
    }

    pub fn revision(&self) -> u32 {
        revision(self.table.version(), self.rematch_id.is_some())
    }

    /// Whether it is a room's hand that is over, and that no table follows yet.
    pub fn awaits_next_hand(&self) -> bool {
        self.table.timer() == Some(Timer::NextHand) && self.rematch_id.is_none()
    }

    /// Whether the table counts for chips and boards, now that its terms have had their say.
    pub fn counts(&self) -> bool {
        self.table.is_ranked() && self.table.discounted_because().is_none()
    }

    pub fn room_id(&self) -> Option<Uuid> {
        self.table.room().map(|room| room.id.unwrap_or(self.id))
    }

    pub fn ended_at(&self) -> Option<Time> {
        self.table.status().is_over().then(|| self.table.at())
    }
}

/// A session's id starts with the time at which it was made.
pub fn opened_at(id: Uuid) -> Time {
    let made = id.get_timestamp().map(SystemTime::from);
    made.map_or_else(Time::default, |made| DateTime::from(made).into())
}

/// Rises with all that a watcher can see change: the version and, after the end, the rematch.
pub fn revision(version: u32, has_rematch: bool) -> u32 {
    version + u32::from(has_rematch)
}

/// Refuses a game or a format that only another build knows, before anything is read from the
/// session or written over it.
pub fn readable_game(name: &str, rules_version: i16, state_format: i16) -> Result<GameKind> {
    GameKind::named(name)
        .filter(|game| rules_version <= RULES_VERSION && state_format <= game.format)
        .ok_or_else(held_by_newer_server)
}

pub fn held_by_newer_server() -> Error {
    Error::unavailable("a newer version of the server holds this session")
}

/// Refuses an id that no session has, or whose session has been deleted. `status` is as stored.
pub fn check_kept(status: Option<&str>) -> Result<()> {
    match status {
        None => refuse!(NotFound, "there is no session with this id"),
        Some("deleted") => refuse!(
            SessionDeleted,
            "this session was deleted when the operator's retention period had passed"
        ),
        Some(_) => Ok(()),
    }
}

pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(damaged::<T>)
}

/// A parser's message may quote hidden cards, so only the place of the fault is logged.
pub fn damaged<T>(error: serde_json::Error) -> Error {
    let (kind, column) = (std::any::type_name::<T>(), error.column());
    Error::internal(format_args!("a stored {kind} is damaged at byte {column}"))
}
