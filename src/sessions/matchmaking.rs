//! Public tables: strangers who ask for the same game and options are seated together.

use std::{
    hash::{BuildHasher, RandomState},
    time::Duration,
};

use tokio::{
    sync::{Mutex, MutexGuard},
    time::timeout,
};
use uuid::Uuid;

use super::{
    Session,
    draft::Draft,
    store::{Lookup, SignedIn},
    usher::{Plan, Usher},
};
use crate::{
    catalog::GameOptions,
    db,
    engine::Seating,
    error::{Code, Error, Result},
    players::TokenHash,
    request_keys::{Answer, RequestKey},
    work::{Lines, Ticket},
};

/// Leaves whoever reaches the front the time to sit down. Otherwise, in a long line, each request
/// would get there just before its deadline and nobody would be seated.
const MAX_WAIT_IN_LINE: Duration = db::DEADLINE.saturating_sub(Duration::from_secs(1));

/// Requests line up here first, so that a crowd at a queue's lock holds few connections.
struct QueueLocks {
    /// Each player has one place in the queues' lines, however often they ask.
    players: Lines,
    hasher: RandomState,
    stripes: [Mutex<()>; 3],
}

impl Default for QueueLocks {
    fn default() -> Self {
        Self {
            players: Lines::new(1),
            hasher: RandomState::new(),
            stripes: Default::default(),
        }
    }
}

impl QueueLocks {
    async fn lock(&self, queue: &str, player_id: Uuid) -> Result<(Ticket, MutexGuard<'_, ()>)> {
        let stripe = &self.stripes[self.hasher.hash_one(queue) as usize % self.stripes.len()];
        let in_line = async { (self.players.of(player_id).turn().await, stripe.lock().await) };
        timeout(MAX_WAIT_IN_LINE, in_line)
            .await
            .map_err(|_| Error::unavailable("too many players are asking for a match; try again"))
    }
}

pub struct Matchmaker {
    usher: Usher,
    queue_locks: QueueLocks,
}

impl Matchmaker {
    pub(super) fn new(usher: Usher) -> Self {
        Self {
            usher,
            queue_locks: QueueLocks::default(),
        }
    }

    pub async fn find_match(
        &self,
        token: TokenHash,
        key: Option<RequestKey>,
        options: GameOptions,
    ) -> Result<Answer<Session>> {
        // Before the locks, so that only players can hold a queue up.
        let caller = self.usher.writer.store.load_caller(token).await?;
        let queue = options.queue();
        let _in_line = self.queue_locks.lock(&queue, caller.id).await?;
        let mut lock = self.usher.writer.store.db.begin().await?;
        sqlx::query("select pg_advisory_xact_lock(hashtextextended($1, 0))")
            .bind(&queue)
            .execute(&mut *lock)
            .await?;
        let answer = self
            .usher
            .take_seat(token, key, || self.draft_match(token, &options, &queue))
            .await;
        // The seat is committed by now, and a lost connection frees the lock as well.
        let _ = lock.rollback().await;
        answer
    }

    async fn draft_match(
        &self,
        token: TokenHash,
        options: &GameOptions,
        queue: &str,
    ) -> Result<Draft> {
        self.usher.offer.check_switched_on(options)?;
        let caller = self.usher.writer.store.load_caller(token).await?;
        for id in self.candidates(&caller, queue).await? {
            let mut draft = match self.usher.writer.draft(Lookup::session(id).by(token)).await {
                // A damaged table stays the oldest for good, and must not stop its queue.
                Err(error) if error.code == Code::Internal => continue,
                draft => draft?,
            };
            let (seats, status) = (draft.table().seats(), draft.table().status());
            let suits = match seats
                .number_of(caller.id)
                .and_then(|number| seats.get(number))
            {
                Some(own_seat) => own_seat.is_present() && !status.is_over(),
                None => draft.takes_players(),
            };
            if suits {
                draft.seat_caller(None)?;
                return Ok(draft);
            }
        }
        let seating = Seating::Matchmaking;
        let plan = Plan {
            options: options.clone(),
            seating,
            callers_seat: 0,
            bots: Vec::new(),
            rematch_of: None,
        };
        self.usher.open_table(&plan, caller)
    }

    /// The queue's tables where the caller already sits, then its oldest waiting ones.
    async fn candidates(&self, caller: &SignedIn, queue: &str) -> sqlx::Result<Vec<Uuid>> {
        sqlx::query_scalar(
            "select unnest(
                array(
                    select id from seats join sessions on id = session_id
                    where player_id = $1 and open and queue = $2
                ) || array(
                    select id from sessions where queue = $2 and status = 'waiting' order by id limit 8
                )
            )",
        )
        .bind(caller.id)
        .bind(queue)
        .fetch_all(&self.usher.writer.store.db)
        .await
    }
}
