//! Results, and the boards and statistics made from them. The writing is done by the SQL function
//! `record_outcomes`, inside a game's own commit.

mod board;
mod outcome;
mod standings;
mod statistics;

pub use board::{Board, Period};
pub use outcome::Outcome;
use sqlx::PgPool;
pub use standings::{LeaderboardEntry, Listing, Position, Start, standings};
pub use statistics::{Profile, profile};

use crate::error::Result;

/// Folds settlements' rank changes into the counts. Ranks are exact without it; it keeps them
/// quick. When there is nothing to fold, or another instance is at it, this is one read.
pub async fn fold_rank_changes(db: &PgPool) -> Result<()> {
    const BATCH: i32 = 2_000;
    loop {
        let fold = sqlx::query_scalar("select fold_rank_changes($1)").bind(BATCH);
        let folded: i32 = fold.fetch_one(db).await?;
        if folded < BATCH {
            return Ok(());
        }
    }
}
