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
    Answer, Sessions,
    draft::Draft,
    seating::Plan,
    store::{Lookup, Player},
};
use crate::{
    db,
    error::{Code, Error, Result, refuse},
    games::{GameOptions, Seating, Setup},
    players::TokenHash,
    request_keys::RequestKey,
    work::{Lines, Turn},
};

/// Few, so that players meet.
pub const PUBLIC_STAKES: [i64; 4] = [10, 50, 200, 1_000];

/// Leaves whoever reaches the front the time to sit down. Otherwise, in a long line, each request
/// would get there just before its deadline and nobody would be seated.
const MAX_WAIT_IN_LINE: Duration = db::DEADLINE.saturating_sub(Duration::from_secs(1));

/// The queue that a table fills from. An unranked rematch takes no strangers, who came for chips.
pub fn queue_of(setup: Setup) -> Option<String> {
    (setup.seating == Seating::Matchmaking && setup.ranked).then(|| queue_name(setup.options))
}

fn queue_name(options: GameOptions) -> String {
    serde_json::to_string(&options).expect("options are plain data")
}

/// Requests line up here first, so that a crowd at a queue's lock holds few connections.
pub struct QueueLocks {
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
    async fn lock(&self, queue: &str, player_id: Uuid) -> Result<(Turn, MutexGuard<'_, ()>)> {
        let stripe = &self.stripes[self.hasher.hash_one(queue) as usize % self.stripes.len()];
        let in_line = async { (self.players.of(player_id).turn().await, stripe.lock().await) };
        timeout(MAX_WAIT_IN_LINE, in_line)
            .await
            .map_err(|_| Error::unavailable("too many players are asking for a match; try again"))
    }
}

impl Sessions {
    pub async fn find_match(
        &self,
        token: TokenHash,
        key: Option<RequestKey>,
        options: GameOptions,
    ) -> Result<Answer> {
        // Before the locks, so that only players can hold a queue up.
        let caller = self.load_player(token).await?;
        let queue = queue_name(options);
        let _in_line = self.queue_locks.lock(&queue, caller.id).await?;
        let mut lock = self.db.begin().await?;
        sqlx::query("select pg_advisory_xact_lock(hashtextextended($1, 0))")
            .bind(&queue)
            .execute(&mut *lock)
            .await?;
        let answer = self
            .take_seat(token, key, || self.draft_match(token, options, &queue))
            .await;
        // The seat is committed by now, and a lost connection frees the lock as well.
        let _ = lock.rollback().await;
        answer
    }

    async fn draft_match(
        &self,
        token: TokenHash,
        options: GameOptions,
        queue: &str,
    ) -> Result<Draft<'_>> {
        check_public(options)?;
        self.config.check_switched_on(options)?;
        let caller = self.load_player(token).await?;
        for id in self.candidates(&caller, queue).await? {
            let mut draft = match self.draft(Lookup::session(id).by(token)).await {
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
            options,
            seating,
            callers_seat: 0,
            bots: Vec::new(),
            rematch_of: None,
        };
        self.open_table(&plan, caller)
    }

    /// The queue's tables where the caller already sits, then its oldest waiting ones.
    async fn candidates(&self, caller: &Player, queue: &str) -> sqlx::Result<Vec<Uuid>> {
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
        .fetch_all(&self.db)
        .await
    }
}

fn check_public(options: GameOptions) -> Result<()> {
    match options {
        GameOptions::DouDizhu { dou_dizhu } if !PUBLIC_STAKES.contains(&dou_dizhu.stake) => {
            refuse!(
                InvalidRequest,
                "a public table's `stake` is one of {PUBLIC_STAKES:?}, not {}",
                dou_dizhu.stake
            )
        }
        GameOptions::Memory { .. } => {
            refuse!(InvalidRequest, "Memory has one seat: create a session")
        }
        _ => Ok(()),
    }
}
