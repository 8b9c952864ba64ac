//! Whether the database takes writes, and what its clock shows. Each instance asks once a second,
//! on a connection of its own, so that a busy pool is never mistaken for an absent database.

use std::{
    io,
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::future::join;
use sqlx::{PgConnection, PgPool};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::{
    connect::{check_takes_writes, connect},
    failure::{DEADLINE, STARVED},
    functions::sql,
    gather::{Gatherer, Locks, Statement},
};
use crate::{clock, error::Result};

const CHECK_INTERVAL: Duration = Duration::from_secs(1);
const EXPLANATION_SPACING: Duration = Duration::from_secs(5);
/// Shorter than the lane's own deadline, which would give the statement up without an outage.
const SILENCE: Duration = DEADLINE.saturating_sub(Duration::from_millis(500));

pub struct Health {
    checks: Gatherer<Check>,
}

impl Health {
    pub fn start(db: &PgPool, stopping: &CancellationToken) -> Arc<Self> {
        let checks = Gatherer::new(Check, db, 1);
        checks.open_lane();
        let health = Arc::new(Self { checks });
        let watching = join(
            health.clone().keep_checking(),
            explain_starvation(db.clone()),
        );
        tokio::spawn(stopping.clone().run_until_cancelled_owned(watching));
        health
    }

    /// Succeeds if a write has just been committed. Those who ask together share one.
    pub async fn check(&self) -> Result<()> {
        self.checks.submit(()).await
    }

    async fn keep_checking(self: Arc<Self>) {
        loop {
            // A failure has been logged, and has retired the connections that it casts doubt on.
            let _ = self.check().await;
            sleep(CHECK_INTERVAL).await;
        }
    }
}

struct Check;

impl Statement for Check {
    type Request = ();
    type Reply = ();

    const REPEATABLE: bool = true;

    async fn run(
        &self,
        connection: &mut PgConnection,
        askers: &[()],
        _: Locks,
    ) -> sqlx::Result<Vec<Option<()>>> {
        let write = async {
            sqlx::query(sql!("select cardroom.probe_writes()"))
                .execute(&mut *connection)
                .await?;
            follow_clock(connection).await
        };
        // So small a statement goes unanswered only in an outage, which an I/O error stands for.
        timeout(SILENCE, write).await.map_err(io::Error::from)??;
        Ok(vec![Some(()); askers.len()])
    }
}

pub(super) async fn follow_clock(connection: &mut PgConnection) -> sqlx::Result<()> {
    let asked = Instant::now();
    let shown = sqlx::query_scalar("select clock_timestamp()").fetch_one(connection);
    clock::follow(shown.await?, asked);
    Ok(())
}

/// The pool retries in silence and reports only that it timed out, so this finds the cause.
async fn explain_starvation(db: PgPool) {
    loop {
        STARVED.notified().await;
        let direct = async {
            let mut connection = connect(&db.connect_options()).await?;
            anyhow::Ok(check_takes_writes(&mut connection).await?)
        };
        let cause = match direct.await {
            Ok(()) => "the database is back, or the whole pool was in use \
                (CARDROOM_DATABASE_CONNECTIONS)"
                .to_owned(),
            Err(error) => error.to_string(),
        };
        tracing::warn!(cause, "requests got no connection to the database");
        sleep(EXPLANATION_SPACING).await;
    }
}
