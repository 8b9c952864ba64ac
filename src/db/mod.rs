//! PostgreSQL: the pool, migrations and the private server.

mod backlog;
mod failure;
mod gather;
mod private;

use std::time::Duration;

use anyhow::{Context, Result};
pub use failure::{DEADLINE, constraint, timed_out, within_deadline};
use futures_util::TryFutureExt;
pub use gather::{Gatherer, Statement};
pub use private::PrivatePostgres;
use sqlx::{
    ConnectOptions, Connection, Executor, PgPool,
    postgres::{PgConnectOptions, PgPoolOptions},
};
use tokio::time::timeout;

use crate::settings::DatabaseSettings;

const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);
const FIRST_CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
/// A connection idle for longer is pinged before use, since a restart or a firewall may have cut it.
const TRUSTED_IDLE: Duration = Duration::from_secs(1);
/// PostgreSQL may not notice for hours that an instance has vanished or given up. These free the
/// locks that it held, and the statements that it left waiting.
const SERVING_LIMITS: &str =
    "set idle_in_transaction_session_timeout = '10s'; set lock_timeout = '5s'";

pub struct Database {
    pub pool: PgPool,
    /// Stops when dropped.
    _private: Option<PrivatePostgres>,
}

impl Database {
    /// Connects and migrates, for a server. With no URL it starts the private PostgreSQL.
    pub async fn open(settings: &DatabaseSettings) -> Result<Self> {
        let (options, private) = locate(settings).await?;
        let mut connection = first_connection(&options).await?;
        // sqlx holds an advisory lock meanwhile, so instances may start together. Migrations that
        // this build does not know come from a newer instance, during a rolling upgrade.
        let mut migrator = sqlx::migrate!();
        let migrated = migrator.set_ignore_missing(true).run(&mut connection).await;
        migrated.context("cannot migrate the database")?;
        connection.close().await?;
        Ok(Self {
            pool: pool(settings)
                .after_connect(|connection, _| {
                    Box::pin(connection.execute(SERVING_LIMITS).map_ok(drop))
                })
                .connect_lazy_with(options),
            _private: private,
        })
    }

    /// Connects without migrating, for a command that may run beside a server.
    pub async fn visit(settings: &DatabaseSettings) -> Result<Self> {
        let running = match settings.database_url {
            Some(_) => None,
            None => PrivatePostgres::find(&private::data_dir(settings)?)?,
        };
        let (options, private) = match running {
            Some(options) => (options, None),
            None => locate(settings).await?,
        };
        first_connection(&options).await?.close().await?;
        Ok(Self {
            pool: pool(settings).connect_lazy_with(options),
            _private: private,
        })
    }

    pub async fn close(self) {
        // A connection to a database that is away would never finish closing.
        let _ = timeout(Duration::from_millis(500), self.pool.close()).await;
    }
}

async fn locate(
    settings: &DatabaseSettings,
) -> Result<(PgConnectOptions, Option<PrivatePostgres>)> {
    if let Some(options) = &settings.database_url {
        return Ok((options.clone(), None));
    }
    let private = PrivatePostgres::start(&private::data_dir(settings)?, &[]).await?;
    Ok((private.connect_options(), Some(private)))
}

/// Connects outside the pool, which would hide the cause of a failure behind its timeout.
async fn first_connection(options: &PgConnectOptions) -> Result<sqlx::PgConnection> {
    let attempt = async { anyhow::Ok(timeout(FIRST_CONNECT_TIMEOUT, options.connect()).await??) };
    attempt.await.with_context(|| {
        let (host, port) = (options.get_host(), options.get_port());
        format!("cannot connect to PostgreSQL at {host}:{port} (DATABASE_URL)")
    })
}

fn pool(settings: &DatabaseSettings) -> PgPoolOptions {
    PgPoolOptions::new()
        .max_connections(settings.database_connections)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .acquire_slow_threshold(ACQUIRE_TIMEOUT)
        .test_before_acquire(false)
        .before_acquire(|connection, about| {
            Box::pin(failure::probe(connection, about.idle_for > TRUSTED_IDLE))
        })
        .after_release(|connection, _| Box::pin(failure::probe(connection, false)))
}
