//! What the handlers of one instance share.

use std::sync::Arc;

use sqlx::PgPool;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::limits::Limits;
use crate::{
    db::Health, feed::Feed, inbox::Inboxes, players::Accounts, policy::Policies,
    providers::Providers, sessions::Sessions, settings::Settings, totals, tournaments::Tournaments,
    upkeep, webhooks::Courier, work::LongReads,
};

pub struct App {
    pub settings: Settings,
    pub db: PgPool,
    /// Fires when a graceful stop begins. Writes go on working until the requests have drained.
    pub stopping: CancellationToken,
    /// Work that a graceful stop waits for. Each task ends soon after `stopping` fires.
    pub tasks: TaskTracker,
    pub health: Arc<Health>,
    pub limits: Limits,
    pub long_reads: Arc<LongReads>,
    pub accounts: Accounts,
    pub policies: Arc<Policies>,
    pub sessions: Sessions,
    pub tournaments: Tournaments,
    pub providers: Providers,
    pub feed: Feed,
    pub inboxes: Arc<Inboxes>,
    pub courier: Courier,
}

impl App {
    /// Builds the features and starts their background loops.
    pub async fn start(settings: Settings, db: PgPool) -> anyhow::Result<Self> {
        let stopping = CancellationToken::new();
        let tasks = TaskTracker::new();
        let policies = Policies::start(&db, settings.policy, &stopping).await?;
        upkeep::start(&db, &stopping);
        totals::start(&db, settings.timezone, &stopping);
        let feed = Feed::start(&db, &stopping);
        let long_reads = Arc::new(LongReads::new(settings.database.database_connections));
        let sessions = Sessions::start(
            &settings,
            &db,
            long_reads.clone(),
            policies.clone(),
            &stopping,
            &tasks,
        )?;
        Ok(Self {
            tournaments: Tournaments::start(&settings, &db, &sessions, &policies, &stopping),
            providers: Providers::start(&settings.providers, &db, &stopping)?,
            courier: Courier::start(&db, &feed, &stopping, &tasks)?,
            inboxes: Inboxes::start(&db, &feed, &stopping),
            feed,
            sessions,
            policies,
            health: Health::start(&db, &stopping),
            long_reads,
            accounts: Accounts::new(db.clone()),
            limits: Limits::new(&settings),
            settings,
            db,
            stopping,
            tasks,
        })
    }
}
