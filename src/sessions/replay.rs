//! Replays: a session at any version, computed from its log, with every card open.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    Session, Sessions,
    store::{Loaded, Log, Lookup, RULES_VERSION, Stored},
};
use crate::{
    cards::{Proof, Seeds, Shuffler},
    error::{Error, Result, refuse},
    games::{Effect, Entry, Input, Setup, Table, Viewer},
    players,
};

pub const FORMAT_VERSION: u16 = 1;

/// A game that anyone can check: save it and run `cardroom verify`.
#[derive(Serialize, ToSchema)]
pub struct Replay {
    #[serde(flatten)]
    transcript: Transcript,
    /// The session at `at_version`, with every event so far and every card open.
    session: Session,
}

/// All that is needed to play a session again.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Transcript {
    pub format_version: u16,
    pub rules_version: i16,
    /// The name of the shuffle.
    pub shuffle: String,
    pub options: Setup,
    /// The whole log.
    pub actions: Vec<LogEntry>,
    pub rounds: Vec<Proof>,
}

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
    public_until: Option<u32>,
}

impl Rerun {
    pub fn new(setup: Setup, seeds: &Seeds, log: &[LogEntry]) -> Result<Self> {
        let mut rerun = Self {
            table: Table::new(setup)?,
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

impl From<Entry> for LogEntry {
    fn from(entry: Entry) -> Self {
        Self {
            version: entry.version,
            input: entry.input,
        }
    }
}

impl Transcript {
    /// Only as much of the log as can be shown.
    fn public(options: Setup, seeds: &Seeds, mut actions: Vec<LogEntry>) -> Result<Self> {
        let rerun = Rerun::new(options, seeds, &actions).map_err(Error::internal)?;
        let Some(public_until) = rerun.public_until else {
            refuse!(
                SessionNotFinished,
                "a replay opens every card, so it waits for the end"
            );
        };
        actions.truncate(public_until as usize);
        Ok(Self {
            format_version: FORMAT_VERSION,
            rules_version: RULES_VERSION,
            shuffle: Shuffler::NAME.to_owned(),
            options,
            actions,
            rounds: rerun.rounds,
        })
    }

    /// The session after its first `version` actions, with their events and without names.
    pub fn at(&self, version: u32, id: Uuid, seeds: Seeds) -> Result<Loaded> {
        let Some(actions) = self.actions.get(..version as usize) else {
            refuse!(
                InvalidRequest,
                "the replay has versions 0 to {}, not {version}",
                self.actions.len()
            );
        };
        let Rerun {
            mut table, entries, ..
        } = Rerun::new(self.options, &seeds, actions)?;
        if let Some(round) = self.rounds.first() {
            table.lay_out(&seeds, &round.client_seeds)?;
        }
        let session = Stored {
            id,
            table,
            seeds,
            deadline: None,
            invite_code: None,
            rematch_id: None,
        };
        let events = entries.into_iter().map(|(entry, _)| entry.into()).collect();
        Ok(Loaded {
            events,
            ..Loaded::new(session, None)
        })
    }
}

pub fn with_cards_open(loaded: Loaded) -> Session {
    Session::new(loaded, Viewer::Replay, usize::MAX)
}

impl Sessions {
    /// A long read: the caller runs it as one.
    pub async fn replay(&self, id: Uuid, at_version: Option<u32>) -> Result<Replay> {
        let Stored { table, seeds, .. } = self.load(Lookup::session(id)).await?.session;
        let log = Log::read(&self.db, id).await?;
        // A long log takes milliseconds, which a request thread cannot spare.
        let rerun = tokio::task::spawn_blocking(move || {
            let transcript = Transcript::public(table.setup(), &seeds, log.actions()?)?;
            let version = at_version.unwrap_or(transcript.actions.len() as u32);
            transcript
                .at(version, id, seeds)
                .map(|loaded| (transcript, loaded))
        });
        let (transcript, mut loaded) = rerun.await.map_err(Error::internal)??;
        let player_ids: Vec<Uuid> = loaded.session.table.seats().player_ids().collect();
        loaded.names = players::names(&self.db, &player_ids).await?;
        Ok(Replay {
            transcript,
            session: with_cards_open(loaded),
        })
    }
}
