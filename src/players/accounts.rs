//! Usernames and passwords. No connection is held while a password is hashed.

use sqlx::{PgConnection, PgExecutor, PgPool};
use uuid::Uuid;

use super::{
    Name, Password, SignIn, TokenHash, Username, identities, login_failures, passwords::Hasher,
    tokens,
};
use crate::{
    error::{Code, Error, Result, refuse},
    request_keys::{self, Answer, RequestKey},
    wallet,
};

pub struct Accounts {
    db: PgPool,
    hasher: Hasher,
}

#[derive(PartialEq, sqlx::FromRow)]
struct Credentials {
    player_id: Uuid,
    username_key: String,
    password_hash: String,
}

impl Accounts {
    pub fn new(db: PgPool) -> Self {
        Self {
            db,
            hasher: Hasher::new(),
        }
    }

    /// Gives a username to `guest`, or else to a new player. A guest who repeats the request, not
    /// having seen its answer, is logged in.
    pub async fn register(
        &self,
        guest: Option<Uuid>,
        username: &Username,
        password: &Password,
        name: Option<&Name>,
        opening_chips: u32,
    ) -> Result<SignIn> {
        let shown = username.to_name()?;
        password.check_length("password")?;
        let password_hash = self.hasher.turn().await?.hash(password).await?;
        let id = guest.unwrap_or_else(Uuid::new_v4);
        let mut tx = self.db.begin().await?;
        if guest.is_none() {
            super::create(&mut tx, id, &shown, opening_chips).await?;
        }
        super::lock(&mut tx, id).await?.require_good()?;
        if let Some(registered) = Credentials::of_player(&mut *tx, id).await? {
            tx.rollback().await?;
            if !username.stored_keys().contains(&registered.username_key) {
                refuse!(AlreadyRegistered, "this player has another username");
            }
            return self.log_in(username, password).await;
        }
        Credentials::insert(&mut tx, id, &username.key(), &shown, &password_hash).await?;
        identities::forget_device(&mut tx, id).await?;
        if let Some(name) = name {
            super::set_name(&mut tx, id, name).await?;
        }
        super::relist(&mut tx, id).await?;
        let sign_in = tokens::issue(&mut tx, id).await?;
        tx.commit().await?;
        Ok(sign_in)
    }

    pub async fn log_in(&self, username: &Username, password: &Password) -> Result<SignIn> {
        let proven = self.prove(&username.stored_keys(), password).await?;
        let mut tx = self.db.begin().await?;
        proven.lock(&mut tx).await?;
        let sign_in = tokens::issue(&mut tx, proven.player_id).await?;
        tx.commit().await?;
        Ok(sign_in)
    }

    /// Revokes every token of the player but `kept`. A repeat is known by its key, and by its new
    /// password being the one in force.
    pub async fn change_password(
        &self,
        player_id: Uuid,
        kept: TokenHash,
        key: Option<RequestKey>,
        current: &Password,
        new: &Password,
    ) -> Result<Answer<()>> {
        new.check_length("new_password")?;
        let Some(own) = Credentials::of_player(&self.db, player_id).await? else {
            refuse!(NotRegistered, "a guest has no password; register first");
        };
        let key_is_used = || async {
            let Some(key) = key else { return Ok(false) };
            request_keys::find(&self.db, player_id, key)
                .await
                .map(|first| first.is_some())
        };
        if !key_is_used().await? {
            match self.replace_password(&own, kept, key, current, new).await {
                // The first copy of the request may have finished meanwhile.
                Err(refusal)
                    if refusal.code == Code::InvalidCredentials && key_is_used().await? => {}
                outcome => return outcome,
            }
        }
        match self.prove(&[own.username_key], new).await {
            Err(refusal) if refusal.code == Code::InvalidCredentials => {
                refuse!(
                    IdempotencyKeyReused,
                    "the key was used for another password"
                )
            }
            proven => proven.map(|_| Answer {
                body: (),
                replayed: true,
            }),
        }
    }

    async fn replace_password(
        &self,
        own: &Credentials,
        kept: TokenHash,
        key: Option<RequestKey>,
        current: &Password,
        new: &Password,
    ) -> Result<Answer<()>> {
        let proven = self
            .prove(std::slice::from_ref(&own.username_key), current)
            .await?;
        let password_hash = self.hasher.turn().await?.hash(new).await?;
        let mut tx = self.db.begin().await?;
        own.lock(&mut tx).await?;
        if proven != *own {
            return Err(invalid_credentials());
        }
        // It is the lock on the player's idempotency keys.
        wallet::lock(&mut tx, own.player_id).await?;
        let answer = request_keys::once(&mut tx, own.player_id, key, async |tx| {
            sqlx::query("update credentials set password_hash = $2 where player_id = $1")
                .bind(own.player_id)
                .bind(password_hash)
                .execute(&mut *tx)
                .await?;
            tokens::revoke_others(tx, own.player_id, kept).await
        })
        .await?;
        tx.commit().await?;
        Ok(answer)
    }

    /// Checks a password. An unknown username takes the same steps and gets the same answer.
    /// The account is the one under the first of `keys` that has any.
    async fn prove(&self, keys: &[String], password: &Password) -> Result<Credentials> {
        // The turn comes first, so that honest logins waiting in line are not counted as failures.
        let turn = self.hasher.turn().await?;
        let found = Credentials::of_username(&self.db, keys).await?;
        let username_key = found
            .as_ref()
            .map(|found| &found.username_key)
            .or(keys.last());
        let username_key = &username_key.cloned().unwrap_or_default();
        login_failures::begin_attempt(&self.db, username_key).await?;
        let hash = found.as_ref().map(|found| found.password_hash.clone());
        let verified = turn.verify(password, hash).await?;
        let proven = found.filter(|_| verified).ok_or_else(invalid_credentials)?;
        login_failures::forgive(&self.db, username_key).await?;
        Ok(proven)
    }
}

impl Credentials {
    async fn of_player(db: impl PgExecutor<'_>, player_id: Uuid) -> Result<Option<Self>> {
        let query = sqlx::query_as(
            "select player_id, username_key, password_hash from credentials where player_id = $1",
        );
        Ok(query.bind(player_id).fetch_optional(db).await?)
    }

    async fn of_username(db: &PgPool, keys: &[String]) -> Result<Option<Self>> {
        let query = sqlx::query_as(
            "select player_id, username_key, password_hash from credentials
             where username_key = any ($1::text[]) order by array_position($1, username_key) limit 1",
        );
        Ok(query.bind(keys).fetch_optional(db).await?)
    }

    async fn insert(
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
    async fn lock(&self, tx: &mut PgConnection) -> Result<()> {
        let standing = match super::lock(tx, self.player_id).await {
            Err(gone) if gone.code == Code::NotFound => return Err(invalid_credentials()),
            standing => standing?,
        };
        if Self::of_player(tx, self.player_id).await?.as_ref() != Some(self) {
            return Err(invalid_credentials());
        }
        standing.require_good()
    }
}

fn invalid_credentials() -> Error {
    Code::InvalidCredentials.because("the username or the password is wrong")
}
