//! The code by which a player lets others ask to be their friend.

use serde::Serialize;
use sqlx::PgPool;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{error::Result, players, short_code::ShortCode};

#[derive(Serialize, ToSchema, sqlx::FromRow)]
#[schema(examples(json!({"friend_code": "W4HN7CXE"})))]
pub struct FriendCode {
    friend_code: String,
}

/// Makes one if the player has none.
pub async fn get(db: &PgPool, player_id: Uuid) -> Result<FriendCode> {
    let query = sqlx::query_as(
        "select friend_code from preferences where player_id = $1 and friend_code is not null",
    );
    match query.bind(player_id).fetch_optional(db).await? {
        Some(code) => Ok(code),
        None => make(db, player_id).await,
    }
}

async fn make(db: &PgPool, player_id: Uuid) -> Result<FriendCode> {
    let mut tx = db.begin().await?;
    players::lock(&mut tx, player_id).await?;
    loop {
        // It stores nothing if the code is another player's.
        let store = sqlx::query_as(
            "insert into preferences as p (player_id, friend_code)
            select $1, $2 where not exists (select from preferences where friend_code = $2)
            on conflict (player_id) do update set friend_code = coalesce(p.friend_code, $2)
            returning friend_code",
        );
        if let Some(code) = store
            .bind(player_id)
            .bind(ShortCode::random().0)
            .fetch_optional(&mut *tx)
            .await?
        {
            tx.commit().await?;
            return Ok(code);
        }
    }
}

/// The next [`get`] makes another.
pub async fn retire(db: &PgPool, player_id: Uuid) -> Result<()> {
    let update = sqlx::query("update preferences set friend_code = null where player_id = $1");
    update.bind(player_id).execute(db).await?;
    Ok(())
}

pub async fn owner(db: &PgPool, code: &ShortCode) -> Result<Uuid> {
    let query = sqlx::query_scalar("select player_id from preferences where friend_code = $1");
    let found = query.bind(&code.0).fetch_optional(db).await?;
    found.ok_or_else(|| code.not_found("player", "friend"))
}
