//! Sessions in PostgreSQL: one statement to load, one to commit, and the log.

mod claim;
mod commit;
mod effects;
mod load;
mod log;

use std::time::SystemTime;

use chrono::DateTime;
use serde::{Serialize, de::DeserializeOwned};
use uuid::Uuid;

pub use self::{
    commit::{Change, Commit, Opening, Receipt, Verdict},
    effects::{Effects, SeatChange, SessionKey},
    load::{Load, Loaded, Lookup, Player, load_each},
    log::{Log, LoggedEvents},
};
use super::InviteCode;
use crate::{
    cards::Seeds,
    error::{Error, Result},
    games::{Table, Time},
};

/// Rises when the same log would give another game. Old sessions keep their own rules.
pub const RULES_VERSION: i16 = 1;
/// Rises when a stored state, action or event changes shape.
const STATE_FORMAT: i16 = 1;

/// A session's row.
pub struct Stored {
    pub id: Uuid,
    pub table: Table,
    pub seeds: Seeds,
    pub deadline: Option<Time>,
    pub invite_code: Option<InviteCode>,
    pub rematch_id: Option<Uuid>,
}

impl Stored {
    /// A session's id starts with the time at which it was made.
    pub fn created_at(&self) -> Time {
        let made = self.id.get_timestamp().map(SystemTime::from);
        made.map_or_else(Time::default, |made| DateTime::from(made).into())
    }

    /// Rises with all that a watcher can see change: the version and, after the end, the rematch.
    pub fn revision(&self) -> u32 {
        self.table.version() + u32::from(self.rematch_id.is_some())
    }
}

/// Refuses what a newer release wrote, before anything is read from it or written over it.
pub fn check_formats(rules_version: i16, state_format: i16) -> Result<()> {
    if rules_version > RULES_VERSION || state_format > STATE_FORMAT {
        return Err(Error::unavailable(
            "a newer version of the server holds this session",
        ));
    }
    Ok(())
}

/// A parser's message may quote hidden cards, so only the place of the fault is logged.
pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| {
        let (kind, column) = (std::any::type_name::<T>(), error.column());
        Error::internal(format_args!("a stored {kind} is damaged at byte {column}"))
    })
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("sessions are plain data")
}
