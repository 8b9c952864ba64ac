//! What becomes of a session after its end: it is packed and, if the operator so chooses, deleted.
//!
//! Each is a walk over the sessions in order of id, which is their age. A step is one transaction,
//! so an instance may be killed at any point, and the next walk finds what is left.

mod packing;

use std::time::Duration;

use chrono::{DateTime, Utc};
use sqlx::{PgConnection, PgPool};
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::{clock, db, error::Result, settings::Settings, work::in_time};

/// After a step, a walk rests this many times as long as the step took.
const REST_FACTOR: u32 = 9;
/// Between walks it waits for this share of the age that it looks for.
const AGE_DIVISOR: u32 = 100;
const SHORTEST_WAIT: Duration = Duration::from_millis(200);
const RETRY: Duration = Duration::from_secs(1);
const SESSIONS_PER_STEP: i32 = 100;

#[derive(Clone, Copy, Debug)]
enum Walk {
    Pack,
    Delete,
}

/// A step takes sessions with ids after one and before another, that ended before a time.
#[derive(Clone, Copy)]
struct Stretch {
    after: Uuid,
    before: Uuid,
    ended_before: DateTime<Utc>,
}

pub fn start(db: &PgPool, settings: &Settings, stopping: &CancellationToken) {
    let (pack_after, retention) = (settings.pack_after.0, settings.retention.0);
    // Only a packed session is ever deleted.
    let pack_after = pack_after.into_iter().chain(retention).min();
    for (walk, age) in [(Walk::Pack, pack_after), (Walk::Delete, retention)] {
        if let Some(age) = age {
            let walks = walk.repeat(db.clone(), age);
            tokio::spawn(stopping.clone().run_until_cancelled_owned(walks));
        }
    }
}

impl Walk {
    async fn repeat(self, db: PgPool, age: Duration) {
        let mut after = Uuid::nil();
        loop {
            let (started, ended_before) = (Instant::now(), clock::now() - age);
            let stretch = Stretch {
                after,
                before: clock::first_id_at(ended_before),
                ended_before,
            };
            let rest = match in_time(self.step(&db, stretch)).await {
                Ok(Some(last)) => {
                    after = last;
                    started.elapsed() * REST_FACTOR
                }
                Ok(None) => {
                    after = Uuid::nil();
                    SHORTEST_WAIT.max(age / AGE_DIVISOR)
                }
                Err(error) => {
                    tracing::warn!(walk = ?self, %error, "a step over old sessions failed");
                    RETRY.max(started.elapsed() * REST_FACTOR)
                }
            };
            sleep(rest).await;
        }
    }

    /// Gives the last id that it looked at, unless the walk is over. While one instance takes a
    /// step, the others leave the walk to it.
    async fn step(self, db: &PgPool, stretch: Stretch) -> Result<Option<Uuid>> {
        let mut tx = db.begin().await?;
        let lock = sqlx::query_scalar(
            "select pg_try_advisory_xact_lock('packed_sessions'::regclass::integer, $1)",
        );
        if !lock.bind(self as i32).fetch_one(&mut *tx).await? {
            return Ok(None);
        }
        let last = match self {
            Self::Pack => packing::pack(&mut tx, stretch).await?,
            Self::Delete => delete(&mut tx, stretch).await?,
        };
        tx.commit().await?;
        Ok(last)
    }
}

async fn delete(tx: &mut PgConnection, stretch: Stretch) -> Result<Option<Uuid>> {
    let (last, deleted): (Option<Uuid>, i32) = sqlx::query_as(db::sql!(
        "select * from cardroom.delete_sessions($1, $2, $3, $4)"
    ))
    .bind(stretch.after)
    .bind(stretch.before)
    .bind(stretch.ended_before)
    .bind(SESSIONS_PER_STEP)
    .fetch_one(tx)
    .await?;
    metrics::counter!("cardroom_sessions_deleted_total").increment(deleted as u64);
    Ok(last)
}
