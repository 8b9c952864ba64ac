//! Who has blocked whom, for keeping them apart.

use std::collections::HashSet;

use sqlx::PgExecutor;
use uuid::Uuid;

use crate::error::Result;

pub struct Blocks(HashSet<(Uuid, Uuid)>);

impl Blocks {
    pub async fn among(
        db: impl PgExecutor<'_>,
        players: impl Iterator<Item = Uuid>,
    ) -> Result<Self> {
        // `is true` keeps the second list out of the index scan, which would try every pair.
        let query = sqlx::query_as(
            "select player_id, other_id from relations
            where player_id = any ($1) and kind = 'blocked' and (other_id = any ($1)) is true",
        );
        let pairs = query.bind(Vec::from_iter(players)).fetch_all(db).await?;
        Ok(Self(pairs.into_iter().collect()))
    }

    /// Whether either has blocked the other.
    pub fn part(&self, one: Uuid, other: Uuid) -> bool {
        self.0.contains(&(one, other)) || self.0.contains(&(other, one))
    }
}
