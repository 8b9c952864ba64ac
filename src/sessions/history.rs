//! A player's sessions, for resuming and for looking back.

use clap::ValueEnum;
use uuid::Uuid;

use super::{
    Session, Sessions,
    store::{self, Loaded, Lookup},
};
use crate::{
    error::Result,
    games::{GameKind, Status},
    players::TokenHash,
    work::Reader,
};

/// Copies the game and the final status of up to `$1` ended sessions onto their seats, where
/// `history.sql` finds them by an index. A chore does it, so that no move pays for that index.
pub const FILE_SEATS: &str = "
    with filed as (
        update seats set (game, ended_as) = (select game, status from sessions where id = session_id)
        where ctid = any(array(
            select ctid from seats
            where ended_as is null and not open
                and (select status in ('finished', 'cancelled') from sessions where id = session_id)
            order by player_id, session_id
            limit $1 for no key update skip locked
        )) returning 1
    )
    select count(*) from filed";

pub struct HistoryFilter {
    pub status: Option<Status>,
    pub game: Option<GameKind>,
    /// Only sessions older than this one.
    pub before: Option<Uuid>,
}

impl Sessions {
    /// Newest first. A `waiting` or `active` filter finds those that the player can still play.
    /// A session that cannot be read has only its id, so that paging can go past it.
    pub async fn history(
        &self,
        token: TokenHash,
        filter: HistoryFilter,
        limit: i64,
    ) -> Result<Vec<(Uuid, Option<Session>)>> {
        let (caller, db) = (self.load_player(token).await?, self.db.clone());
        let read = async move {
            let games = GameKind::value_variants().iter().map(GameKind::to_string);
            let ids: Vec<Uuid> = sqlx::query_scalar(include_str!("history.sql"))
                .bind(caller.id)
                .bind(filter.status.map(|status| status.to_string()))
                .bind(filter.game.map(|game| game.to_string()))
                .bind(filter.before.unwrap_or(Uuid::max()))
                .bind(limit)
                .bind(games.collect::<Vec<_>>())
                .fetch_all(&db)
                .await?;
            let lookups: Vec<Lookup> = ids
                .iter()
                .map(|id| Lookup::session(*id).by(token))
                .collect();
            Ok(ids.into_iter().zip(store::load_each(&db, &lookups).await?))
        };
        let show = |mut loaded: Loaded| {
            self.give_turn_back(&mut loaded.session);
            Session::from(loaded)
        };
        let page = self.long_reads.run(Reader::Player(caller.id), read).await?;
        Ok(page.map(|(id, loaded)| (id, loaded.map(show))).collect())
    }

    pub(super) async fn open_session_ids(&self, player_id: Uuid) -> sqlx::Result<Vec<Uuid>> {
        sqlx::query_scalar("select session_id from seats where player_id = $1 and open")
            .bind(player_id)
            .fetch_all(&self.db)
            .await
    }
}
