//! Moves the totals on through time, one span after another.

use std::time::Duration;

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use chrono_tz::Tz;
use sqlx::{PgConnection, PgPool, Postgres, postgres::PgArguments, query::QueryAs};
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use crate::{calendar::Day, clock, db};

/// A row is dated before it commits. One that takes longer than this to commit is never counted.
const LAG: TimeDelta = TimeDelta::seconds(20);
const TICK: Duration = Duration::from_secs(2);
const ROWS_A_STEP: i64 = 10_000;
/// While it catches up, it rests this many times as long as each step took.
const REST_MULTIPLE: u32 = 2;

/// An amount to add to one of a day's totals.
pub type Count = (NaiveDate, String, i64);

/// A stretch of time that has rows of one day alone.
pub struct Span {
    since: DateTime<Utc>,
    pub until: DateTime<Utc>,
    /// Whether it ends because it has its most rows.
    pub is_full: bool,
    day: Day,
}

impl Span {
    /// From `since`, up to the end of the first day with any rows, `limit`, or about `most` rows of one table.
    pub async fn next(
        connection: &mut PgConnection,
        since: DateTime<Utc>,
        limit: DateTime<Utc>,
        most: i64,
        zone: Tz,
    ) -> sqlx::Result<Self> {
        let query = sqlx::query_as(db::sql!(
            "select cardroom.time_of_row($1, $2, 0), cardroom.time_of_row($1, $2, $3)"
        ));
        type Times = (Option<DateTime<Utc>>, Option<DateTime<Utc>>);
        let query = query.bind(since).bind(limit).bind(most);
        let (first, last): Times = query.fetch_one(connection).await?;
        let day = Day::at(first.unwrap_or(limit), zone);
        let end = limit.min(day.plus(1).starts_at());
        let until = last.map_or(end, |last| end.min(last + TimeDelta::milliseconds(1)));
        Ok(Self {
            since,
            until,
            is_full: until < end,
            day,
        })
    }

    /// Binds the arguments that `totals_between` and `keep_totals` share.
    pub fn query<Row>(&self, sql: &'static str) -> QueryAs<'static, Postgres, Row, PgArguments>
    where
        Row: for<'r> sqlx::FromRow<'r, sqlx::postgres::PgRow>,
    {
        let day_starts =
            Vec::from_iter((0..=7).map(|days_ago| self.day.plus(-days_ago).starts_at()));
        sqlx::query_as(sql)
            .bind(self.since)
            .bind(self.until)
            .bind(self.day.date)
            .bind(day_starts)
    }
}

pub fn start(db: &PgPool, zone: Tz, stopping: &CancellationToken) {
    let db = db.clone();
    tokio::spawn(stopping.clone().run_until_cancelled_owned(async move {
        loop {
            let started = Instant::now();
            let is_behind = db::within_deadline(step(&db, zone))
                .await
                .unwrap_or_else(|error| {
                    tracing::warn!(%error, "could not count the daily totals");
                    false
                });
            sleep(if is_behind {
                started.elapsed() * REST_MULTIPLE
            } else {
                TICK
            })
            .await;
        }
    }));
}

/// Gives whether there is more to count now.
async fn step(db: &PgPool, zone: Tz) -> sqlx::Result<bool> {
    let (mut connection, limit) = (db.acquire().await?, clock::now() - LAG);
    let since = counted_until(&mut connection).await?;
    if since >= limit {
        return Ok(false);
    }
    let span = Span::next(&mut connection, since, limit, ROWS_A_STEP, zone).await?;
    let keep = span.query(db::sql!("select cardroom.keep_totals($1, $2, $3, $4)"));
    let (kept,): (bool,) = keep.fetch_one(&mut *connection).await?;
    Ok(kept && span.until < limit)
}

pub async fn counted_until(connection: &mut PgConnection) -> sqlx::Result<DateTime<Utc>> {
    sqlx::query_scalar("select counted_until from counting")
        .fetch_one(connection)
        .await
}
