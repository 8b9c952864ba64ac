//! Game sessions: the one path by which they change, and all that reads, watches or replays them.

pub mod audit;
mod clocks;
mod deadlines;
mod draft;
mod follower;
mod history;
mod invite;
mod matchmaking;
mod path;
mod reading;
mod rebuild;
mod replay;
mod seating;
mod snapshot;
mod store;
mod thinkers;
mod verify;
mod watchers;

use std::{sync::Arc, time::Duration};

use chrono_tz::Tz;
use sqlx::PgPool;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use self::{
    deadlines::Resumption,
    follower::Audiences,
    matchmaking::QueueLocks,
    store::{Commit, Load},
    thinkers::Thinkers,
    watchers::Watchers,
};
pub use self::{
    follower::Follower,
    history::{FILE_SEATS, HistoryFilter},
    invite::InviteCode,
    matchmaking::PUBLIC_STAKES,
    path::{Answer, Submission},
    replay::Replay,
    snapshot::Session,
    verify::verify,
};
use crate::{
    db::{self, Gatherer},
    games::{GameKind, san_gong},
    work::{FutileTries, LongReads},
};

/// The operator's choices.
#[derive(Clone)]
pub struct Config {
    pub games: Vec<GameKind>,
    /// The first is the default.
    pub san_gong_rules: Vec<san_gong::Rules>,
    pub turn: Duration,
    pub match_wait: Duration,
    pub timezone: Tz,
}

impl Config {
    pub fn default_san_gong_rules(&self) -> san_gong::Rules {
        self.san_gong_rules.first().copied().unwrap_or_default()
    }
}

/// One instance's way to every session. It holds no game state.
pub struct Sessions {
    pub config: Config,
    db: PgPool,
    loads: Gatherer<Load>,
    commits: Gatherer<Commit>,
    long_reads: Arc<LongReads>,
    futile_tries: FutileTries,
    watchers: Arc<Watchers>,
    audiences: Audiences,
    thinkers: Thinkers,
    queue_locks: QueueLocks,
    resumption: Resumption,
    stopping: CancellationToken,
}

impl Sessions {
    /// Starts the statements' lanes, the watchers' loops and the clocks.
    pub fn start(
        config: Config,
        db: PgPool,
        long_reads: Arc<LongReads>,
        stopping: &CancellationToken,
        tasks: &TaskTracker,
    ) -> std::io::Result<Arc<Self>> {
        let watchers = Watchers::start(&db, stopping);
        let sessions = Arc::new(Self {
            config,
            loads: Gatherer::start(Load, &db, db::lanes()),
            commits: Gatherer::start(Commit::new(watchers.clone()), &db, db::lanes()),
            db,
            long_reads,
            futile_tries: FutileTries::default(),
            watchers,
            audiences: Audiences::default(),
            thinkers: Thinkers::start()?,
            queue_locks: QueueLocks::default(),
            resumption: Resumption::default(),
            stopping: stopping.clone(),
        });
        tasks.spawn(sessions.clone().run_clocks());
        Ok(sessions)
    }
}
