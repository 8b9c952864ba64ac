//! Blocking a player, and muting their emotes. They are told of neither.

use sqlx::PgPool;
use uuid::Uuid;

use super::pair::{Acquaintance, Pair, Relation};
use crate::error::{Result, refuse};

/// Of each kind.
const MAX_SHUNNED: i64 = 200;

/// `kind` is `Blocked` or `Muted`. A block also ends a friendship.
pub async fn add(
    db: &PgPool,
    player_id: Uuid,
    other_id: Uuid,
    kind: Relation,
) -> Result<Acquaintance> {
    let mut tx = db.begin().await?;
    let pair = Pair::lock(&mut tx, player_id, other_id).await?;
    if !pair.relations(&mut tx).await?.contains(&kind) {
        if pair.count_all(&mut tx, &[kind]).await? >= MAX_SHUNNED {
            refuse!(
                LimitReached,
                "this list holds {MAX_SHUNNED} players: take one off it"
            );
        }
        pair.add(&mut tx, kind).await?;
        if kind == Relation::Blocked {
            pair.part(&mut tx).await?;
        }
    }
    let shown = pair.show(&mut tx, &[kind]).await?;
    tx.commit().await?;
    Ok(shown)
}

pub async fn remove(db: &PgPool, player_id: Uuid, other_id: Uuid, kind: Relation) -> Result<()> {
    Pair {
        player_id,
        other_id,
    }
    .remove(db, &[kind])
    .await
}
