//! How one player stands to another, and the lock under which that changes.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use sqlx::{PgConnection, PgExecutor, PgPool};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    engine::Time,
    error::{Result, refuse},
    feed::{FeedData, FeedType, NewEvent},
    inbox,
    players::{self, Avatar},
};

/// How the caller stands to another player.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Relation {
    Friend,
    /// The caller has asked.
    Outgoing,
    /// The other player has asked.
    Incoming,
    Blocked,
    Muted,
}

impl Relation {
    /// A pair has at most one of these.
    pub const FRIENDLY: [Self; 3] = [Self::Friend, Self::Outgoing, Self::Incoming];
}

/// Another player, and how the caller stands to them.
#[skip_serializing_none]
#[derive(Serialize, ToSchema, sqlx::FromRow)]
#[schema(examples(json!({
    "player_id": "0b1f6c52-5d0e-4b53-9a43-6f1f0c2a7e11", "name": "小明", "avatar": "panda",
    "status": "friend", "since": "2026-03-02T08:15:00.480Z",
})))]
pub struct Acquaintance {
    player_id: Uuid,
    name: String,
    #[schema(value_type = Option<Avatar>)]
    avatar: Option<String>,
    status: Relation,
    #[schema(value_type = String, format = DateTime)]
    since: Time,
}

/// All of them, newest first. Each kind has a limit, so the list is short.
pub async fn list(db: &PgPool, player_id: Uuid, kinds: &[Relation]) -> Result<Vec<Acquaintance>> {
    select(db, player_id, kinds, None).await
}

async fn select(
    db: impl PgExecutor<'_>,
    player_id: Uuid,
    kinds: &[Relation],
    only: Option<Uuid>,
) -> Result<Vec<Acquaintance>> {
    let query = sqlx::query_as(
        "select other_id as player_id, name, (select avatar from preferences where player_id = other_id), kind as status, since
        from relations, lateral (select name from players where id = other_id and not deleted offset 0) other
        where player_id = $1 and kind = any ($2) and other_id = coalesce($3, other_id)
        order by since desc, other_id",
    );
    Ok(query
        .bind(player_id)
        .bind(kinds)
        .bind(only)
        .fetch_all(db)
        .await?)
}

/// One player's side of a pair.
#[derive(Clone, Copy)]
pub struct Pair {
    pub player_id: Uuid,
    pub other_id: Uuid,
}

impl Pair {
    /// Locks both accounts, in order of id, so that neither is deleted and the two sides stay in step.
    pub async fn lock(tx: &mut PgConnection, player_id: Uuid, other_id: Uuid) -> Result<Self> {
        if player_id == other_id {
            refuse!(InvalidRequest, "that player is you");
        }
        players::lock(tx, player_id.min(other_id)).await?;
        players::lock(tx, player_id.max(other_id)).await?;
        Ok(Self {
            player_id,
            other_id,
        })
    }

    pub fn turned(self) -> Self {
        Self {
            player_id: self.other_id,
            other_id: self.player_id,
        }
    }

    pub async fn relations(self, tx: &mut PgConnection) -> Result<Vec<Relation>> {
        let query =
            sqlx::query_scalar("select kind from relations where player_id = $1 and other_id = $2");
        Ok(query
            .bind(self.player_id)
            .bind(self.other_id)
            .fetch_all(tx)
            .await?)
    }

    /// For a pair that has one of `kinds`.
    pub async fn show(self, tx: &mut PgConnection, kinds: &[Relation]) -> Result<Acquaintance> {
        let found = select(tx, self.player_id, kinds, Some(self.other_id))
            .await?
            .pop();
        found.ok_or_else(|| players::no_such_player(self.other_id))
    }

    /// How many others this side's player has any of `kinds` with.
    pub async fn count_all(self, tx: &mut PgConnection, kinds: &[Relation]) -> Result<i64> {
        let query = sqlx::query_scalar(
            "select count(*) from relations where player_id = $1 and kind = any ($2)",
        );
        Ok(query.bind(self.player_id).bind(kinds).fetch_one(tx).await?)
    }

    pub async fn add(self, tx: &mut PgConnection, kind: Relation) -> Result<()> {
        let insert = sqlx::query(
            "insert into relations (player_id, other_id, kind) values ($1, $2, $3) on conflict do nothing",
        );
        insert
            .bind(self.player_id)
            .bind(self.other_id)
            .bind(kind)
            .execute(tx)
            .await?;
        Ok(())
    }

    pub async fn remove(self, db: impl PgExecutor<'_>, kinds: &[Relation]) -> Result<()> {
        let delete = sqlx::query(
            "delete from relations where player_id = $1 and other_id = $2 and kind = any ($3)",
        );
        delete
            .bind(self.player_id)
            .bind(self.other_id)
            .bind(kinds)
            .execute(db)
            .await?;
        Ok(())
    }

    /// Ends a friendship, or a request in either direction.
    pub async fn part(self, tx: &mut PgConnection) -> Result<()> {
        self.remove(&mut *tx, &Relation::FRIENDLY).await?;
        self.turned().remove(tx, &Relation::FRIENDLY).await
    }

    /// Puts an item in the other's inbox, in place of the last of its type from this sender.
    pub async fn tell(self, tx: &mut PgConnection, kind: FeedType, about: FeedData) -> Result<()> {
        inbox::withdraw(tx, self.other_id, self.player_id, kind).await?;
        let data = FeedData {
            player_id: Some(self.other_id),
            sender_id: Some(self.player_id),
            ..about
        };
        NewEvent::new(kind, &data).write(tx).await
    }
}
