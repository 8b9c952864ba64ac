//! How long each timer lasts, and the turn that is given back after an outage.

use std::{sync::Mutex, time::Duration};

use chrono::{DateTime, Utc};
use sqlx::PgPool;

use super::stored::StoredSession;
use crate::{
    clock,
    engine::{Seating, Table, Time, Timer},
};

const AUTOPLAY_PAUSE: Duration = Duration::from_secs(2);
const INVITE_WAIT: Duration = Duration::from_secs(30 * 60);
const IDLE_LIMIT: Duration = Duration::from_secs(24 * 60 * 60);
/// A private table's time to get ready. Its host is often in another app, sending the invitation.
const TURNS_TO_GET_READY: u32 = 10;
/// A shorter gap in the keeping of the clocks is never an outage, however short the turns.
const SHORTEST_OUTAGE: Duration = Duration::from_secs(2);
/// However many instances there are, the row that they share is written no more often.
const RECORD_SPACING: Duration = Duration::from_millis(750);

pub struct Deadlines {
    turn: Duration,
    match_wait: Duration,
    /// When play last became possible again after an outage, on any instance.
    resumed_at: Mutex<Time>,
}

impl Deadlines {
    pub fn new(turn: Duration, match_wait: Duration) -> Self {
        Self {
            turn,
            match_wait,
            resumed_at: Mutex::default(),
        }
    }

    pub fn of(&self, session: &StoredSession) -> Option<Time> {
        let (table, started) = (&session.table, session.table.timer_started());
        Some(match table.timer()? {
            // It runs once, or a stranger who kept leaving and coming back could hold the deal off.
            Timer::MatchWait => session.created_at() + self.match_wait.min(INVITE_WAIT),
            Timer::NextHand => session.awaits_next_hand().then_some(started)?,
            Timer::InviteWait => started + INVITE_WAIT,
            Timer::Turn => started + self.turn_at(table),
            Timer::AutoplayPause => started + AUTOPLAY_PAUSE.min(self.turn),
            Timer::Idle => match table.terms().tournament {
                Some(game) => game.closes_at.min(started + IDLE_LIMIT),
                None => started + IDLE_LIMIT,
            },
        })
    }

    fn turn_at(&self, table: &Table) -> Duration {
        if table.seating() == Seating::Invite && table.rules().is_seating() {
            return (self.turn * TURNS_TO_GET_READY).min(INVITE_WAIT.max(self.turn));
        }
        let of_room = table.room().and_then(|room| room.turn_seconds);
        of_room.map_or(self.turn, |seconds| Duration::from_secs(seconds.into()))
    }

    /// Records that the clocks are being kept. A gap of a third of a turn was an outage.
    pub async fn note_keeping(&self, db: &PgPool) -> sqlx::Result<()> {
        let now = clock::now();
        let last = sqlx::query_as("select kept_at, resumed_at from clock_keeping");
        let (kept_at, mut resumed_at): (DateTime<Utc>, DateTime<Utc>) = last.fetch_one(db).await?;
        if kept_at < now - RECORD_SPACING {
            resumed_at = sqlx::query_scalar(
                "update clock_keeping
                set kept_at = greatest(kept_at, $1), resumed_at = case when kept_at < $2 then $1 else resumed_at end
                returning resumed_at",
            )
            .bind(now)
            .bind(now - SHORTEST_OUTAGE.max(self.turn / 3))
            .fetch_one(db)
            .await?;
        }
        *self.resumed_at.lock().expect("no holder panics") = resumed_at.into();
        Ok(())
    }

    /// Nobody could move during an outage, so no turn runs out until a whole one has followed it.
    pub fn give_turn_back(&self, session: &mut StoredSession) {
        if session.table.timer() == Some(Timer::Turn) {
            let resumed_at = *self.resumed_at.lock().expect("no holder panics");
            let earliest = resumed_at + self.turn_at(&session.table);
            session.deadline = session.deadline.max(Some(earliest));
        }
    }
}
