//! Named keys to the admin routes, and what each may do.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use sqlx::PgPool;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    engine::Time,
    error::{Code, Result, refuse},
    players::{TokenHash, check_text},
};

/// Lets secret scanners, and people, recognise a key.
pub const KEY_PREFIX: &str = "crk_";
pub const ADMIN_TOKEN_NAME: &str = "CARDROOM_ADMIN_TOKEN";
pub const COMMAND_LINE_NAME: &str = "command line";
const MAX_KEYS: i64 = 100;
const MAX_NAME_CHARS: usize = 64;

/// A group of admin routes.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    ToSchema,
    sqlx::Type,
    strum::Display,
    clap::ValueEnum,
)]
#[value(rename_all = "snake_case")]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Scope {
    /// See players, games, reports, boards, totals, the policy and the record.
    Read,
    /// Moderate: ban, rename, delete and export players, cancel games, and close reports.
    Support,
    /// Move chips: adjust balances, void games, and set the policy and tournaments.
    Economy,
    /// Exchange an outside identity for any player's token.
    #[serde(alias = "sign-in")]
    #[value(alias = "sign-in")]
    SignIn,
    /// Read the feed, and see and resend webhooks' deliveries.
    Feed,
    /// Everything, and manage keys and webhooks.
    Owner,
}

/// Whose key a request carries.
#[derive(Clone, Serialize, ToSchema, sqlx::FromRow)]
#[schema(examples(json!({"id": "019cad9e-41c0-7d3a-8f6e-2b5c9d0a4e77", "name": "Support desk", "scopes": ["read", "support"]})))]
pub struct KeyHolder {
    /// Absent for `CARDROOM_ADMIN_TOKEN`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Uuid>,
    pub name: String,
    scopes: Vec<Scope>,
}

impl KeyHolder {
    /// Someone with the run of the server, who needs no key.
    pub fn owner(name: &str) -> Self {
        Self {
            id: None,
            name: name.into(),
            scopes: vec![Scope::Owner],
        }
    }

    /// Every request looks its key up, so a revocation holds everywhere at once.
    pub async fn of(db: &PgPool, key: TokenHash) -> Result<Option<Self>> {
        let query = sqlx::query_as(
            "select id, name, scopes from admin_keys where hash = $1 and revoked_at is null",
        );
        Ok(query.bind(key.0).fetch_optional(db).await?)
    }

    pub fn require(&self, scope: Scope) -> Result<()> {
        if !self
            .scopes
            .iter()
            .any(|held| [scope, Scope::Owner].contains(held))
        {
            refuse!(ScopeMissing, "this needs a key with the scope `{scope}`");
        }
        Ok(())
    }
}

/// A key to the admin routes.
#[skip_serializing_none]
#[derive(Serialize, ToSchema, sqlx::FromRow)]
#[schema(examples(json!({
    "id": "019cad9e-41c0-7d3a-8f6e-2b5c9d0a4e77", "name": "Support desk", "scopes": ["read", "support"],
    "created_at": "2026-03-02T08:15:00.480Z",
})))]
pub struct AdminKey {
    pub id: Uuid,
    name: String,
    scopes: Vec<Scope>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Time,
    #[schema(value_type = Option<String>, format = DateTime)]
    revoked_at: Option<Time>,
    /// The bearer token. It is given only as the key is made.
    #[sqlx(default)]
    pub secret: Option<String>,
}

pub async fn create(db: &PgPool, id: Uuid, name: &str, mut scopes: Vec<Scope>) -> Result<AdminKey> {
    let name = name.trim();
    check_text("`name`", name, MAX_NAME_CHARS)?;
    scopes.sort();
    scopes.dedup();
    if scopes.is_empty() {
        refuse!(InvalidRequest, "scopes: a key needs at least one");
    }
    let taken = || Code::NameTaken.because(format!("there is already a key called `{name}`"));
    if [ADMIN_TOKEN_NAME, COMMAND_LINE_NAME]
        .iter()
        .any(|own| own.eq_ignore_ascii_case(name))
    {
        return Err(taken());
    }
    let mut tx = db
        .begin_with("begin; lock table admin_keys in exclusive mode")
        .await?;
    let in_use =
        sqlx::query_scalar::<_, i64>("select count(*) from admin_keys where revoked_at is null");
    if in_use.fetch_one(&mut *tx).await? >= MAX_KEYS {
        refuse!(
            LimitReached,
            "there are {MAX_KEYS} keys already: revoke one"
        );
    }
    let secret = format!(
        "{KEY_PREFIX}{}",
        URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>())
    );
    let made: Option<AdminKey> = sqlx::query_as(
        "insert into admin_keys (id, hash, name, scopes) values ($1, $2, $3, $4) on conflict do nothing
         returning id, name, scopes, created_at, revoked_at",
    )
    .bind(id)
    .bind(TokenHash::of(&secret).0)
    .bind(name)
    .bind(scopes)
    .fetch_optional(&mut *tx)
    .await?;
    let made = made.ok_or_else(taken)?;
    tx.commit().await?;
    Ok(AdminKey {
        secret: Some(secret),
        ..made
    })
}

/// Up to `count` keys, newest first, from just below the id `before`.
pub async fn list(db: &PgPool, before: Option<Uuid>, count: i64) -> Result<Vec<AdminKey>> {
    let query = sqlx::query_as(
        "select id, name, scopes, created_at, revoked_at from admin_keys where id < $1 order by id desc limit $2",
    );
    Ok(query
        .bind(before.unwrap_or(Uuid::max()))
        .bind(count)
        .fetch_all(db)
        .await?)
}

pub async fn revoke(db: &PgPool, id: Uuid) -> Result<()> {
    let revoke =
        sqlx::query("update admin_keys set revoked_at = coalesce(revoked_at, now()) where id = $1");
    if revoke.bind(id).execute(db).await?.rows_affected() == 0 {
        refuse!(NotFound, "there is no key {id}");
    }
    Ok(())
}
