//! The feed: every event once, in one order.
//!
//! Commits finish in another order than they start, so a number taken inside one could appear behind
//! a reader who has passed it. An event is therefore written with no number, and numbered afterwards.

mod event;

use std::{sync::Arc, time::Duration};

pub use event::{FeedData, FeedItem, FeedSeat, FeedType, NewEvent};
use sqlx::PgPool;
use tokio::{
    sync::{Mutex, watch},
    time::{Instant, sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use crate::{
    db,
    error::{Result, refuse},
    work,
};

const TICK: Duration = Duration::from_millis(200);
/// Each step sets off a round of deliveries, so fewer and larger ones leave more time for moves.
const SATURATED_TICK: Duration = Duration::from_millis(400);
const EVENTS_A_STEP: i32 = 2_000;

/// Deletes up to `$1` of the oldest events, if they are more than seven days old.
pub const SWEEP_EVENTS: &str = "
    with oldest as (select number, at from events order by number limit $1), swept as (
        delete from events
        where number <= (select max(number) from oldest where at < now() - interval '7 days')
        returning 1
    )
    select count(*) from swept";

#[derive(Clone)]
pub struct Feed {
    db: PgPool,
    /// The highest number that this instance has seen given.
    head: watch::Sender<i64>,
    /// When the latest catching up began. Those who ask while one is under way share the next.
    caught_up_to: Arc<Mutex<Instant>>,
    stopping: CancellationToken,
}

/// Events in order, and the number to go on from.
pub struct FeedRun {
    pub items: Vec<FeedItem>,
    pub until: i64,
}

impl Feed {
    pub fn start(db: &PgPool, stopping: &CancellationToken) -> Self {
        let feed = Self {
            db: db.clone(),
            head: watch::Sender::default(),
            caught_up_to: Arc::new(Mutex::new(Instant::now())),
            stopping: stopping.clone(),
        };
        tokio::spawn(
            stopping
                .clone()
                .run_until_cancelled_owned(feed.clone().keep_numbering()),
        );
        feed
    }

    pub fn watch(&self) -> watch::Receiver<i64> {
        self.head.subscribe()
    }

    /// Numbers what has been committed, and gives the highest number.
    pub async fn catch_up(&self) -> Result<i64> {
        let asked_at = Instant::now();
        let mut caught_up_to = self.caught_up_to.lock().await;
        if *caught_up_to <= asked_at {
            let began_at = Instant::now();
            self.number_all().await?;
            *caught_up_to = began_at;
        }
        Ok(*self.head.borrow())
    }

    async fn number_all(&self) -> Result<()> {
        loop {
            let step = sqlx::query_as(db::sql!("select * from cardroom.number_events($1, $2)"))
                .bind(EVENTS_A_STEP)
                .bind(FeedType::for_inboxes());
            let (head, numbered): (i64, i32) =
                db::within_deadline(step.fetch_one(&self.db)).await?;
            self.head
                .send_if_modified(|known| std::mem::replace(known, head) != head);
            if numbered < EVENTS_A_STEP {
                return Ok(());
            }
        }
    }

    /// Up to `count` events after the number `after`, or from the oldest kept. With none, it waits.
    pub async fn read(&self, after: Option<i64>, count: i64, wait: Duration) -> Result<FeedRun> {
        let run = self.read_now(after, count, self.catch_up().await?).await?;
        if !run.items.is_empty() || wait.is_zero() {
            return Ok(run);
        }
        let mut head = self.watch();
        let news = async { head.wait_for(|head| *head > run.until).await.is_ok() };
        match work::parked(timeout(wait, self.stopping.run_until_cancelled(news))).await {
            Ok(Some(true)) => self.read_now(Some(run.until), count, run.until).await,
            _ => Ok(run),
        }
    }

    /// `head` was the highest number a moment ago.
    async fn read_now(&self, after: Option<i64>, count: i64, head: i64) -> Result<FeedRun> {
        let query = sqlx::query_as(
            "select number, id, type, at, data from events where number > $1 order by number limit $2",
        );
        let items: Vec<FeedItem> = query
            .bind(after.unwrap_or(0))
            .bind(count)
            .fetch_all(&self.db)
            .await?;
        let starts_after = items.first().map_or(head, |first| first.number - 1);
        match after {
            Some(after) if after > head => refuse!(
                CursorExpired,
                "the cursor is ahead of the feed, as after a restored backup: read again with no cursor"
            ),
            Some(after) if after < starts_after => refuse!(
                CursorExpired,
                "{} events after the cursor are no longer kept: read again with no cursor",
                starts_after.saturating_sub(after)
            ),
            _ => {}
        }
        let until = items.last().map_or(head, |last| last.number);
        Ok(FeedRun { items, until })
    }

    async fn keep_numbering(self) {
        loop {
            let started = Instant::now();
            // A failure has been logged.
            let _ = self.catch_up().await;
            let tick = if work::is_saturated() {
                SATURATED_TICK
            } else {
                TICK
            };
            // Steps slow down while a long snapshot, such as a backup's, keeps dead rows about.
            sleep(tick.max(started.elapsed()).min(TICK * 5)).await;
        }
    }
}
