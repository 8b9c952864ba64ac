//! How a player in `cardroom bench` chooses: cheaply, since it shares the machine with the server.

use anyhow::Result;
use serde_json::{Value, value::RawValue};

use super::{Action, BotLevel};
use crate::cards::ClientSeed;

/// One player at one table.
pub trait Strategy: Send {
    /// The fields of the request for a table, beside `game`.
    fn table(&self, _bots: BotLevel) -> Value {
        Value::Object(Default::default())
    }

    fn choose(&mut self, seen: &Seen) -> Result<Action>;
}

/// The parts of the latest Session that a player needs.
pub struct Seen<'a> {
    pub allowed: Vec<&'a str>,
    pub view: &'a RawValue,
    pub events: &'a RawValue,
}

pub fn fresh_seed() -> Option<ClientSeed> {
    const_hex::encode(rand::random::<[u8; 16]>())
        .try_into()
        .ok()
}
