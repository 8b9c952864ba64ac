//! Slows the guessing of one username's password. The count is in the database, so it holds across
//! instances, and it is kept whether or not the username exists.

use std::time::Duration;

use sha2::{Digest, Sha256};
use sqlx::{PgExecutor, PgPool};

use crate::error::{Code, Result};

/// After this many failures in a row the next attempt waits 2 seconds, then 4, 8 and so on.
const FREE_FAILURES: i32 = 5;
/// Short enough that a stranger's guesses cannot lock the owner out for long.
const MAX_WAIT_SECONDS: i32 = 300;

/// Counts an attempt as failed before it is made, so that parallel guesses gain nothing.
pub async fn begin_attempt(db: &PgPool, username_key: &str) -> Result<()> {
    let hash = hash(username_key);
    let counted = sqlx::query(
        "insert into login_failures as f (username_hash, failures, retry_at) values ($1, 1, now())
         on conflict (username_hash) do update
         set failures = f.failures + 1,
             retry_at = now() + make_interval(secs => least(2 ^ least(f.failures + 2 - $2, 30), $3))
         where f.failures < $2 or f.retry_at <= now()",
    )
    .bind(hash)
    .bind(FREE_FAILURES)
    .bind(MAX_WAIT_SECONDS)
    .execute(db)
    .await?;
    if counted.rows_affected() == 1 {
        return Ok(());
    }
    let wait_seconds: Option<i64> = sqlx::query_scalar(
        "select ceil(extract(epoch from retry_at - now()))::bigint
         from login_failures where username_hash = $1",
    )
    .bind(hash)
    .fetch_optional(db)
    .await?;
    let wait = Duration::from_secs(wait_seconds.unwrap_or(1).max(1).unsigned_abs());
    Err(Code::RateLimited
        .because("too many wrong passwords for this username; wait, then try again")
        .retry_after(wait))
}

pub async fn forgive(db: impl PgExecutor<'_>, username_key: &str) -> Result<()> {
    sqlx::query("delete from login_failures where username_hash = $1")
        .bind(hash(username_key))
        .execute(db)
        .await?;
    Ok(())
}

/// Forgets up to `$1` usernames that have been left alone for an hour.
pub const SWEEP_LOGIN_FAILURES: &str = "
    with swept as (
        delete from login_failures where ctid = any(array(
            select ctid from login_failures where retry_at < now() - interval '1 hour'
            limit $1 for update skip locked
        )) returning 1
    )
    select count(*) from swept";

/// People type passwords into the username field, so what was tried is not kept in the clear.
fn hash(username_key: &str) -> [u8; 32] {
    Sha256::digest(username_key).into()
}
