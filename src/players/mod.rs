//! Players: who they are, how they prove it, and how they leave.

mod accounts;
mod blocks;
mod credentials;
mod identities;
mod links;
mod login_failures;
mod names;
mod passwords;
pub mod preferences;
mod recovery;
pub mod sanctions;
mod seen_tokens;
mod tokens;
pub mod words;

pub use accounts::Accounts;
pub use blocks::Blocks;
pub use identities::{FirstName, Identity, sign_in};
pub use links::{LinkedBy, LinkedIdentity, link_identity, linked_identities, unlink_identity};
pub use login_failures::SWEEP_LOGIN_FAILURES;
pub use names::{Name, Username, check_message, check_text};
pub use passwords::Password;
pub use preferences::{Appearance, Avatar};
pub use recovery::RecoveryCode;
use serde::Serialize;
use sqlx::{PgConnection, PgExecutor, PgPool, types::Json};
pub use tokens::{SWEEP_TOKENS, TokenHash, TokenRow, admit, authenticate, live_tokens, revoke};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    db,
    engine::Time,
    error::{Ban, Code, Error, Result},
    feed::{FeedType, NewEvent},
    wallet,
};

/// A player, as they see themselves.
#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
#[schema(examples(json!({
    "id": "7c9e6679-7425-40de-944b-e07fc1f90ae7", "name": "小明", "username": "xiaoming",
    "chips": 520, "chips_in_play": 480, "created_at": "2026-03-02T08:15:00.480Z",
})))]
pub struct Player {
    pub id: Uuid,
    /// What other players see. It need not be unique.
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Avatar>)]
    pub avatar: Option<String>,
    /// What the player logs in with. A guest has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub username: Option<String>,
    /// The balance, less what is in play.
    pub chips: i64,
    /// Buy-ins and bets that are not settled yet.
    pub chips_in_play: i64,
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Time,
}

/// A new token and the player that it signs in.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({
    "token": "crd_example",
    "player": {
        "id": "7c9e6679-7425-40de-944b-e07fc1f90ae7", "name": "小明",
        "chips": 1000, "chips_in_play": 0, "created_at": "2026-03-02T08:15:00.480Z",
    },
})))]
pub struct SignIn {
    /// Send it as `Authorization: Bearer <token>`. It lasts a year from its latest use.
    pub token: String,
    pub player: Player,
    /// Given once, on registering or recovering. Have the player keep it: it sets a new password.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recovery_code: Option<String>,
}

pub async fn get(db: impl PgExecutor<'_>, id: Uuid) -> Result<Player> {
    sqlx::query_as(
        "select p.id, p.name, c.username, w.chips, w.in_play as chips_in_play, p.created_at,
            (select avatar from preferences where player_id = p.id)
         from players p
         join wallets w on w.player_id = p.id
         left join credentials c on c.player_id = p.id
         where p.id = $1 and not p.deleted",
    )
    .bind(id)
    .fetch_optional(db)
    .await?
    .ok_or_else(|| no_such_player(id))
}

/// For the player themselves.
pub async fn rename(db: &PgPool, id: Uuid, name: &Name) -> Result<()> {
    let mut tx = db.begin().await?;
    lock(&mut tx, id).await?;
    choose_name(&mut tx, id, name).await?;
    Ok(tx.commit().await?)
}

/// For an operator, who may give any name, and can lock it before the player changes it back.
pub async fn impose_name(db: &PgPool, id: Uuid, name: &Name, locked: Option<bool>) -> Result<()> {
    let mut tx = db.begin().await?;
    lock(&mut tx, id).await?;
    set_name(&mut tx, id, name).await?;
    if locked.is_some() {
        sanctions::set_restrictions(&mut tx, id, None, locked).await?;
    }
    Ok(tx.commit().await?)
}

/// Erases everything that names the player or signs them in. What remains (logs, ledger, results)
/// holds only their id, and other players' replays need it.
pub async fn delete(db: &PgPool, id: Uuid) -> Result<()> {
    let mut tx = db.begin().await?;
    lock(&mut tx, id).await?;
    links::revoke_grants(&mut tx, id, None).await?;
    sqlx::query(include_str!("erase.sql"))
        .bind(id)
        .execute(&mut *tx)
        .await?;
    relist(&mut tx, id).await?;
    NewEvent::of_player(FeedType::PlayerDeleted, id)
        .write(&mut tx)
        .await?;
    Ok(tx.commit().await?)
}

/// Whether a player who exists may play.
pub struct AccountState(Option<Json<Ban>>);

impl AccountState {
    pub fn require_good(self) -> Result<()> {
        self.0.map_or(Ok(()), |Json(ban)| Err(ban.into()))
    }
}

/// Holds off every other change to the account until the transaction ends. It is taken before the
/// wallet's lock, and games never take it.
pub async fn lock(tx: &mut PgConnection, id: Uuid) -> Result<AccountState> {
    match lock_even_if_deleted(tx, id).await? {
        Some((false, state)) => Ok(state),
        _ => Err(no_such_player(id)),
    }
}

/// A lock that any number can hold at once, so that strangers do not queue for it.
pub async fn keep_from_deletion(tx: &mut PgConnection, id: Uuid) -> Result<()> {
    let query = sqlx::query("select from players where id = $1 and not deleted for share");
    query
        .bind(id)
        .fetch_optional(tx)
        .await?
        .map(drop)
        .ok_or_else(|| no_such_player(id))
}

/// Gives whether the player is deleted too.
async fn lock_even_if_deleted(
    tx: &mut PgConnection,
    id: Uuid,
) -> Result<Option<(bool, AccountState)>> {
    let query = sqlx::query_as(db::sql!(
        "select deleted, case when banned then cardroom.ban_of(id) end from players where id = $1 for no key update"
    ));
    let found = query.bind(id).fetch_optional(tx).await?;
    Ok(found.map(|(deleted, ban)| (deleted, AccountState(ban))))
}

async fn create(tx: &mut PgConnection, id: Uuid, name: &Name, opening_chips: u32) -> Result<()> {
    sqlx::query("insert into players (id, name) values ($1, $2)")
        .bind(id)
        .bind(name.as_str())
        .execute(&mut *tx)
        .await?;
    NewEvent::of_player(FeedType::PlayerCreated, id)
        .write(tx)
        .await?;
    wallet::open(tx, id, opening_chips).await
}

/// Sending the name that the player has is never refused, whatever has been locked or blocked since.
async fn choose_name(tx: &mut PgConnection, id: Uuid, name: &Name) -> Result<()> {
    if get(&mut *tx, id).await?.name == name.as_str() {
        return Ok(());
    }
    sanctions::require_name_unlocked(tx, id).await?;
    words::check(&mut *tx, name).await?;
    set_name(tx, id, name).await
}

async fn set_name(tx: &mut PgConnection, id: Uuid, name: &Name) -> Result<()> {
    sqlx::query("update players set name = $2 where id = $1")
        .bind(id)
        .bind(name.as_str())
        .execute(tx)
        .await?;
    Ok(())
}

/// Hides or shows the player's board entries, as their account now asks.
async fn relist(tx: &mut PgConnection, id: Uuid) -> Result<()> {
    wallet::lock(tx, id).await?;
    sqlx::query(db::sql!("select cardroom.relist_players(array[$1])"))
        .bind(id)
        .execute(tx)
        .await?;
    Ok(())
}

pub fn no_such_player(id: Uuid) -> Error {
    Code::NotFound.because(format!("there is no player {id}"))
}

/// These players' names. A deleted player's is empty.
pub async fn names(db: &PgPool, ids: &[Uuid]) -> Result<std::collections::BTreeMap<Uuid, String>> {
    let query = sqlx::query_as("select id, name from players where id = any ($1)");
    Ok(query.bind(ids).fetch_all(db).await?.into_iter().collect())
}
