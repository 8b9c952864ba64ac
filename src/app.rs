//! What the handlers of one instance share.

use sqlx::PgPool;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{http::Limits, players::Accounts, settings::Settings, upkeep};

pub struct App {
    pub settings: Settings,
    pub db: PgPool,
    /// Fires when a graceful stop begins. Writes go on working until the requests have drained.
    pub stopping: CancellationToken,
    /// Work that a graceful stop waits for. Each task ends soon after `stopping` fires.
    pub tasks: TaskTracker,
    pub limits: Limits,
    pub accounts: Accounts,
}

impl App {
    /// Builds the features and starts their background loops.
    pub async fn start(settings: Settings, db: PgPool) -> anyhow::Result<Self> {
        let stopping = CancellationToken::new();
        let tasks = TaskTracker::new();
        upkeep::start(&db, &stopping);
        Ok(Self {
            accounts: Accounts::new(db.clone()),
            limits: Limits::new(&settings),
            settings,
            db,
            stopping,
            tasks,
        })
    }
}
