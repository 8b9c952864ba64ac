//! Bearer tokens. Every request looks its token up, so a revocation holds everywhere at once.

use std::collections::HashSet;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use chrono::{DateTime, TimeDelta, Utc};
use sha2::{Digest, Sha256};
use sqlx::{PgConnection, PgPool, types::Json};
use uuid::Uuid;

use super::SignIn;
use crate::{
    clock, db,
    error::{Ban, Code, Result},
};

/// Lets secret scanners, and people, recognise a token.
const PREFIX: &str = "crd_";
/// A year, leap years included.
const LIFETIME: TimeDelta = TimeDelta::days(366);
/// Each renewal gives this much extra, so a token in use is written once in this long.
const RENEWAL_SLACK: TimeDelta = TimeDelta::days(1);
/// One more sign-in revokes the token that has gone unused longest.
const MAX_TOKENS_PER_PLAYER: i64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TokenHash(pub [u8; 32]);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }
}

/// What the database knows of a token.
#[derive(sqlx::FromRow)]
pub struct TokenRow {
    pub player_id: Uuid,
    pub expires_at: DateTime<Utc>,
    pub ban: Option<Json<Ban>>,
}

/// The player whom a token signs in.
pub async fn authenticate(db: &PgPool, token: TokenHash) -> Result<Uuid> {
    let row = sqlx::query_as(db::sql!(
        "select t.player_id, t.expires_at, case when p.banned then cardroom.ban_of(p.id) end as ban
         from tokens t join players p on p.id = t.player_id
         where t.hash = $1"
    ))
    .bind(token.0)
    .fetch_optional(db)
    .await?;
    admit(db, token, row)
}

/// As [`authenticate`], for a caller that read the token's row in a query of its own.
pub fn admit(db: &PgPool, token: TokenHash, row: Option<TokenRow>) -> Result<Uuid> {
    let now = clock::now();
    let row = row.filter(|row| row.expires_at > now).ok_or_else(|| {
        Code::Unauthorized.because("the token is unknown, expired or revoked; sign in again")
    })?;
    super::AccountState(row.ban).require_good()?;
    if row.expires_at < now + LIFETIME {
        tokio::spawn(renew(db.clone(), token, now));
    }
    token.note_good();
    Ok(row.player_id)
}

/// A renewal that fails is tried again by the token's next request.
async fn renew(db: PgPool, token: TokenHash, used_at: DateTime<Utc>) {
    let renewal =
        sqlx::query("update tokens set expires_at = $2 where hash = $1 and expires_at < $3")
            .bind(token.0)
            .bind(used_at + LIFETIME + RENEWAL_SLACK)
            .bind(used_at + LIFETIME);
    if let Err(error) = renewal.execute(&db).await {
        tracing::warn!(%error, "could not renew a token");
    }
}

/// Those of `tokens` that would still be admitted.
pub async fn live_tokens(db: &PgPool, tokens: &[TokenHash]) -> Result<HashSet<TokenHash>> {
    let hashes: Vec<[u8; 32]> = tokens.iter().map(|token| token.0).collect();
    let live: Vec<[u8; 32]> = sqlx::query_scalar(db::sql!(
        "select t.hash from tokens t join players p on p.id = t.player_id
         where t.hash = any($1) and t.expires_at > now() and (not p.banned or cardroom.ban_of(p.id) is null)"
    ))
    .bind(hashes)
    .fetch_all(db)
    .await?;
    Ok(live.into_iter().map(TokenHash).collect())
}

/// The caller holds the player's lock, so a deletion or a password change cannot miss this token.
pub(super) async fn issue(tx: &mut PgConnection, player_id: Uuid) -> Result<SignIn> {
    let secret = URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>());
    let token = format!("{PREFIX}{secret}");
    let hash = TokenHash::of(&token);
    sqlx::query(
        "with evicted as (
            delete from tokens where hash = any(array(
                select hash from tokens where player_id = $2 order by expires_at desc offset $4
            ))
         )
         insert into tokens (hash, player_id, expires_at) values ($1, $2, $3)",
    )
    .bind(hash.0)
    .bind(player_id)
    .bind(clock::now() + LIFETIME + RENEWAL_SLACK)
    .bind(MAX_TOKENS_PER_PLAYER - 1)
    .execute(&mut *tx)
    .await?;
    let player = super::get(tx, player_id).await?;
    hash.note_good();
    Ok(SignIn {
        token,
        player,
        recovery_code: None,
    })
}

pub async fn revoke(db: &PgPool, token: TokenHash) -> Result<()> {
    sqlx::query("delete from tokens where hash = $1")
        .bind(token.0)
        .execute(db)
        .await?;
    Ok(())
}

pub(super) async fn revoke_others(
    tx: &mut PgConnection,
    player_id: Uuid,
    kept: TokenHash,
) -> Result<()> {
    sqlx::query("delete from tokens where player_id = $1 and hash <> $2")
        .bind(player_id)
        .bind(kept.0)
        .execute(tx)
        .await?;
    Ok(())
}

/// Deletes up to `$1` expired tokens.
pub const SWEEP_TOKENS: &str = "
    with swept as (
        delete from tokens where ctid = any(array(
            select ctid from tokens where expires_at < now()
            limit $1 for update skip locked
        )) returning 1
    )
    select count(*) from swept";
