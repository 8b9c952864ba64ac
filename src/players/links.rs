//! A player's outside identities: linking, listing and unlinking them.

use serde::Serialize;
use sqlx::{PgConnection, PgExecutor, PgPool};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Identity, SignIn, lock, relist, tokens};
use crate::error::{Result, refuse};

/// An account at an outside provider that signs the player in.
#[derive(Serialize, ToSchema, sqlx::FromRow)]
#[schema(examples(json!({"provider": "apple", "can_unlink": true})))]
pub struct LinkedIdentity {
    /// `apple`, `google`, `wechat`, or the studio's own name for a provider.
    provider: String,
    /// False if the player has no password, device secret or other provider.
    can_unlink: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LinkedBy {
    /// One identity for each provider, so that whoever borrows the device cannot add their own unawares.
    Player,
    Operator,
}

/// Makes the identity sign in a player who already exists, and signs them in.
pub async fn link_identity(
    db: &PgPool,
    identity: &Identity,
    player_id: Uuid,
    by: LinkedBy,
) -> Result<SignIn> {
    let mut tx = db.begin().await?;
    lock(&mut tx, player_id).await?.require_good()?;
    let has_provider =
        |linked: &LinkedIdentity| Some(linked.provider.as_str()) == identity.provider();
    let had_one = linked_identities(&mut *tx, player_id)
        .await?
        .iter()
        .any(has_provider);
    if identity.claim(&mut tx, player_id).await? && had_one && by == LinkedBy::Player {
        refuse!(
            AlreadyLinked,
            "unlink the player's other account at this provider first"
        );
    }
    if identity.owner(&mut *tx).await? != Some(player_id) {
        refuse!(IdentityTaken, "this identity signs in another player");
    }
    relist(&mut tx, player_id).await?;
    let sign_in = tokens::issue(&mut tx, player_id).await?;
    tx.commit().await?;
    Ok(sign_in)
}

pub async fn linked_identities(
    db: impl PgExecutor<'_>,
    player_id: Uuid,
) -> Result<Vec<LinkedIdentity>> {
    let query = sqlx::query_as(
        "select distinct provider, exists (select from credentials where player_id = $1) or exists (
            select from identities other where player_id = $1 and other.provider is distinct from own.provider
         ) as can_unlink
         from identities own where player_id = $1 and provider is not null order by provider",
    );
    Ok(query.bind(player_id).fetch_all(db).await?)
}

/// Unlinking a provider that is not linked changes nothing, so that the request can be repeated.
pub async fn unlink_identity(db: &PgPool, player_id: Uuid, provider: &str) -> Result<()> {
    let provider = provider.trim().to_lowercase();
    let mut tx = db.begin().await?;
    lock(&mut tx, player_id).await?.require_good()?;
    let linked = linked_identities(&mut *tx, player_id).await?;
    if linked
        .iter()
        .any(|linked| linked.provider == provider && !linked.can_unlink)
    {
        refuse!(
            LastWayIn,
            "register, or link another provider, before unlinking this one"
        );
    }
    revoke_grants(&mut tx, player_id, Some(&provider)).await?;
    let unlink = sqlx::query("delete from identities where player_id = $1 and provider = $2");
    unlink
        .bind(player_id)
        .bind(provider)
        .execute(&mut *tx)
        .await?;
    relist(&mut tx, player_id).await?;
    Ok(tx.commit().await?)
}

/// Queues the revocation of what the player's identities were granted, at one provider or at all.
pub(super) async fn revoke_grants(
    tx: &mut PgConnection,
    player_id: Uuid,
    provider: Option<&str>,
) -> Result<()> {
    let queue = sqlx::query(
        "update apple_grants set revoke_at = now() where identity_hash = any (array(
            select hash from identities where player_id = $1 and provider = coalesce($2, provider)
         ))",
    );
    queue.bind(player_id).bind(provider).execute(tx).await?;
    Ok(())
}
