//! Argon2id, off the request threads and a few hashes at a time.

use std::{ops::RangeInclusive, sync::Arc, time::Duration};

use argon2::{
    Argon2,
    password_hash::{self, PasswordHasher, PasswordVerifier},
};
use serde::Deserialize;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result, refuse};

const PASSWORD_CHARS: RangeInclusive<usize> = 8..=256;
/// Each hash takes 19 MiB, and a core for some tens of milliseconds.
const MAX_CONCURRENT_HASHES: usize = 4;
const MAX_WAIT_FOR_A_TURN: Duration = Duration::from_secs(3);

/// A password as it was typed. It has no `Debug`, so that it cannot reach a log.
#[derive(Clone, Deserialize)]
#[serde(transparent)]
pub struct Password(String);

impl Password {
    /// Checks a password that is being chosen. `field` names it in the refusal.
    pub(super) fn check_length(&self, field: &str) -> Result<()> {
        if !PASSWORD_CHARS.contains(&self.0.chars().count()) {
            let (min, max) = PASSWORD_CHARS.into_inner();
            refuse!(InvalidRequest, "`{field}` has {min} to {max} characters");
        }
        Ok(())
    }

    /// Keyboards differ in how they encode the same characters.
    fn normalized(&self) -> Vec<u8> {
        self.0.nfkc().collect::<String>().into_bytes()
    }
}

pub(super) struct Hasher {
    turns: Arc<Semaphore>,
}

impl Hasher {
    /// Leaves half the cores to games, however many logins arrive.
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let turns = (cores / 2).clamp(1, MAX_CONCURRENT_HASHES);
        Self {
            turns: Arc::new(Semaphore::new(turns)),
        }
    }

    pub async fn turn(&self) -> Result<HashPermit> {
        let permit = Arc::clone(&self.turns).acquire_owned();
        match tokio::time::timeout(MAX_WAIT_FOR_A_TURN, permit).await {
            Ok(Ok(permit)) => Ok(HashPermit(permit)),
            _ => Err(Error::unavailable("too many passwords are being checked")),
        }
    }
}

/// The right to compute one hash.
pub(super) struct HashPermit(OwnedSemaphorePermit);

impl HashPermit {
    pub async fn hash(self, password: &Password) -> Result<String> {
        let password = password.normalized();
        self.run(move |argon2| Ok(argon2.hash_password(&password)?.to_string()))
            .await
    }

    /// With no `hash` the answer is no, and takes as long as any other.
    pub async fn verify(self, password: &Password, hash: Option<String>) -> Result<bool> {
        let Some(hash) = hash else {
            return self.hash(password).await.map(|_| false);
        };
        let password = password.normalized();
        self.run(
            move |argon2| match argon2.verify_password(&password, hash.as_str()) {
                Err(password_hash::Error::PasswordInvalid) => Ok(false),
                verified => verified.map(|()| true),
            },
        )
        .await
    }

    /// The turn ends with the work, even if the request that wanted it is dropped first.
    async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce(Argon2) -> password_hash::Result<T> + Send + 'static,
    ) -> Result<T> {
        let done = tokio::task::spawn_blocking(move || {
            let _permit = self.0;
            work(Argon2::default())
        });
        done.await
            .map_err(Error::internal)?
            .map_err(Error::internal)
    }
}
