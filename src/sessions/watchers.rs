//! Wakes waiting clients when their session changes, on whichever instance it did.
//!
//! News travels by NOTIFY, sent after the write since NOTIFY takes a global lock at commit. It may
//! be lost, so each instance also checks all that it watches once a second.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use futures_util::FutureExt;
use sqlx::{
    Executor, PgPool,
    postgres::{PgListener, PgPoolOptions},
};
use tokio::{
    sync::{Notify, watch},
    time::{Instant, MissedTickBehavior, interval, sleep, sleep_until},
};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::stored::revision;
use crate::{
    db::{next_outage, within_deadline},
    error::Result,
    json,
    players::{self, TokenHash},
};

const CHANNEL: &str = "cardroom_sessions";
/// A payload holds under 8,000 bytes.
const SESSIONS_PER_NOTIFICATION: usize = 150;
const NOTIFY_SPACING: Duration = Duration::from_millis(20);
const CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// After this long a silence, the listener makes sure that it is still connected.
const LISTENER_SILENCE: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Watchers {
    /// The latest known revision of each watched session.
    sessions: Mutex<HashMap<Uuid, watch::Sender<u32>>>,
    tokens: Mutex<HashMap<TokenHash, Arc<CancellationToken>>>,
    unannounced: Mutex<HashMap<Uuid, u32>>,
    has_news: Notify,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no holder panics")
}

impl Watchers {
    pub fn start(db: &PgPool, stopping: &CancellationToken) -> Arc<Self> {
        let watchers = Arc::new(Self::default());
        // News goes on through a graceful stop, since writes do.
        tokio::spawn(watchers.clone().keep_exchanging_news(db.clone()));
        tokio::spawn(
            stopping
                .clone()
                .run_until_cancelled_owned(watchers.clone().check(db.clone())),
        );
        watchers
    }

    pub fn watch_session(&self, id: Uuid) -> watch::Receiver<u32> {
        lock(&self.sessions).entry(id).or_default().subscribe()
    }

    pub fn watch_token(&self, token: TokenHash) -> Arc<CancellationToken> {
        lock(&self.tokens).entry(token).or_default().clone()
    }

    /// Tells every instance that these sessions have reached these revisions.
    pub fn announce(&self, revisions: impl Iterator<Item = (Uuid, u32)> + Clone) {
        self.wake(revisions.clone());
        lock(&self.unannounced).extend(revisions);
        self.has_news.notify_one();
    }

    /// For a session that is behind its news, as after a failover that lost its last move. Its
    /// followers would otherwise wake without end. The next check brings any news that is true.
    pub fn forget_news(&self, id: Uuid) {
        if let Some(latest) = lock(&self.sessions).get(&id) {
            latest.send_replace(0);
        }
    }

    fn wake(&self, revisions: impl IntoIterator<Item = (Uuid, u32)>) {
        let sessions = lock(&self.sessions);
        for (id, revision) in revisions {
            if let Some(latest) = sessions
                .get(&id)
                .filter(|latest| *latest.borrow() < revision)
            {
                latest.send_replace(revision);
            }
        }
    }

    async fn keep_exchanging_news(self: Arc<Self>, db: PgPool) {
        loop {
            tokio::select! {
                outcome = self.exchange_news(&db) => tracing::debug!(?outcome, "the listener was dropped"),
                () = next_outage() => {}
            }
            sleep(CHECK_INTERVAL).await;
            // The other instances' checks have found these by now.
            lock(&self.unannounced).clear();
        }
    }

    /// Sends on the connection that listens. An instance hears its own news too, and on another
    /// connection each notification would wake two of the database's processes.
    async fn exchange_news(&self, db: &PgPool) -> sqlx::Result<()> {
        // Its own pool, so that a connection lost in silence takes no place in the shared one.
        let options = (*db.connect_options()).clone();
        let own_pool = PgPoolOptions::new()
            .max_connections(1)
            .connect_lazy_with(options);
        let mut listener = within_deadline(PgListener::connect_with(&own_pool)).await?;
        listener.eager_reconnect(false);
        within_deadline(listener.listen(CHANNEL)).await?;
        let mut rested_at = Instant::now();
        loop {
            tokio::select! {
                heard = listener.try_recv() => {
                    let Some(heard) = heard? else { return Ok(()) };
                    self.wake(serde_json::from_str::<Vec<_>>(heard.payload()).unwrap_or_default());
                }
                () = sleep_until(rested_at).then(|()| self.has_news.notified()) => {
                    within_deadline(self.send_news(&mut listener)).await?;
                    rested_at = Instant::now() + NOTIFY_SPACING;
                }
                () = sleep(LISTENER_SILENCE) => {
                    within_deadline(listener.execute("select")).await?;
                }
            }
        }
    }

    async fn send_news(&self, listener: &mut PgListener) -> sqlx::Result<()> {
        let news: Vec<(Uuid, u32)> = lock(&self.unannounced).drain().collect();
        let payloads = news
            .chunks(SESSIONS_PER_NOTIFICATION)
            .map(|chunk| json::text(&chunk));
        let notify = sqlx::query("select pg_notify($1, payload) from unnest($2::text[]) payload");
        let notify = notify.bind(CHANNEL).bind(Vec::from_iter(payloads));
        notify.execute(listener).await.map(drop)
    }

    async fn check(self: Arc<Self>, db: PgPool) {
        let mut ticks = interval(CHECK_INTERVAL);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            ticks.tick().await;
            let checks = async {
                Ok(tokio::join!(
                    self.check_sessions(&db),
                    self.check_tokens(&db)
                ))
            };
            if !matches!(within_deadline(checks).await, Ok((Ok(()), Ok(())))) {
                tracing::debug!("cannot check on watched sessions");
            }
        }
    }

    async fn check_sessions(&self, db: &PgPool) -> Result<()> {
        let ids = prune(&self.sessions, |latest| latest.receiver_count() > 0);
        metrics::gauge!("cardroom_watched_sessions").set(ids.len() as f64);
        if ids.is_empty() {
            return Ok(());
        }
        let latest: Vec<(Uuid, i32, bool)> = sqlx::query_as(
            "select id, version, rematch_id is not null from sessions where id = any ($1)
            union all select id, version, rematch_id is not null from packed_sessions where id = any ($1)",
        )
        .bind(ids)
        .fetch_all(db)
        .await?;
        self.wake(
            latest
                .into_iter()
                .map(|(id, version, has_rematch)| (id, revision(version as u32, has_rematch))),
        );
        Ok(())
    }

    async fn check_tokens(&self, db: &PgPool) -> Result<()> {
        let tokens = prune(&self.tokens, |revoked| Arc::strong_count(revoked) > 1);
        if tokens.is_empty() {
            return Ok(());
        }
        let live = players::live_tokens(db, &tokens).await?;
        let mut watched = lock(&self.tokens);
        for token in tokens.iter().filter(|token| !live.contains(token)) {
            if let Some(revoked) = watched.remove(token) {
                revoked.cancel();
            }
        }
        Ok(())
    }
}

/// Drops the entries that nobody waits on any more, and lists the keys of the rest.
fn prune<K: Copy, V>(map: &Mutex<HashMap<K, V>>, is_watched: impl Fn(&V) -> bool) -> Vec<K> {
    let mut map = lock(map);
    map.retain(|_, value| is_watched(value));
    map.keys().copied().collect()
}
