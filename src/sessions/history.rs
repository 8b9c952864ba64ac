//! A player's sessions, for resuming and for looking back.

use std::sync::Arc;

use uuid::Uuid;

use super::{
    HistoryRow, Session, history_row,
    store::{Loaded, Lookup, Store},
};
use crate::{
    catalog::GameKind, db, engine::Status, error::Result, players::TokenHash, work::Reader,
};

pub struct HistoryFilter {
    pub status: Option<Status>,
    pub game: Option<GameKind>,
    /// Only sessions older than this one.
    pub before: Option<Uuid>,
}

pub struct History {
    store: Arc<Store>,
}

impl History {
    pub(super) fn new(store: Arc<Store>) -> Self {
        Self { store }
    }

    /// Newest first. A `waiting` or `active` filter finds those that the player can still play.
    /// A session that cannot be read has only its id, so that paging can go past it.
    pub async fn page(
        &self,
        token: TokenHash,
        filter: HistoryFilter,
        limit: i64,
    ) -> Result<Vec<(Uuid, Option<Session>)>> {
        let player_id = self.store.callers_id(token).await?;
        self.page_of(
            player_id,
            Some(token),
            Reader::Player(player_id),
            filter,
            limit,
        )
        .await
    }

    /// The same for any player. With no token, each session is as a spectator sees it.
    pub async fn page_of(
        &self,
        player_id: Uuid,
        token: Option<TokenHash>,
        reader: Reader,
        filter: HistoryFilter,
        limit: i64,
    ) -> Result<Vec<(Uuid, Option<Session>)>> {
        let store = self.store.clone();
        let read = async move { load_page(&store, player_id, token, filter, limit).await };
        let page = self.store.long_reads.run(reader, read).await?.into_iter();
        Ok(page
            .map(|(id, loaded)| (id, loaded.map(Session::from)))
            .collect())
    }

    /// As [`Self::page`], in light rows.
    pub async fn rows(
        &self,
        token: TokenHash,
        filter: HistoryFilter,
        limit: i64,
    ) -> Result<Vec<(Uuid, Option<HistoryRow>)>> {
        let (store, player_id) = (self.store.clone(), self.store.callers_id(token).await?);
        let read = async move {
            let page = load_page(&store, player_id, None, filter, limit).await?;
            history_row::of_page(&store.db, player_id, page).await
        };
        self.store
            .long_reads
            .run(Reader::Player(player_id), read)
            .await
    }
}

async fn load_page(
    store: &Store,
    player_id: Uuid,
    token: Option<TokenHash>,
    filter: HistoryFilter,
    limit: i64,
) -> Result<Vec<(Uuid, Option<Loaded>)>> {
    let games = GameKind::all().map(|game| game.name);
    let ids: Vec<Uuid> = sqlx::query_scalar(db::sql!(include_str!("history.sql")))
        .bind(player_id)
        .bind(filter.status.map(|status| status.to_string()))
        .bind(filter.game.map(|game| game.to_string()))
        .bind(filter.before.unwrap_or(Uuid::max()))
        .bind(limit)
        .bind(games.collect::<Vec<_>>())
        .fetch_all(&store.db)
        .await?;
    let lookups: Vec<Lookup> = ids
        .iter()
        .map(|id| Lookup {
            token,
            ..Lookup::session(*id)
        })
        .collect();
    Ok(ids
        .into_iter()
        .zip(store.load_each(&lookups).await?)
        .collect())
}
