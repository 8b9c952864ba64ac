//! Sign-in without a password: by a guest's device secret, or by an account at an outside provider.

use sha2::{Digest, Sha256};
use sqlx::{PgConnection, PgExecutor, PgPool};
use uuid::Uuid;

use super::{Name, SignIn, check_text, tokens, words};
use crate::error::{Code, Error, Result, refuse};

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

    pub fn from_hash(provider: &str, hash: [u8; 32]) -> Self {
        Self {
            hash,
            provider: Some(provider.into()),
        }
    }

    pub fn hash(&self) -> [u8; 32] {
        self.hash
    }

    pub(super) fn provider(&self) -> Option<&str> {
        self.provider.as_deref()
    }

    pub async fn owner(&self, db: impl PgExecutor<'_>) -> Result<Option<Uuid>> {
        let owner = sqlx::query_scalar("select player_id from identities where hash = $1");
        Ok(owner.bind(self.hash).fetch_optional(db).await?)
    }

    /// Gives the identity to the player, unless it has an owner. Waits for a rival claim to commit.
    pub(super) async fn claim(&self, tx: &mut PgConnection, player_id: Uuid) -> Result<bool> {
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
        let locked = super::lock_even_if_deleted(tx, owner).await?;
        let still_theirs = self.owner(tx).await? == Some(owner);
        let (deleted, state) = locked.filter(|_| still_theirs).ok_or_else(changed)?;
        state.require_good()?;
        // A deleted player's identity is kept only during a ban, which has ended within the second.
        if deleted { Err(changed()) } else { Ok(owner) }
    }
}

/// The name of a player who is new. One who is not keeps theirs, whatever this holds.
pub enum FirstName<'a> {
    /// The player chose it, and is told if it will not do.
    Typed(Option<String>),
    /// It comes from elsewhere, so it is made to fit or else replaced.
    Nickname(Option<&'a str>),
}

impl FirstName<'_> {
    async fn checked(self, tx: &mut PgConnection) -> Result<Option<Name>> {
        let in_field = |error: Error| error.code.because(format!("name: {error}"));
        let (name, is_typed) = match self {
            Self::Typed(typed) => (
                typed.map(Name::try_from).transpose().map_err(in_field)?,
                true,
            ),
            Self::Nickname(nickname) => (nickname.and_then(Name::salvaged), false),
        };
        let Some(name) = name else { return Ok(None) };
        match words::check(tx, &name).await {
            Err(refusal) if refusal.code == Code::NameNotAllowed && !is_typed => Ok(None),
            checked => checked.map(|()| Some(name)),
        }
    }
}

/// Signs in the identity's player, or else a new one.
pub async fn sign_in(
    db: &PgPool,
    identity: Option<&Identity>,
    name: FirstName<'_>,
    opening_chips: u32,
) -> Result<SignIn> {
    let mut tx = db.begin().await?;
    let mut id = Uuid::new_v4();
    match identity {
        Some(identity) if !identity.claim(&mut tx, id).await? => {
            id = identity.lock_owner(&mut tx).await?;
        }
        _ => {
            let name = name
                .checked(&mut tx)
                .await?
                .unwrap_or_else(|| Name::for_guest(id));
            super::create(&mut tx, id, &name, opening_chips).await?;
        }
    }
    let sign_in = tokens::issue(&mut tx, id).await?;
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
