//! The pool, and which connections it may hand out.

use std::{io, time::Duration};

use sqlx::{Connection, Executor, PgConnection, PgPool, postgres::PgPoolOptions};
use tokio::time::timeout;

use super::{
    connect::check_takes_writes,
    failure::{DEADLINE, outage_within},
};
use crate::settings::DatabaseSettings;

const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);
/// A connection idle for longer is pinged before use, since a restart or a firewall may have cut it.
const TRUSTED_IDLE: Duration = Duration::from_secs(1);
const IDLE_PING_TIMEOUT: Duration = Duration::from_millis(500);
/// PostgreSQL may not notice for hours that an instance has vanished or given up. These free the
/// locks that it held, and the statements that it left waiting. JIT would take longer than any statement.
const SERVING_LIMITS: &str =
    "set idle_in_transaction_session_timeout = '10s'; set lock_timeout = '5s'; set jit = off";

/// A pool whose connections may lead to a standby.
pub fn for_reading(settings: &DatabaseSettings) -> PgPoolOptions {
    PgPoolOptions::new()
        .max_connections(settings.database_connections)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .acquire_slow_threshold(ACQUIRE_TIMEOUT)
        .test_before_acquire(false)
        .before_acquire(|connection, about| {
            Box::pin(async move {
                if outage_within(about.age) {
                    return Ok(false);
                }
                if about.idle_for > TRUSTED_IDLE {
                    ping(connection, IDLE_PING_TIMEOUT).await?;
                }
                Ok(true)
            })
        })
        .after_release(|connection, _| {
            Box::pin(async move { ping(connection, DEADLINE).await.map(|()| true) })
        })
}

/// A pool that connects only to a database that takes writes. A standby would answer reads with
/// old data, and keep its connections once the address leads to the primary again.
pub fn for_serving(settings: &DatabaseSettings) -> PgPoolOptions {
    for_reading(settings).after_connect(|connection, _| {
        Box::pin(async move {
            check_takes_writes(connection).await?;
            connection.execute(SERVING_LIMITS).await.map(drop)
        })
    })
}

/// A new connection, made as the pool makes its own. Its answers wake the calling thread, where
/// one from the pool wakes whichever thread opened it.
pub async fn connect_apart(pool: &PgPool) -> sqlx::Result<PgConnection> {
    let address = pool.connect_options().as_ref().clone();
    let own = pool.options().clone().connect_lazy_with(address);
    Ok(own.acquire().await?.detach())
}

/// On an error the pool closes the connection. sqlx's own ping has no timeout, so each connection
/// lost in silence would keep its place in the pool.
async fn ping(connection: &mut PgConnection, patience: Duration) -> sqlx::Result<()> {
    timeout(patience, connection.ping())
        .await
        .map_err(io::Error::from)?
}
