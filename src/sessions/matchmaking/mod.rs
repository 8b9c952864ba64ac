//! Public tables: strangers who ask for the same game and options are seated together.
//!
//! Requests are seated in batches. An instance takes one lock for all queues, works out who sits
//! where, and then fills every table at once by the one path.

mod chart;
mod fairness;
mod request;
mod seating;

use std::time::Duration;

use futures_util::future::join_all;
use rand::seq::SliceRandom;
use sqlx::PgTransaction;
use tokio::{
    sync::{mpsc, oneshot},
    time::timeout,
};

use self::{chart::Chart, request::MatchRequest};
use super::{Session, usher::Usher};
use crate::{
    catalog::GameOptions,
    db,
    error::{Code, Error, Result},
    players::TokenHash,
    request_keys::{Answer, RequestKey},
    work::{self, Lines},
};

const MAX_BATCH: usize = 256;
const MAX_QUEUED: usize = 8_192;
/// A table that takes longer to fill, such as behind a locked wallet, goes on without the lock.
const MAX_LOCK_HOLD: Duration = Duration::from_millis(750);
const BEGIN_AND_LOCK: &str = "begin; set local enable_seqscan = off; \
    select pg_advisory_xact_lock('sessions'::regclass::integer, 0)";

pub struct Matchmaker {
    usher: Usher,
    /// Each player has one request in the queue, however often they ask.
    players: Lines,
    queue: mpsc::Sender<MatchRequest>,
}

impl Matchmaker {
    pub(super) fn start(usher: Usher) -> Self {
        let (queue, requests) = mpsc::channel(MAX_QUEUED);
        tokio::spawn(seat_batches(usher.clone(), requests));
        Self {
            usher,
            players: Lines::new(1),
            queue,
        }
    }

    pub async fn find_match(
        &self,
        token: TokenHash,
        key: Option<RequestKey>,
        options: GameOptions,
    ) -> Result<Answer<Session>> {
        // Before the queue, so that only players can take a place in it.
        let caller = self.usher.writer.store.load_caller(token).await?;
        self.usher.futile_tries.check(token)?;
        let crowded = || Error::unavailable("too many players are asking for a match; try again");
        let seated = async {
            let _turn = self.players.of(caller.id).turn().await;
            loop {
                let (replier, reply) = oneshot::channel();
                let request =
                    MatchRequest::new(&self.usher, &caller, token, key, &options, replier);
                self.queue.try_send(request).map_err(|_| crowded())?;
                match reply.await.map_err(|_| crowded())? {
                    // The table moved on after the chart was drawn.
                    Err(refusal) if refusal.code == Code::TableFull => {}
                    answer => return answer,
                }
            }
        };
        work::queued(seated).await
    }
}

async fn seat_batches(usher: Usher, mut requests: mpsc::Receiver<MatchRequest>) {
    while let Some(first) = requests.recv().await {
        let lock = db::within_deadline(usher.writer.store.db.begin_with(BEGIN_AND_LOCK)).await;
        let others = std::iter::from_fn(|| requests.try_recv().ok());
        let waiting = [first]
            .into_iter()
            .chain(others)
            .filter(MatchRequest::is_awaited);
        let mut batch: Vec<MatchRequest> = waiting.take(MAX_BATCH).collect();
        // Accomplices who ask together should not thereby sit together.
        batch.shuffle(&mut rand::rng());
        match lock {
            Ok(lock) => seat_batch(&usher, lock, batch).await,
            Err(error) => refuse_all(batch, &error.into()),
        }
    }
}

async fn seat_batch(usher: &Usher, mut lock: PgTransaction<'static>, batch: Vec<MatchRequest>) {
    let chart = match work::in_time(Chart::read(usher, &mut lock, &batch)).await {
        Ok(chart) => chart,
        Err(error) => return refuse_all(batch, &error),
    };
    let fill = |table| tokio::spawn(seating::fill(usher.clone(), table));
    let _ = timeout(MAX_LOCK_HOLD, join_all(chart.place(batch).map(fill))).await;
    // The seats are committed by now, and a lost connection frees the lock as well.
    let _ = db::within_deadline(lock.rollback()).await;
}

fn refuse_all(batch: Vec<MatchRequest>, error: &Error) {
    for request in batch {
        request.answer(Err(error.clone()));
    }
}
