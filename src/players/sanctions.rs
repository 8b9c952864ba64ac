//! What an operator can hold against a player: a ban, a place off the boards, and a locked name.

use chrono::TimeDelta;
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::{check_message, lock, no_such_player, relist};
use crate::{
    clock, db,
    engine::Time,
    error::{Result, refuse},
    feed::{FeedData, FeedType, NewEvent},
};

const LONGEST_TIMED_BAN: TimeDelta = TimeDelta::days(36_500);

/// A banned player's tokens are refused and their entries hidden. It replaces any ban that they have.
pub async fn ban(
    db: &PgPool,
    id: Uuid,
    ends_at: Option<Time>,
    message: Option<&str>,
) -> Result<()> {
    let (message, now) = (check_message(message)?, clock::now());
    if ends_at.is_some_and(|end| end.utc() <= now || end.utc() > now + LONGEST_TIMED_BAN) {
        refuse!(
            InvalidRequest,
            "ends_at: it must be in the next 100 years; leave it out for a ban with no end"
        );
    }
    let mut tx = db.begin().await?;
    lock(&mut tx, id).await?;
    sqlx::query(
        "with flagged as (update players set banned = true where id = $1)
         insert into sanctions (player_id, ban_ends_at, ban_message) values ($1, $2, $3)
         on conflict (player_id) do update set ban_ends_at = $2, ban_message = $3",
    )
    .bind(id)
    .bind(ends_at.map(Time::utc))
    .bind(message)
    .execute(&mut *tx)
    .await?;
    relist(&mut tx, id).await?;
    let data = FeedData {
        player_id: Some(id),
        ends_at,
        ..FeedData::default()
    };
    NewEvent::new(FeedType::PlayerBanned, &data)
        .write(&mut tx)
        .await?;
    Ok(tx.commit().await?)
}

/// It works on a deleted player too, if they are still banned, and lets their identities start again.
pub async fn unban(db: &PgPool, id: Uuid) -> Result<()> {
    let lift = sqlx::query(db::sql!(
        "select cardroom.lift_ban(id) from players where id = $1 and (banned or not deleted)"
    ));
    match lift.bind(id).execute(db).await?.rows_affected() {
        0 => Err(no_such_player(id)),
        _ => Ok(()),
    }
}

/// What is not given stays as it is.
pub async fn restrict(
    db: &PgPool,
    id: Uuid,
    off_boards: Option<bool>,
    name_locked: Option<bool>,
) -> Result<()> {
    let mut tx = db.begin().await?;
    lock(&mut tx, id).await?;
    set_restrictions(&mut tx, id, off_boards, name_locked).await?;
    relist(&mut tx, id).await?;
    Ok(tx.commit().await?)
}

/// The caller holds the account's lock.
pub(super) async fn set_restrictions(
    tx: &mut PgConnection,
    id: Uuid,
    off_boards: Option<bool>,
    name_locked: Option<bool>,
) -> Result<()> {
    sqlx::query(
        "insert into sanctions as s (player_id, off_boards, name_locked) values ($1, $2 is true, $3 is true)
         on conflict (player_id) do update
         set off_boards = coalesce($2, s.off_boards), name_locked = coalesce($3, s.name_locked)",
    )
    .bind(id)
    .bind(off_boards)
    .bind(name_locked)
    .execute(tx)
    .await?;
    Ok(())
}

pub(super) async fn require_name_unlocked(tx: &mut PgConnection, id: Uuid) -> Result<()> {
    let locked = sqlx::query("select from sanctions where player_id = $1 and name_locked");
    if locked.bind(id).fetch_optional(tx).await?.is_some() {
        refuse!(NameLocked, "only an operator can change this player's name");
    }
    Ok(())
}
