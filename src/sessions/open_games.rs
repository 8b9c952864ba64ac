//! The ranked games that are being played, and what each player has at stake in them.

use std::{ops::Range, sync::Arc};

use chrono::{DateTime, Utc};
use uuid::Uuid;

use super::store::{Lookup, Store};
use crate::{catalog::GameKind, clock, error::Result};

pub struct OpenStake {
    pub session_id: Uuid,
    pub player_id: Uuid,
    pub chips: i64,
}

#[derive(Clone)]
pub struct OpenGames {
    store: Arc<Store>,
}

impl OpenGames {
    pub(super) fn new(store: Arc<Store>) -> Self {
        Self { store }
    }

    /// The active ranked sessions of a game that opened within a window.
    pub async fn opened_within(
        &self,
        game: GameKind,
        window: Range<DateTime<Utc>>,
    ) -> Result<Vec<Uuid>> {
        let ids = sqlx::query_scalar(
            "select id from sessions
            where wake_at is not null and game = $1 and status = 'active' and (setup ->> 'ranked')::boolean
                and id >= $2 and id < $3",
        );
        let [start, end] = [window.start, window.end].map(clock::first_id_at);
        let ids = ids.bind(game.name).bind(start).bind(end);
        Ok(ids.fetch_all(&self.store.db).await?)
    }

    /// Leaves out a table whose cards are not dealt yet.
    pub async fn stakes_in(&self, ids: &[Uuid]) -> Result<Vec<OpenStake>> {
        let lookups: Vec<Lookup> = ids.iter().map(|id| Lookup::session(*id)).collect();
        let mut stakes = Vec::new();
        for loaded in self.store.load_each(&lookups).await?.into_iter().flatten() {
            let (session_id, table) = (loaded.session.id, loaded.session.table);
            let staked = table
                .seats()
                .taken()
                .filter(|(_, seat)| seat.escrow > 0 && !table.rules().is_seating());
            stakes.extend(staked.filter_map(|(_, seat)| {
                Some(OpenStake {
                    session_id,
                    player_id: seat.player_id()?,
                    chips: seat.escrow,
                })
            }));
        }
        Ok(stakes)
    }
}
