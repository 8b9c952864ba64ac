//! A player's sessions, for resuming and for looking back.

use futures_util::future::try_join_all;
use sqlx::AssertSqlSafe;
use uuid::Uuid;

use super::{Session, Sessions};
use crate::{
    error::Result,
    games::{GameKind, Status},
    players::TokenHash,
};

pub struct HistoryFilter {
    pub status: Option<Status>,
    pub game: Option<GameKind>,
    /// Only sessions older than this one.
    pub before: Option<Uuid>,
}

impl Sessions {
    /// Newest first. A `waiting` or `active` filter finds those that the player can still play.
    pub async fn history(
        &self,
        token: TokenHash,
        filter: HistoryFilter,
        limit: i64,
    ) -> Result<Vec<Session>> {
        let caller = self.load_player(token).await?;
        // The few open seats have an index of their own, so resuming never walks a long history.
        let resuming = filter.status.is_some_and(|status| !status.is_over());
        let only_open = if resuming { "and open" } else { "" };
        let ids: Vec<Uuid> = sqlx::query_scalar(AssertSqlSafe(format!(
            "select session_id from seats
            where player_id = $1 {only_open} and session_id < $4 and (
                select status = coalesce($2, status) and game = coalesce($3, game)
                from sessions where id = session_id
            )
            order by session_id desc
            limit $5"
        )))
        .bind(caller.id)
        .bind(filter.status.map(|status| status.to_string()))
        .bind(filter.game.map(|game| game.to_string()))
        .bind(filter.before.unwrap_or(Uuid::max()))
        .bind(limit)
        .fetch_all(&self.db)
        .await?;
        try_join_all(ids.into_iter().map(|id| self.read(id, token, None))).await
    }

    pub(super) async fn open_session_ids(&self, player_id: Uuid) -> sqlx::Result<Vec<Uuid>> {
        sqlx::query_scalar("select session_id from seats where player_id = $1 and open")
            .bind(player_id)
            .fetch_all(&self.db)
            .await
    }
}
