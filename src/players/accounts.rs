//! Registering, logging in and changing a password. No connection is held while a password is hashed.

use sqlx::PgPool;
use uuid::Uuid;

use super::{
    Name, Password, RecoveryCode, SignIn, TokenHash, Username,
    credentials::{Credentials, invalid_credentials},
    identities, login_failures,
    passwords::Hasher,
    recovery, tokens, words,
};
use crate::{
    error::{Code, Result, refuse},
    request_keys::{self, Answer, RequestKey},
    wallet,
};

pub struct Accounts {
    db: PgPool,
    hasher: Hasher,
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
            let name = name.unwrap_or(&shown);
            words::check(&mut *tx, name).await?;
            super::create(&mut tx, id, name, opening_chips).await?;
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
            super::choose_name(&mut tx, id, name).await?;
        }
        super::relist(&mut tx, id).await?;
        let recovery_code = Some(recovery::issue(&mut tx, id).await?);
        let sign_in = tokens::issue(&mut tx, id).await?;
        tx.commit().await?;
        Ok(SignIn {
            recovery_code,
            ..sign_in
        })
    }

    /// Sets a new password, revokes every token, and replaces the code.
    pub async fn recover(
        &self,
        username: &Username,
        code: &RecoveryCode,
        new: &Password,
    ) -> Result<SignIn> {
        new.check_length("new_password")?;
        let wrong =
            || Code::InvalidCredentials.because("the username or the recovery code is wrong");
        let has_code = |own: &Credentials| own.recovery_hash == Some(code.hash());
        let own = Credentials::of_username(&self.db, &username.stored_keys()).await?;
        let own = own.filter(has_code).ok_or_else(wrong)?;
        let password_hash = self.hasher.turn().await?.hash(new).await?;
        let mut tx = self.db.begin().await?;
        own.lock(&mut tx).await?;
        if !Credentials::of_player(&mut *tx, own.player_id)
            .await?
            .as_ref()
            .is_some_and(has_code)
        {
            return Err(wrong());
        }
        own.set_password(&mut tx, &password_hash).await?;
        login_failures::forgive(&mut *tx, &own.username_key).await?;
        let recovery_code = Some(recovery::issue(&mut tx, own.player_id).await?);
        let sign_in = tokens::issue(&mut tx, own.player_id).await?;
        tokens::revoke_others(&mut tx, own.player_id, TokenHash::of(&sign_in.token)).await?;
        tx.commit().await?;
        Ok(SignIn {
            recovery_code,
            ..sign_in
        })
    }

    /// It takes the password, so that a stolen token cannot be turned into the account.
    pub async fn replace_recovery_code(
        &self,
        player_id: Uuid,
        password: &Password,
    ) -> Result<String> {
        let own = Credentials::of_registered(&self.db, player_id).await?;
        self.prove(std::slice::from_ref(&own.username_key), password)
            .await?;
        let mut tx = self.db.begin().await?;
        own.lock(&mut tx).await?;
        let code = recovery::issue(&mut tx, player_id).await?;
        tx.commit().await?;
        Ok(code)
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
        let own = Credentials::of_registered(&self.db, player_id).await?;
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
        if !proven.has_password_of(own) {
            return Err(invalid_credentials());
        }
        // It is the lock on the player's idempotency keys.
        wallet::lock(&mut tx, own.player_id).await?;
        let answer = request_keys::once(&mut tx, own.player_id, key, async |tx| {
            own.set_password(tx, &password_hash).await?;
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
