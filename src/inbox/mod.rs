//! Each player's inbox: the events of the feed that are meant for them, in the feed's order.

mod item;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

pub use item::InboxItem;
use sqlx::{PgConnection, PgPool};
use tokio::{
    sync::watch,
    time::{Instant, sleep, timeout_at},
};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::{
    db,
    error::{Result, refuse},
    feed::{Feed, FeedType},
    work,
};

const RETRY: Duration = Duration::from_millis(500);

/// Deletes up to `$1` items that have expired.
pub const SWEEP_INBOXES: &str = "
    with swept as (
        delete from inbox where ctid = any(array(
            select ctid from inbox where expires_at < now() limit $1 for update skip locked
        )) returning 1
    )
    select count(*) from swept";

pub struct Inboxes {
    db: PgPool,
    feed: Feed,
    /// The players for whom a poll is held on this instance.
    waiting: Mutex<HashMap<Uuid, watch::Sender<()>>>,
    stopping: CancellationToken,
}

/// A place among those who wait, until it is dropped.
struct Waiter<'a> {
    inboxes: &'a Inboxes,
    player_id: Uuid,
    news: watch::Receiver<()>,
}

impl Drop for Waiter<'_> {
    fn drop(&mut self) {
        let mut waiting = self.inboxes.waiting();
        if waiting
            .get(&self.player_id)
            .is_some_and(|news| news.receiver_count() == 1)
        {
            waiting.remove(&self.player_id);
        }
    }
}

impl Inboxes {
    pub fn start(db: &PgPool, feed: &Feed, stopping: &CancellationToken) -> Arc<Self> {
        let inboxes = Arc::new(Self {
            db: db.clone(),
            feed: feed.clone(),
            waiting: Mutex::default(),
            stopping: stopping.clone(),
        });
        tokio::spawn(
            stopping
                .clone()
                .run_until_cancelled_owned(inboxes.clone().keep_waking()),
        );
        inboxes
    }

    /// Up to `count` items after the number `after`. With none, it waits.
    pub async fn read(
        &self,
        player_id: Uuid,
        after: i64,
        count: i64,
        wait: Duration,
    ) -> Result<Vec<InboxItem>> {
        let is_ahead = after > *self.feed.watch().borrow();
        if (is_ahead || wait.is_zero()) && after > self.feed.catch_up().await? {
            refuse!(
                CursorExpired,
                "the cursor is ahead of the inbox, as after a restored backup: read again with no cursor"
            );
        }
        // Before the first read, so that no item falls between the two.
        let news = self.waiting().entry(player_id).or_default().subscribe();
        let (mut waiter, until) = (
            Waiter {
                inboxes: self,
                player_id,
                news,
            },
            Instant::now() + wait,
        );
        loop {
            let query = sqlx::query_as(db::sql!(include_str!("items.sql")));
            let items = query
                .bind(player_id)
                .bind(after)
                .bind(count)
                .fetch_all(&self.db)
                .await?;
            let woken = timeout_at(
                until,
                self.stopping.run_until_cancelled(waiter.news.changed()),
            );
            if !items.is_empty()
                || wait.is_zero()
                || !matches!(work::parked(woken).await, Ok(Some(Ok(()))))
            {
                return Ok(items);
            }
        }
    }

    /// Dismissing one that is gone changes nothing.
    pub async fn dismiss(&self, player_id: Uuid, id: Uuid) -> Result<()> {
        let delete = sqlx::query("delete from inbox where player_id = $1 and id = $2");
        delete.bind(player_id).bind(id).execute(&self.db).await?;
        Ok(())
    }

    /// For a player who has joined a table. Their invitations to it are hidden only while they sit there.
    pub async fn use_up_invitations(&self, player_id: Uuid, session_id: Uuid) {
        let delete = sqlx::query(db::sql!(
            "delete from inbox
            where player_id = $1 and type = 'invitation.received'
                and cardroom.latest_hand((data ->> 'session_id')::uuid) = $2"
        ));
        if let Err(error) = delete
            .bind(player_id)
            .bind(session_id)
            .execute(&self.db)
            .await
        {
            tracing::debug!(%error, "could not delete a used invitation");
        }
    }

    fn waiting(&self) -> MutexGuard<'_, HashMap<Uuid, watch::Sender<()>>> {
        self.waiting.lock().expect("no holder panics")
    }

    async fn keep_waking(self: Arc<Self>) {
        let (mut heads, mut woken_until) = (self.feed.watch(), 0);
        while heads.changed().await.is_ok() {
            let head = *heads.borrow_and_update();
            while let Err(error) = self.wake(woken_until, head).await {
                tracing::debug!(%error, "cannot look for new items");
                sleep(RETRY).await;
            }
            woken_until = head;
        }
    }

    /// One statement for all who wait, however many they are.
    async fn wake(&self, after: i64, until: i64) -> sqlx::Result<()> {
        // At the start, or after a restored backup, there is no range to look through.
        if after == 0 || until < after || self.waiting().is_empty() {
            self.waiting()
                .values()
                .for_each(|news| news.send_replace(()));
            return Ok(());
        }
        let query = sqlx::query_scalar(
            "select distinct (data ->> 'player_id')::uuid from events where number > $1 and number <= $2 and type = any ($3)",
        );
        let query = query.bind(after).bind(until).bind(FeedType::for_inboxes());
        let players: Vec<Uuid> = db::within_deadline(query.fetch_all(&self.db)).await?;
        let waiting = self.waiting();
        players
            .iter()
            .filter_map(|id| waiting.get(id))
            .for_each(|news| news.send_replace(()));
        Ok(())
    }
}

/// Takes a sender's items of one type out of a player's inbox.
pub async fn withdraw(
    tx: &mut PgConnection,
    player_id: Uuid,
    sender_id: Uuid,
    kind: FeedType,
) -> Result<()> {
    sqlx::query(
        "delete from inbox where player_id = $1 and type = $3 and data ->> 'sender_id' = $2::text",
    )
    .bind(player_id)
    .bind(sender_id)
    .bind(<&str>::from(kind))
    .execute(tx)
    .await?;
    Ok(())
}
