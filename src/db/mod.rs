//! PostgreSQL: the pool, migrations, functions and the private server.

mod backlog;
mod citus;
mod connect;
mod failure;
mod functions;
mod gather;
mod health;
mod pool;
mod private;
mod time;

use std::time::Duration;

use anyhow::{Context, Result};
pub use citus::{Spread, snapshot};
use connect::connect;
pub use failure::{DEADLINE, next_outage, within_deadline};
pub use functions::{are_installed, resolve};
pub(crate) use functions::{sql, sql_type};
pub use gather::{Gatherer, Locks, Statement, lanes, room_for_batch};
pub use health::Health;
pub use private::PrivatePostgres;
use sqlx::{Connection, PgConnection, PgPool, postgres::PgConnectOptions};
use tokio::time::timeout;

use crate::settings::DatabaseSettings;

pub struct Database {
    pub pool: PgPool,
    /// Stops when dropped.
    _private: Option<PrivatePostgres>,
}

impl Database {
    /// Connects and migrates, for a server. With no URL it starts the private PostgreSQL.
    pub async fn open(settings: &DatabaseSettings) -> Result<Self> {
        let (options, private) = locate(settings).await?;
        let mut connection = connect(&options).await?;
        connect::check_keeps_sessions(&mut connection, &options).await?;
        let writable = connect::check_takes_writes(&mut connection).await;
        writable.context("cannot serve from the database at DATABASE_URL")?;
        // sqlx holds an advisory lock meanwhile, so instances may start together. Migrations that
        // this build does not know come from a newer instance, during a rolling upgrade.
        let mut migrator = sqlx::migrate!();
        let migrated = migrator.set_ignore_missing(true).run(&mut connection).await;
        migrated.context("cannot migrate the database")?;
        let installed = functions::install(&mut connection).await;
        installed.context("cannot install the SQL functions")?;
        warn_of_few_slots(&mut connection, settings).await?;
        health::follow_clock(&mut connection).await?;
        connection.close().await?;
        Ok(Self {
            pool: pool::for_serving(settings).connect_lazy_with(options),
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
        connect(&options).await?.close().await?;
        Ok(Self {
            pool: pool::for_reading(settings).connect_lazy_with(options),
            _private: private,
        })
    }

    /// Migrates a Citus coordinator's database, and spreads it over the workers.
    pub async fn distribute(settings: &DatabaseSettings, shards: u16) -> Result<Spread> {
        let url = settings.database_url.as_ref();
        let url = url.context("set DATABASE_URL to the Citus coordinator's address")?;
        // Off the pool, whose limits on waiting would cut a long copy short.
        let mut connection = connect(&url.options).await?;
        citus::check_cluster(&mut connection).await?;
        Self::open(settings).await?.close().await;
        citus::distribute(&mut connection, shards).await
    }

    pub async fn close(self) {
        // A connection to a database that is away would never finish closing.
        let _ = timeout(Duration::from_millis(500), self.pool.close()).await;
    }
}

async fn locate(
    settings: &DatabaseSettings,
) -> Result<(PgConnectOptions, Option<PrivatePostgres>)> {
    if let Some(url) = &settings.database_url {
        for parameter in &url.ignored_parameters {
            tracing::warn!(
                parameter,
                "DATABASE_URL has a parameter that cardroom ignores"
            );
        }
        return Ok((url.options.clone(), None));
    }
    let private = PrivatePostgres::start(&private::data_dir(settings)?, &[]).await?;
    Ok((private.connect_options(), Some(private)))
}

async fn warn_of_few_slots(
    connection: &mut PgConnection,
    settings: &DatabaseSettings,
) -> Result<()> {
    // The pool, the lanes of loads and of commits, the health check and the listener.
    let needed = settings.database_connections as usize + 2 * lanes() + 2;
    let allowed = connect::slots(connection).await?;
    if (allowed as usize) < needed {
        tracing::warn!(needed, allowed, "{}", connect::TOO_FEW_SLOTS);
    }
    Ok(())
}
