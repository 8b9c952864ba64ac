//! Answering a load from a packed log, as the log's own rows once did.

use uuid::Uuid;

use super::{BareLog, Loaded, LoggedEvents, MAX_EVENTS};
use crate::{
    cards::Seeds,
    engine::Table,
    error::{Error, Result},
    sessions::rerun::Rerun,
};

/// What a load asks of a session's log.
#[derive(Clone, Copy)]
pub struct Question {
    /// A player, and their key in both its spellings.
    pub key: Option<(Uuid, [Uuid; 2])>,
    pub events_after: Option<u32>,
}

/// The answer to a [`Question`], in the fields that [`Loaded`] has for it.
pub struct Recalled {
    events: Vec<LoggedEvents>,
    events_after: Option<u32>,
    earlier_request: Option<i64>,
}

impl Question {
    /// Plays the log again, and so gives the table too.
    pub fn put_to(self, id: Uuid, packed_log: &[u8], seeds: &Seeds) -> Result<(Table, Recalled)> {
        let log = BareLog::unpack(id, packed_log)?;
        let rerun = Rerun::new(&log.setup, seeds, &log.actions).map_err(Error::internal)?;
        let repeated = self.key.and_then(|(player_id, spellings)| {
            (0..).zip(log.keys).find_map(|(version_before, key)| {
                let request_if = |hash| key?.request_if(player_id, hash);
                Some((version_before, spellings.into_iter().find_map(request_if)?))
            })
        });
        let (before_repeat, earlier_request) = repeated.unzip();
        let events_after = before_repeat.or(self.events_after);
        let entries = rerun.entries.into_iter().map(|(entry, _)| entry.into());
        let events = events_after.map(|after| entries.skip(after as usize).take(MAX_EVENTS));
        let recalled = Recalled {
            events: events.into_iter().flatten().collect(),
            events_after,
            earlier_request,
        };
        Ok((rerun.table, recalled))
    }
}

impl Recalled {
    /// For a log that is not packed, where the load has looked the key up.
    pub fn events(events: Vec<LoggedEvents>, events_after: u32) -> Self {
        Self {
            events,
            events_after: Some(events_after),
            earlier_request: None,
        }
    }

    pub fn add_to(self, loaded: &mut Loaded) {
        loaded.events = self.events;
        loaded.events_after = self.events_after;
        loaded.earlier_request = self.earlier_request.or(loaded.earlier_request);
        loaded.unanswered = None;
    }
}
