//! Replays: a session at any version, computed from its log, with every card open.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    Session,
    rerun::{LogEntry, Rerun},
    store::{Loaded, Log, Lookup, Store},
    stored::{RULES_VERSION, StoredSession},
};
use crate::{
    cards::{Proof, Seeds, Shuffler},
    catalog::Setup,
    engine::Viewer,
    error::{Error, Result, refuse},
    players::{self, Appearance},
};

/// A replay that release 0.1 can check is still written as format 1.
pub const FORMAT_VERSION: u16 = 2;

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

impl Transcript {
    /// Only as much of the log as can be shown.
    fn public(options: Setup, seeds: &Seeds, mut actions: Vec<LogEntry>) -> Result<Self> {
        let rerun = Rerun::new(&options, seeds, &actions).map_err(Error::internal)?;
        let Some(public_until) = rerun.public_until else {
            refuse!(
                SessionNotFinished,
                "a replay opens every card, so it waits for the end"
            );
        };
        actions.truncate(public_until as usize);
        Ok(Self {
            format_version: if rerun.table.format() == 1 {
                1
            } else {
                FORMAT_VERSION
            },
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
        } = Rerun::new(&self.options, &seeds, actions)?;
        if let Some(round) = self.rounds.first() {
            table.lay_out(&seeds, &round.client_seeds)?;
        }
        let session = StoredSession::new(id, self.options.options.game, table, seeds);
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

#[derive(Clone)]
pub struct Replays {
    store: Arc<Store>,
}

impl Replays {
    pub(super) fn new(store: Arc<Store>) -> Self {
        Self { store }
    }

    /// A long read: the caller runs it as one.
    pub async fn read(&self, id: Uuid, at_version: Option<u32>) -> Result<Replay> {
        let session = self.store.load(Lookup::session(id)).await?.session;
        let (setup, seeds) = (session.setup(), session.seeds);
        let log = Log::read(&self.store.db, id).await?;
        // A long log takes milliseconds, which a request thread cannot spare.
        let rerun = tokio::task::spawn_blocking(move || {
            let transcript = Transcript::public(setup, &seeds, log.actions()?)?;
            let version = at_version.unwrap_or(transcript.actions.len() as u32);
            transcript
                .at(version, id, seeds)
                .map(|loaded| (transcript, loaded))
        });
        let (transcript, mut loaded) = rerun.await.map_err(Error::internal)??;
        let player_ids: Vec<Uuid> = loaded.session.table.seats().player_ids().collect();
        let names = players::names(&self.store.db, &player_ids)
            .await?
            .into_iter();
        loaded.others = names
            .map(|(id, name)| (id, Appearance { name, avatar: None }))
            .collect();
        Ok(Replay {
            transcript,
            session: with_cards_open(loaded),
        })
    }
}
