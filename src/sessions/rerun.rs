//! Playing a log again.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    cards::{Proof, Seeds},
    catalog::Setup,
    engine::{Effect, Entry, Input, Table},
    error::{Result, refuse},
};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct LogEntry {
    pub version: u32,
    #[serde(flatten)]
    pub input: Input,
}

/// A log, applied to a new table. No bot is asked: their choices are in the log.
pub struct Rerun {
    pub table: Table,
    pub entries: Vec<(Entry, Vec<Effect>)>,
    /// The rounds that are over.
    pub rounds: Vec<Proof>,
    /// The latest version up to which the log holds no secret.
    pub public_until: Option<u32>,
}

impl Rerun {
    pub fn new(setup: &Setup, seeds: &Seeds, log: &[LogEntry]) -> Result<Self> {
        let mut rerun = Self {
            table: setup.open_table()?,
            entries: Vec::with_capacity(log.len()),
            rounds: Vec::new(),
            public_until: None,
        };
        for entry in log {
            rerun.apply(entry, seeds).map_err(|refusal| {
                let version = rerun.table.version() + 1;
                refusal.code.because(format!(
                    "the action at version {version} is refused: {refusal}"
                ))
            })?;
        }
        Ok(rerun)
    }

    fn apply(&mut self, entry: &LogEntry, seeds: &Seeds) -> Result<()> {
        if entry.version != self.table.version() + 1 {
            refuse!(InvalidRequest, "it is numbered {}", entry.version);
        }
        let Some(applied) = self.table.apply(entry.input.clone(), seeds)? else {
            refuse!(InvalidRequest, "it changes nothing");
        };
        self.entries.push(applied);
        let (rules, is_over) = (self.table.rules(), self.table.status().is_over());
        if let Some((round, client_seeds)) = rules.revealed_round(is_over)
            && round as usize > self.rounds.len()
        {
            self.rounds.push(Proof::new(seeds, round, client_seeds)?);
        }
        if is_over || rules.is_between_rounds() {
            self.public_until = Some(entry.version);
        }
        Ok(())
    }
}
