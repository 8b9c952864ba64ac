//! Sessions in PostgreSQL: one statement to load, one to commit, and the log.

mod claim;
mod commit;
mod effects;
mod load;
mod loaded;
mod log;
mod packed_log;
mod recall;

use std::sync::Arc;

use chrono_tz::Tz;
use sqlx::PgPool;
use uuid::Uuid;

pub use self::{
    claim::MAX_OPEN_SESSIONS,
    commit::{Change, Opening, Receipt, Verdict},
    effects::{Effects, Filing, SeatChange, SessionKey, TournamentGame},
    load::Lookup,
    loaded::{Ending, Loaded, SignedIn, StoredResult},
    log::{Log, LoggedEvents, MAX_EVENTS},
    packed_log::BareLog,
};
use self::{commit::Commit, load::Load};
use super::{deadlines::Deadlines, watchers::Watchers};
use crate::{
    db::{self, Gatherer},
    error::{Code, Result},
    players::TokenHash,
    settings::Settings,
    work::{LongReads, Reader},
};

const UNREADABLE: [Code; 3] = [Code::Internal, Code::Unavailable, Code::SessionDeleted];

pub struct Store {
    pub db: PgPool,
    pub long_reads: Arc<LongReads>,
    pub deadlines: Deadlines,
    pub timezone: Tz,
    pub tells_feed: bool,
    loads: Gatherer<Load>,
    commits: Gatherer<Commit>,
}

impl Store {
    pub fn new(
        db: &PgPool,
        long_reads: Arc<LongReads>,
        watchers: Arc<Watchers>,
        settings: &Settings,
    ) -> Self {
        let commits = Gatherer::new(Commit::new(watchers), db, db::lanes());
        (0..db::lanes()).for_each(|_| commits.open_lane());
        Self {
            db: db.clone(),
            long_reads,
            deadlines: Deadlines::new(settings.turn, settings.match_wait),
            timezone: settings.timezone,
            tells_feed: settings.game_events,
            loads: Gatherer::new(Load(settings.timezone), db, db::lanes()),
            commits,
        }
    }

    pub fn open_load_lane(&self) {
        self.loads.open_lane();
    }

    pub async fn commit(&self, change: Box<Change>) -> Result<Verdict> {
        self.commits.submit(change).await
    }

    pub async fn load(&self, lookup: Lookup) -> Result<Loaded> {
        let mut loaded = self.load_recent(lookup).await?;
        self.catch_up(&mut loaded).await?;
        Ok(loaded)
    }

    /// The part of a load that is done on a lane. It lacks the events of a caller who is far behind.
    pub async fn load_recent(&self, lookup: Lookup) -> Result<Loaded> {
        self.decode(&self.loads.submit(lookup).await?, lookup)
    }

    /// Adds what the lane left out. Entries never change, so the two parts agree.
    pub async fn catch_up(&self, loaded: &mut Loaded) -> Result<()> {
        let Some(question) = loaded.unanswered else {
            return Ok(());
        };
        let session = &loaded.session;
        let is_playing = loaded.callers_seat().is_ok() && !session.table.status().is_over();
        let reader = match &loaded.caller {
            Some(caller) if is_playing => Reader::Seated(caller.id),
            Some(caller) => Reader::Player(caller.id),
            None => Reader::Operator(None),
        };
        let found = (session.id, session.game, session.table.version());
        let read = recall::recall(self.db.clone(), found, session.seeds.clone(), question);
        // Boxed, so that this rare path does not swell the future of every move.
        loaded.add(Box::pin(self.long_reads.run(reader, read)).await?);
        Ok(())
    }

    /// Signs a caller in where there is no session to load yet.
    pub async fn load_caller(&self, token: TokenHash) -> Result<SignedIn> {
        self.sign_in(token, true).await
    }

    pub async fn callers_id(&self, token: TokenHash) -> Result<Uuid> {
        Ok(self.sign_in(token, false).await?.id)
    }

    /// Of the caller's day it gives only their winnings, unless it is asked for the whole.
    pub async fn sign_in(&self, token: TokenHash, whole_day: bool) -> Result<SignedIn> {
        let lookup = Lookup {
            whole_day,
            ..Lookup::default().by(token)
        };
        load::decode_caller(&self.db, &self.loads.submit(lookup).await?, token)
    }

    /// Loads a list off the lanes. A session that is damaged, deleted or in a newer format gives `None`.
    pub async fn load_each(&self, asked: &[Lookup]) -> Result<Vec<Option<Loaded>>> {
        if asked.is_empty() {
            return Ok(Vec::new());
        }
        let rows = load::fetch(&mut *self.db.acquire().await?, asked, self.timezone).await?;
        let mut each = Vec::with_capacity(asked.len());
        for (row, lookup) in rows.iter().zip(asked) {
            each.push(match self.decode(row, *lookup) {
                Err(error) if UNREADABLE.contains(&error.code) => None,
                loaded => Some(loaded?),
            });
            // A packed session is played again, and a page of those would hold up this thread's moves.
            tokio::task::yield_now().await;
        }
        Ok(each)
    }

    fn decode(&self, row: &sqlx::postgres::PgRow, lookup: Lookup) -> Result<Loaded> {
        let mut loaded = load::decode(&self.db, row, lookup)?;
        self.deadlines.give_turn_back(&mut loaded.session);
        Ok(loaded)
    }
}
