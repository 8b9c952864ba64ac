//! Chores that every instance does in the background. Any number may do the same one at once.

use std::time::Duration;

use sqlx::{AssertSqlSafe, PgPool};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep};
use tokio_util::sync::CancellationToken;

use crate::db;

/// The most rows that one statement takes on, so that each finishes quickly.
const BATCH_ROWS: i64 = 2_000;
/// Fewer where each row is a player whose wallet it locks.
const BATCH_PLAYERS: i64 = 200;

/// A statement that works through up to `$1` rows, and returns how many it did.
struct Chore {
    name: &'static str,
    every: Duration,
    batch: i64,
    sql: &'static str,
}

const CHORES: [Chore; 12] = [
    // Ranks are exact without this. It keeps them quick.
    Chore {
        name: "fold rank changes",
        every: Duration::from_secs(1),
        batch: BATCH_ROWS,
        sql: "select cardroom.fold_rank_changes($1::integer)::bigint",
    },
    Chore {
        name: "file the seats of ended sessions",
        every: Duration::from_secs(5),
        batch: BATCH_ROWS,
        sql: "select cardroom.file_seats($1)",
    },
    Chore {
        name: "delete expired tokens",
        every: Duration::from_secs(60),
        batch: BATCH_ROWS,
        sql: crate::players::SWEEP_TOKENS,
    },
    Chore {
        name: "forget failed logins",
        every: Duration::from_secs(60),
        batch: BATCH_ROWS,
        sql: crate::players::SWEEP_LOGIN_FAILURES,
    },
    Chore {
        name: "forget idempotency keys",
        every: Duration::from_secs(60),
        batch: BATCH_ROWS,
        sql: crate::request_keys::SWEEP,
    },
    Chore {
        name: "forget daily counts",
        every: Duration::from_secs(60),
        batch: BATCH_ROWS,
        sql: crate::policy::SWEEP_DAILY_COUNTS,
    },
    Chore {
        name: "forget old events",
        every: Duration::from_secs(60),
        batch: BATCH_ROWS,
        sql: crate::feed::SWEEP_EVENTS,
    },
    Chore {
        name: "empty the inboxes of what has expired",
        every: Duration::from_secs(60),
        batch: BATCH_ROWS,
        sql: crate::inbox::SWEEP_INBOXES,
    },
    Chore {
        name: "forget old deliveries",
        every: Duration::from_secs(60),
        batch: BATCH_ROWS,
        sql: crate::webhooks::deliveries::SWEEP_DELIVERIES,
    },
    Chore {
        name: "forget spent sign-in codes",
        every: Duration::from_secs(60),
        batch: BATCH_ROWS,
        sql: crate::providers::SWEEP_SPENT_CODES,
    },
    Chore {
        name: "lift the bans that have ended",
        every: Duration::from_secs(1),
        // One at a time, since each locks an account and then its wallet.
        batch: 1,
        sql: "select count(cardroom.lift_ended_ban(player_id)) from (select player_id from sanctions where ban_ends_at <= now() limit $1) ended",
    },
    Chore {
        name: "apply the policy to who is on the boards",
        every: Duration::from_secs(1),
        batch: BATCH_PLAYERS,
        sql: "select cardroom.relist_next($1::integer)::bigint",
    },
];

pub fn start(db: &PgPool, stopping: &CancellationToken) {
    for chore in CHORES {
        tokio::spawn(
            stopping
                .clone()
                .run_until_cancelled_owned(chore.repeat(db.clone())),
        );
    }
}

impl Chore {
    async fn repeat(self, db: PgPool) {
        let mut ticks = interval(self.every);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            ticks.tick().await;
            if let Err(error) = self.catch_up(&db).await {
                tracing::warn!(%error, "could not {}", self.name);
            }
        }
    }

    async fn catch_up(&self, db: &PgPool) -> sqlx::Result<()> {
        loop {
            let started = Instant::now();
            let batch = sqlx::query_scalar(AssertSqlSafe(db::resolve(self.sql)))
                .bind(self.batch)
                .fetch_one(db);
            let done: i64 = db::within_deadline(batch).await?;
            if done < self.batch {
                return Ok(());
            }
            // A long backlog, as after an upgrade, leaves half of the time to play.
            sleep(started.elapsed()).await;
        }
    }
}
