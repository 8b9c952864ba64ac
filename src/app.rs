//! What the handlers of one instance share.

use std::sync::Arc;

use sqlx::PgPool;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    http::Limits,
    players::Accounts,
    sessions::{self, Sessions},
    settings::Settings,
    upkeep,
};

pub struct App {
    pub settings: Settings,
    pub db: PgPool,
    /// Fires when a graceful stop begins. Writes go on working until the requests have drained.
    pub stopping: CancellationToken,
    /// Work that a graceful stop waits for. Each task ends soon after `stopping` fires.
    pub tasks: TaskTracker,
    pub limits: Limits,
    pub accounts: Accounts,
    pub sessions: Arc<Sessions>,
}

impl App {
    /// Builds the features and starts their background loops.
    pub async fn start(settings: Settings, db: PgPool) -> anyhow::Result<Self> {
        let stopping = CancellationToken::new();
        let tasks = TaskTracker::new();
        upkeep::start(&db, &stopping);
        let config = sessions::Config {
            games: without_repeats(&settings.games),
            san_gong_rules: without_repeats(&settings.san_gong_rules),
            turn: settings.turn,
            match_wait: settings.match_wait,
            timezone: settings.timezone,
        };
        Ok(Self {
            sessions: Sessions::start(config, db.clone(), &stopping, &tasks)?,
            accounts: Accounts::new(db.clone()),
            limits: Limits::new(&settings),
            settings,
            db,
            stopping,
            tasks,
        })
    }
}

fn without_repeats<T: Copy + PartialEq>(choices: &[T]) -> Vec<T> {
    let firsts = (0..choices.len()).filter(|&at| !choices[..at].contains(&choices[at]));
    firsts.map(|at| choices[at]).collect()
}
