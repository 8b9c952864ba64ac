//! Deadlines. They live in the database, and whichever instance gets there first enforces them.

use std::time::Duration;

use chrono::{DateTime, Utc};
use tokio::{
    task::JoinSet,
    time::{Instant, sleep, sleep_until},
};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::{draft::Draft, next_hand, store::Lookup, usher::Usher};
use crate::{
    clock, db,
    engine::{Action, CancelReason, Seat, Source, Table, Timer},
    error::Result,
};

/// How often, and so how far ahead, an instance looks for deadlines.
const TICK: Duration = Duration::from_millis(500);
/// How long a claimed session is left to its claimant. After a failure, it is tried again then.
const LEASE: Duration = Duration::from_secs(3);
const MAX_CLAIMED: usize = 512;

#[derive(Clone)]
pub struct Clocks {
    usher: Usher,
}

impl Clocks {
    pub fn new(usher: Usher) -> Self {
        Self { usher }
    }

    pub async fn run(self, stopping: CancellationToken) {
        // Each session has a task of its own, so one that fails or hangs holds up no other.
        let mut claimed = JoinSet::new();
        while !stopping.is_cancelled() {
            let next_tick = Instant::now() + TICK;
            while claimed.try_join_next().is_some() {}
            let room = MAX_CLAIMED - claimed.len();
            let claim = stopping.run_until_cancelled(db::within_deadline(self.claim(room)));
            let woken = claim
                .await
                .unwrap_or(Ok(Vec::new()))
                .unwrap_or_else(|error| {
                    tracing::warn!(%error, "cannot look for deadlines");
                    Vec::new()
                });
            let has_backlog = woken.len() == room;
            for (id, due) in woken {
                if let Some(deadline) = due {
                    claimed.spawn(self.clone().enforce(id, deadline));
                }
            }
            if has_backlog {
                while claimed.len() > MAX_CLAIMED / 2 {
                    claimed.join_next().await;
                }
            } else {
                stopping.run_until_cancelled(sleep_until(next_tick)).await;
            }
        }
    }

    /// Each session that was woken, with its deadline if that is within a tick and so this instance's to enforce.
    async fn claim(&self, limit: usize) -> sqlx::Result<Vec<(Uuid, Option<DateTime<Utc>>)>> {
        let store = &self.usher.writer.store;
        store.deadlines.note_keeping(&store.db).await?;
        sqlx::query_as(db::sql!("select * from cardroom.wake_sessions($1, $2, $3)"))
            .bind(clock::now() + TICK)
            .bind(clock::now() + TICK + LEASE)
            .bind(limit as i32)
            .fetch_all(&store.db)
            .await
    }

    async fn enforce(self, id: Uuid, deadline: DateTime<Utc>) {
        sleep((deadline - clock::now()).to_std().unwrap_or_default()).await;
        let prepare = || async {
            let mut draft = self.usher.writer.draft(Lookup::session(id)).await?;
            if draft.loaded.session.awaits_next_hand() {
                return next_hand::draft(&draft, &self.usher.offer);
            }
            // A move that came in time, or an outage, has put the deadline off.
            if draft
                .loaded
                .session
                .deadline
                .is_some_and(|deadline| deadline <= draft.now)
            {
                time_out(&mut draft)?;
            }
            Ok(draft)
        };
        if let Err(error) = self.usher.writer.change(prepare).await {
            metrics::counter!("cardroom_clock_failures_total").increment(1);
            tracing::warn!(session_id = %id, %error, "cannot enforce a deadline");
        }
    }
}

fn time_out(draft: &mut Draft) -> Result<()> {
    let table = draft.table();
    match table.timer() {
        None | Some(Timer::NextHand) => {}
        Some(Timer::MatchWait) => draft.apply(None, Source::Timeout, Action::Start)?,
        Some(Timer::InviteWait) => {
            draft.apply(
                None,
                Source::Timeout,
                Action::Cancel {
                    reason: CancelReason::Expired,
                },
            )?;
        }
        Some(Timer::Turn) => {
            for seat in table.to_act() {
                let default = draft.table().timeout_action();
                let action = default.map_or_else(|| choose_quickly(draft.table(), seat), Ok)?;
                draft.apply(Some(seat), Source::Timeout, action)?;
            }
        }
        Some(Timer::AutoplayPause) => {
            if let Some(seat) = table.autoplay_to_act() {
                draft.apply(Some(seat), Source::Bot, choose_quickly(table, seat)?)?;
            }
        }
        Some(Timer::Idle) => {
            for seat in table.seats().those(Seat::is_present).collect::<Vec<_>>() {
                draft.apply(Some(seat), Source::Timeout, Action::Leave)?;
            }
        }
    }
    Ok(())
}

fn choose_quickly(table: &Table, seat: usize) -> Result<Action> {
    table
        .decision(seat)?
        .choose(table.stand_in(), rand::random())
}
