//! Sign-in without a password: by a guest's device secret, or on the word of an operator who has
//! checked an account at an outside provider.

use sha2::{Digest, Sha256};
use sqlx::{PgConnection, PgExecutor, PgPool};
use uuid::Uuid;

use super::{Name, SignIn, check_text, tokens};
use crate::error::{Error, Result, refuse};

const DEVICE_SECRET_CHARS: std::ops::RangeInclusive<usize> = 32..=256;
const MAX_PROVIDER_CHARS: usize = 32;
const MAX_SUBJECT_CHARS: usize = 255;

/// Something that always signs in the same player. Only its hash is kept.
pub struct Identity {
    hash: [u8; 32],
    provider: Option<String>,
}

impl Identity {
    pub fn device(secret: &str) -> Result<Self> {
        let chars = secret.chars().count();
        if !DEVICE_SECRET_CHARS.contains(&chars) {
            let (min, max) = DEVICE_SECRET_CHARS.into_inner();
            refuse!(
                InvalidRequest,
                "`device_secret` has {min} to {max} random characters, not {chars}"
            );
        }
        Ok(Self::hashed(None, secret))
    }

    /// A provider's name ignores case. A subject is the provider's own id, and is taken exactly.
    pub fn outside(provider: &str, subject: &str) -> Result<Self> {
        let provider = provider.trim().to_lowercase();
        check_text("`provider`", &provider, MAX_PROVIDER_CHARS)?;
        check_text("`subject`", subject, MAX_SUBJECT_CHARS)?;
        Ok(Self::hashed(Some(provider), subject))
    }

    /// A provider is never empty and holds no NUL, so no two identities share the hashed text.
    fn hashed(provider: Option<String>, subject: &str) -> Self {
        let text = format!("{}\0{subject}", provider.as_deref().unwrap_or_default());
        Self {
            hash: Sha256::digest(text).into(),
            provider,
        }
    }

    pub async fn owner(&self, db: impl PgExecutor<'_>) -> Result<Option<Uuid>> {
        let owner = sqlx::query_scalar("select player_id from identities where hash = $1");
        Ok(owner.bind(self.hash).fetch_optional(db).await?)
    }

    /// Gives the identity to the player, unless it has an owner. Waits for a rival claim to commit.
    async fn claim(&self, tx: &mut PgConnection, player_id: Uuid) -> Result<bool> {
        let claimed = sqlx::query(
            "insert into identities (hash, player_id, provider) values ($1, $2, $3)
             on conflict do nothing",
        )
        .bind(self.hash)
        .bind(player_id)
        .bind(&self.provider)
        .execute(tx)
        .await?;
        Ok(claimed.rows_affected() == 1)
    }

    async fn lock_owner(&self, tx: &mut PgConnection) -> Result<Uuid> {
        // Whoever held the lock may have registered or deleted the player, ending this identity.
        let changed = || Error::unavailable("the account changed during this sign-in");
        let owner = self.owner(&mut *tx).await?.ok_or_else(changed)?;
        let standing = super::lock(tx, owner).await;
        if self.owner(tx).await? != Some(owner) {
            return Err(changed());
        }
        standing?.require_good()?;
        Ok(owner)
    }
}

/// Signs in the identity's player, or else a new player called `name`. So a name that was refused
/// stops only a new player.
pub async fn sign_in(
    db: &PgPool,
    identity: Option<&Identity>,
    name: Option<Result<Name>>,
    opening_chips: u32,
) -> Result<SignIn> {
    let mut tx = db.begin().await?;
    let mut id = Uuid::new_v4();
    match identity {
        Some(identity) if !identity.claim(&mut tx, id).await? => {
            id = identity.lock_owner(&mut tx).await?;
        }
        _ => {
            let name = name.unwrap_or_else(|| Ok(Name::for_guest(id)))?;
            super::create(&mut tx, id, &name, opening_chips).await?;
        }
    }
    let sign_in = tokens::issue(&mut tx, id).await?;
    tx.commit().await?;
    Ok(sign_in)
}

/// Makes the identity sign in a player who already exists, and signs them in.
pub async fn link_identity(db: &PgPool, identity: &Identity, player_id: Uuid) -> Result<SignIn> {
    let mut tx = db.begin().await?;
    super::lock(&mut tx, player_id).await?.require_good()?;
    identity.claim(&mut tx, player_id).await?;
    if identity.owner(&mut *tx).await? != Some(player_id) {
        refuse!(IdentityTaken, "this identity signs in another player");
    }
    super::relist(&mut tx, player_id).await?;
    let sign_in = tokens::issue(&mut tx, player_id).await?;
    tx.commit().await?;
    Ok(sign_in)
}

pub(super) async fn forget_device(tx: &mut PgConnection, player_id: Uuid) -> Result<()> {
    sqlx::query("delete from identities where player_id = $1 and provider is null")
        .bind(player_id)
        .execute(tx)
        .await?;
    Ok(())
}
