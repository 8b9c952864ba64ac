//! What a load gives.

use std::collections::BTreeMap;

use serde::Deserialize;
use uuid::Uuid;

use super::{
    LoggedEvents,
    recall::{Question, Recalled},
};
use crate::{
    engine::CancelReason,
    error::{Code, Result},
    players::{Appearance, TokenHash},
    policy::PlayerDay,
    sessions::stored::StoredSession,
};

/// The signed-in caller.
#[derive(Clone)]
pub struct SignedIn {
    pub id: Uuid,
    pub appearance: Appearance,
    pub chips: i64,
    /// Only its winnings from the house are loaded, unless the whole was asked for.
    pub day: PlayerDay,
    pub token: TokenHash,
}

/// A session, and all else that an answer about it shows.
pub struct Loaded {
    pub session: StoredSession,
    pub caller: Option<SignedIn>,
    pub others: BTreeMap<Uuid, Appearance>,
    pub events: Vec<LoggedEvents>,
    /// The version after which events were asked for, if any were.
    pub events_after: Option<u32>,
    /// The request that first used the key looked up, if any did.
    pub earlier_request: Option<i64>,
    pub ending: Option<Ending>,
    /// What is left for a long read, since it was too much for a lane.
    pub unanswered: Option<Question>,
}

/// What the database knows of a session that is over, and its state does not.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Ending {
    pub cancel_reason: Option<CancelReason>,
    pub results: Vec<StoredResult>,
}

#[derive(Clone, Deserialize)]
pub struct StoredResult {
    pub player_id: Uuid,
    pub won: Option<bool>,
    pub net: Option<i64>,
    pub withheld: Option<i64>,
    pub personal_best: bool,
    pub rating_before: Option<i32>,
    pub rating_change: Option<i32>,
    pub voided: bool,
}

impl Loaded {
    pub(super) fn add(&mut self, recalled: Recalled) {
        self.events = recalled.events;
        self.events_after = recalled.events_after;
        self.earlier_request = recalled.earlier_request.or(self.earlier_request);
        self.unanswered = None;
    }

    pub fn new(session: StoredSession, caller: Option<SignedIn>) -> Self {
        Self {
            session,
            caller,
            others: BTreeMap::new(),
            events: Vec::new(),
            events_after: None,
            earlier_request: None,
            ending: None,
            unanswered: None,
        }
    }

    pub fn caller(&self) -> Result<&SignedIn> {
        self.caller
            .as_ref()
            .ok_or_else(|| Code::Unauthorized.because("this needs a player's token"))
    }

    pub fn appearance_of(&self, player_id: Uuid) -> Appearance {
        match &self.caller {
            Some(caller) if caller.id == player_id => caller.appearance.clone(),
            _ => self.others.get(&player_id).cloned().unwrap_or_default(),
        }
    }

    pub fn cancel_reason(&self) -> Option<CancelReason> {
        self.ending.as_ref()?.cancel_reason
    }

    /// At the end of a game that keeps bests: whether this one was its player's.
    pub fn personal_best(&self) -> Option<bool> {
        let ending = self
            .ending
            .as_ref()
            .filter(|ending| ending.cancel_reason.is_none())?;
        self.session
            .game
            .keeps_bests()
            .then(|| ending.results.iter().any(|result| result.personal_best))
    }

    pub fn callers_seat(&self) -> Result<usize> {
        let seat = self.session.table.seats().number_of(self.caller()?.id);
        seat.ok_or_else(|| Code::NotSeated.because("you have no seat at this table"))
    }
}
