//! Game sessions: the one path by which they change, and all that reads, watches or replays them.

mod archive;
pub mod audit;
mod clocks;
mod company;
mod deadlines;
mod draft;
mod follower;
mod history;
mod history_row;
mod matchmaking;
mod news;
mod next_hand;
mod open_games;
mod play;
mod preview;
mod rebuild;
mod record;
mod replay;
mod rerun;
mod results;
mod review;
mod room_view;
mod snapshot;
mod stakes;
mod store;
mod stored;
mod thinkers;
mod usher;
mod verify;
mod watchers;
mod writer;

use std::sync::Arc;

use sqlx::PgPool;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use self::{
    clocks::Clocks, follower::Followers, history::History, matchmaking::Matchmaker, play::Gameplay,
    replay::Replays, review::Reviews, store::Store, watchers::Watchers, writer::Writer,
};
pub use self::{
    company::Company,
    follower::Follower,
    history::HistoryFilter,
    history_row::HistoryRow,
    open_games::{OpenGames, OpenStake},
    play::Submission,
    preview::InvitePreview,
    replay::Replay,
    review::Review,
    snapshot::Session,
    stored::check_kept,
    usher::{Assignment, Usher},
    verify::verify,
};
use crate::{policy::Policies, settings::Settings, work::LongReads};

/// One instance's ways to every session. None of them holds game state.
pub struct Sessions {
    pub play: Gameplay,
    pub usher: Usher,
    pub matchmaker: Matchmaker,
    pub followers: Followers,
    pub history: History,
    pub open_games: OpenGames,
    pub replays: Replays,
    pub reviews: Reviews,
    store: Arc<Store>,
}

impl Sessions {
    /// Starts the watchers' loops, the clocks and the archive. Reads wait for [`Self::open_load_lane`].
    pub fn start(
        settings: &Settings,
        db: &PgPool,
        long_reads: Arc<LongReads>,
        policies: Arc<Policies>,
        stopping: &CancellationToken,
        tasks: &TaskTracker,
    ) -> std::io::Result<Self> {
        let watchers = Watchers::start(db, stopping);
        let store = Arc::new(Store::new(db, long_reads, watchers.clone(), settings));
        let writer = Arc::new(Writer::start(store.clone())?);
        let usher = Usher::new(writer.clone(), settings.offer.clone(), policies);
        tasks.spawn(Clocks::new(usher.clone()).run(stopping.clone()));
        archive::start(db, settings, stopping);
        Ok(Self {
            play: Gameplay::new(writer),
            matchmaker: Matchmaker::start(usher.clone()),
            usher,
            followers: Followers::new(store.clone(), watchers, stopping.clone()),
            history: History::new(store.clone()),
            open_games: OpenGames::new(store.clone()),
            replays: Replays::new(store.clone()),
            reviews: Reviews::new(store.clone()),
            store,
        })
    }

    /// For each thread that serves requests to call as it starts.
    pub fn open_load_lane(&self) {
        self.store.open_load_lane();
    }
}
