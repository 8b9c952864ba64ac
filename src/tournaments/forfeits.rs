//! The end of a season of a game with a buy-in. A player there can see that a game is going badly,
//! so one that is never finished must count as lost.

use uuid::Uuid;

use super::{Tournaments, stored::StoredTournament};
use crate::{clock, db, error::Result, sessions::OpenStake, work::in_time};

const SESSIONS_AT_ONCE: usize = 100;

impl Tournaments {
    /// Gives false while a game may still be finished in time. After that, it counts each as lost.
    pub(super) async fn finish_with_open_games(&self, id: Uuid) -> Result<bool> {
        let format = in_time(StoredTournament::read(&self.db, id, None))
            .await?
            .format;
        let open = self
            .open_games
            .opened_within(format.game, format.starts_at..format.ends_at);
        for ids in in_time(open).await?.chunks(SESSIONS_AT_ONCE) {
            match &in_time(self.open_games.stakes_in(ids)).await?[..] {
                [] => {}
                _ if clock::now() < format.closes_at() => return Ok(false),
                stakes => in_time(self.forfeit(id, stakes)).await?,
            }
        }
        Ok(true)
    }

    async fn forfeit(&self, id: Uuid, stakes: &[OpenStake]) -> Result<()> {
        sqlx::query(db::sql!("select cardroom.forfeit_stakes($1, $2, $3, $4)"))
            .bind(id)
            .bind(Vec::from_iter(stakes.iter().map(|stake| stake.player_id)))
            .bind(Vec::from_iter(stakes.iter().map(|stake| stake.session_id)))
            .bind(Vec::from_iter(stakes.iter().map(|stake| stake.chips)))
            .execute(&self.db)
            .await?;
        Ok(())
    }
}
