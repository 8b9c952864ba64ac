//! What a load gives.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::LoggedEvents;
use crate::{
    error::{Code, Result},
    policy::PlayerDay,
    sessions::stored::StoredSession,
};

/// The signed-in caller.
#[derive(Clone)]
pub struct SignedIn {
    pub id: Uuid,
    pub name: String,
    pub chips: i64,
    /// Not loaded beside a session of format 1, which has no terms.
    pub day: PlayerDay,
}

/// A session, and all else that an answer about it shows.
pub struct Loaded {
    pub session: StoredSession,
    pub caller: Option<SignedIn>,
    /// The other players' names.
    pub names: BTreeMap<Uuid, String>,
    pub events: Vec<LoggedEvents>,
    /// The version after which events were asked for, if any were.
    pub events_after: Option<u32>,
    /// The request that first used the key looked up, if any did.
    pub earlier_request: Option<i64>,
    pub personal_best: Option<bool>,
}

impl Loaded {
    pub fn new(session: StoredSession, caller: Option<SignedIn>) -> Self {
        Self {
            session,
            caller,
            names: BTreeMap::new(),
            events: Vec::new(),
            events_after: None,
            earlier_request: None,
            personal_best: None,
        }
    }

    pub fn caller(&self) -> Result<&SignedIn> {
        self.caller
            .as_ref()
            .ok_or_else(|| Code::Unauthorized.because("this needs a player's token"))
    }

    pub fn callers_seat(&self) -> Result<usize> {
        let seat = self.session.table.seats().number_of(self.caller()?.id);
        seat.ok_or_else(|| Code::NotSeated.because("you have no seat at this table"))
    }
}
