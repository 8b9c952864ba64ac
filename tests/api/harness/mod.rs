//! Runs `cardroom` as a process on a database of its own, and talks to it as an app would.
//!
//! ```text
//! let server = Server::start().await;
//! let ann = server.guest().await;
//! let me = ann.get("/v1/me").await.expect(200);
//! ann.post("/v1/me/grants", json!({"kind": "relief"})).await.problem(409, "grant_not_due");
//! ```

pub mod citus;
mod client;
mod cluster;
mod database;
mod process;
mod proxy;
mod stand_in;

use std::time::{Duration, Instant};

pub use client::{Client, Reply};
pub use cluster::{Cluster, postmaster, reachable_folder};
pub use database::Database;
pub use process::{Build, Finished, Process, cardroom, cardroom_after};
pub use proxy::{Link, Proxy, Upstream};
use serde_json::json;
use sqlx::{AssertSqlSafe, PgPool, PgTransaction};
pub use stand_in::{Heard, Says, StandIn};

/// Long enough for a busy machine. A passing test never waits it out.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// One instance. It is killed when dropped.
pub struct Server {
    /// Such as `http://127.0.0.1:40123`.
    pub url: String,
    pub process: Process,
    pub database: Database,
    pub build: Build,
    settings: Vec<(String, String)>,
}

impl Server {
    /// Starts on a new database, with rate limits off.
    pub async fn start() -> Self {
        Self::start_with(&[]).await
    }

    /// The same with these environment variables, such as `("CARDROOM_TURN_SECONDS", "0.2")`.
    pub async fn start_with(settings: &[(&str, &str)]) -> Self {
        Self::start_on(&Database::create().await, settings).await
    }

    pub async fn start_on(database: &Database, settings: &[(&str, &str)]) -> Self {
        Self::start_build(Build::New, database, settings).await
    }

    pub async fn start_build(build: Build, database: &Database, settings: &[(&str, &str)]) -> Self {
        let defaults = [
            ("DATABASE_URL", database.url()),
            ("CARDROOM_RATE_LIMITS", "off"),
        ];
        let settings = defaults.iter().chain(settings);
        let settings = settings
            .map(|&(name, value)| (name.into(), value.into()))
            .collect();
        Self::launch(build, database.clone(), settings).await
    }

    async fn launch(build: Build, database: Database, settings: Vec<(String, String)>) -> Self {
        let mut process = Process::spawn(build.command().envs(settings.clone()));
        let url = process.serving_url().await;
        Self {
            url,
            process,
            database,
            build,
            settings,
        }
    }

    /// Another instance with the same build, database and settings.
    pub async fn second_instance(&self) -> Self {
        Self::launch(self.build, self.database.clone(), self.settings.clone()).await
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        self.process.kill();
    }

    /// Kills the instance if it runs, and starts it again on a new port: see [`Client::via`].
    pub async fn restart(&mut self) {
        self.kill();
        *self = self.second_instance().await;
    }

    /// The host and port.
    pub fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
    }

    /// The value of one series at `/metrics`; 0 until it exists.
    pub async fn metric(&self, series: &str) -> f64 {
        let text = self.anonymous().get("/metrics").await.text;
        let value = text
            .lines()
            .find_map(|line| line.strip_prefix(series)?.strip_prefix(' '));
        value.map_or(0.0, |value| value.parse().unwrap())
    }

    pub async fn metric_reaches(&self, series: &str, value: u32) {
        let reached = async || (self.metric(series).await == f64::from(value)).then_some(());
        eventually(&format!("{series} is {value}"), reached).await;
    }

    /// Makes every statement on a table wait, until the transaction ends.
    pub async fn lock_table(&self, table: &str) -> PgTransaction<'static> {
        let mut transaction = self.db().begin().await.unwrap();
        let lock = sqlx::raw_sql(AssertSqlSafe(format!("LOCK TABLE {table}")));
        lock.execute(&mut *transaction).await.unwrap();
        transaction
    }

    pub async fn await_lock_waiters(&self, count: usize) {
        let wait = async || (self.database.lock_waiters().await >= count).then_some(());
        eventually(&format!("{count} statements wait for a lock"), wait).await;
    }

    /// Direct access to the database.
    pub fn db(&self) -> &PgPool {
        self.database.pool()
    }

    /// Runs another `cardroom` command to its end, with this instance's settings.
    pub async fn run(&self, args: &[&str]) -> process::Finished {
        Process::spawn(self.build.command().envs(self.settings.clone()).args(args))
            .finish()
            .await
    }

    /// A client with no token.
    pub fn anonymous(&self) -> Client {
        Client::new(&self.url).via(self)
    }

    /// A client signed in as a new guest.
    pub async fn guest(&self) -> Client {
        let anonymous = self.anonymous();
        anonymous.signed_in(
            &anonymous
                .post("/v1/auth/guest", json!({}))
                .await
                .expect(201),
        )
    }
}

/// Polls until `check` gives a value.
pub async fn eventually<T>(what: &str, mut check: impl AsyncFnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(value) = check().await {
            return value;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}
