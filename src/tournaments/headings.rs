//! What a page of standings needs of its tournament. It never changes, so each instance keeps it.

use std::{collections::HashMap, sync::Mutex};

use sqlx::PgPool;
use uuid::Uuid;

use super::stored::StoredTournament;
use crate::{engine::Time, error::Result, leaderboards::Listing};

const MAX_KEPT: usize = 1_024;

#[derive(Clone, Copy)]
pub struct Heading {
    pub starts_at: Time,
    pub ends_at: Time,
    pub listing: Listing,
}

#[derive(Default)]
pub struct Headings(Mutex<HashMap<Uuid, Heading>>);

impl Headings {
    pub async fn of(&self, db: &PgPool, id: Uuid) -> Result<Heading> {
        if let Some(kept) = self.0.lock().expect("no holder panics").get(&id) {
            return Ok(*kept);
        }
        let StoredTournament { number, format, .. } = StoredTournament::read(db, id, None).await?;
        let heading = Heading {
            starts_at: format.starts_at.into(),
            ends_at: format.ends_at.into(),
            listing: Listing::all_time(-number, format.ranking()),
        };
        let mut kept = self.0.lock().expect("no holder panics");
        if kept.len() == MAX_KEPT {
            kept.clear();
        }
        kept.insert(id, heading);
        Ok(heading)
    }
}
