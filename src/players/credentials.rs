//! A registered player's username, and the hashes of their password and recovery code.

use sqlx::{PgConnection, PgExecutor, PgPool};
use uuid::Uuid;

use super::Name;
use crate::error::{Code, Error, Result, refuse};

#[derive(sqlx::FromRow)]
pub struct Credentials {
    pub player_id: Uuid,
    pub username_key: String,
    pub password_hash: String,
    pub recovery_hash: Option<[u8; 32]>,
}

impl Credentials {
    /// A hash is salted, so it names one setting of one player's password.
    pub fn has_password_of(&self, other: &Self) -> bool {
        self.password_hash == other.password_hash
    }

    pub async fn of_registered(db: &PgPool, player_id: Uuid) -> Result<Self> {
        let own = Self::of_player(db, player_id).await?;
        own.ok_or_else(|| Code::NotRegistered.because("a guest has no password; register first"))
    }

    pub async fn set_password(&self, tx: &mut PgConnection, password_hash: &str) -> Result<()> {
        let update = sqlx::query("update credentials set password_hash = $2 where player_id = $1");
        update
            .bind(self.player_id)
            .bind(password_hash)
            .execute(tx)
            .await?;
        Ok(())
    }

    pub async fn of_player(db: impl PgExecutor<'_>, player_id: Uuid) -> Result<Option<Self>> {
        let query = sqlx::query_as(
            "select player_id, username_key, password_hash, recovery_hash from credentials where player_id = $1",
        );
        Ok(query.bind(player_id).fetch_optional(db).await?)
    }

    pub async fn of_username(db: &PgPool, keys: &[String]) -> Result<Option<Self>> {
        let query = sqlx::query_as(
            "select player_id, username_key, password_hash, recovery_hash from credentials
             where username_key = any ($1::text[]) order by array_position($1, username_key) limit 1",
        );
        Ok(query.bind(keys).fetch_optional(db).await?)
    }

    pub async fn insert(
        tx: &mut PgConnection,
        player_id: Uuid,
        username_key: &str,
        username: &Name,
        password_hash: &str,
    ) -> Result<()> {
        let inserted = sqlx::query(
            "insert into credentials (username_key, player_id, username, password_hash)
             select $1, $2, $3, $4
             where not exists (
                select from credentials
                where visible_username_key(username_key) = $1
                    and visible_username_key(username_key) <> username_key
             )
             on conflict (username_key) do nothing",
        )
        .bind(username_key)
        .bind(player_id)
        .bind(username.as_str())
        .bind(password_hash)
        .execute(tx)
        .await?;
        if inserted.rows_affected() == 0 {
            refuse!(UsernameTaken, "another player has this username");
        }
        Ok(())
    }

    /// Locks the player, and refuses if the password changed, or the account went, while the
    /// password was being checked.
    pub async fn lock(&self, tx: &mut PgConnection) -> Result<()> {
        let standing = match super::lock(tx, self.player_id).await {
            Err(gone) if gone.code == Code::NotFound => return Err(invalid_credentials()),
            standing => standing?,
        };
        if !Self::of_player(tx, self.player_id)
            .await?
            .is_some_and(|now| now.has_password_of(self))
        {
            return Err(invalid_credentials());
        }
        standing.require_good()
    }
}

pub fn invalid_credentials() -> Error {
    Code::InvalidCredentials.because("the username or the password is wrong")
}
