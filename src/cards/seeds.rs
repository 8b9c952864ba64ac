//! The seeds that decide a deal, and the commitment that binds the server to its own.

use std::fmt;

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::error::{Code, Error, Result, refuse};

pub(super) fn keyed(key: &[u8; 32]) -> Hmac<Sha256> {
    Hmac::new_from_slice(key).expect("HMAC takes a key of any length")
}

/// Where a session's server seeds come from.
#[derive(Clone)]
pub enum Seeds {
    /// The session's secret. It never leaves the server.
    Secret([u8; 32]),
    /// The seeds that a replay shows, from round 1 on.
    Revealed(Vec<ServerSeed>),
}

impl Seeds {
    /// The seed of a round, counted from 1. One round's seed tells nothing about another's.
    pub fn round(&self, round: u32) -> Result<ServerSeed> {
        match self {
            Self::Secret(secret) => {
                let mac = keyed(secret).chain_update(round.to_be_bytes());
                Ok(ServerSeed(mac.finalize().into_bytes().into()))
            }
            Self::Revealed(seeds) => seeds.get(round as usize - 1).copied().ok_or_else(|| {
                Code::InvalidRequest.because(format!("round {round} has no server seed"))
            }),
        }
    }
}

/// The server's 32 bytes for one round, in hex.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(value_type = String)]
pub struct ServerSeed(#[serde(with = "const_hex::serde::no_prefix")] pub(super) [u8; 32]);

impl ServerSeed {
    pub fn commitment(&self) -> Commitment {
        Commitment(Sha256::digest(self.0).into())
    }
}

/// Keeps a live seed out of logs and panic messages.
impl fmt::Debug for ServerSeed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ServerSeed(..)")
    }
}

/// The SHA-256 of a round's server seed, in hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(value_type = String)]
pub struct Commitment(#[serde(with = "const_hex::serde::no_prefix")] [u8; 32]);

/// A player's share in the shuffle: up to 64 bytes, with no control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "String")]
pub struct ClientSeed(String);

impl ClientSeed {
    const MAX_BYTES: usize = 64;

    /// Keeps what a player sent with `ready`, and says whether that was news. A repeat may leave the
    /// seed out, but may not change it.
    pub fn keep_first(kept: &mut Option<Self>, sent: Option<&Self>) -> Result<bool> {
        match kept {
            Some(given) if sent.is_none_or(|sent| sent == given) => Ok(false),
            Some(_) => refuse!(
                WrongPhase,
                "you are already ready, with another client seed"
            ),
            None => {
                *kept = Some(sent.cloned().unwrap_or_default());
                Ok(true)
            }
        }
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl TryFrom<String> for ClientSeed {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        let (bytes, max) = (text.len(), Self::MAX_BYTES);
        if bytes > max {
            refuse!(
                InvalidRequest,
                "a client seed is at most {max} bytes, not {bytes}"
            );
        }
        if text.chars().any(char::is_control) {
            refuse!(InvalidRequest, "a client seed holds no control characters");
        }
        Ok(Self(text))
    }
}

/// All that is needed to deal a round again. Shown only once the round is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Proof {
    /// Counted from 1.
    pub round: u32,
    #[schema(value_type = String)]
    pub commitment: Commitment,
    #[schema(value_type = String)]
    pub server_seed: ServerSeed,
    /// One for every seat, in order. Empty for a seat that gave none.
    #[schema(value_type = Vec<String>)]
    pub client_seeds: Vec<ClientSeed>,
}

impl Proof {
    pub fn new(seeds: &Seeds, round: u32, client_seeds: Vec<ClientSeed>) -> Result<Self> {
        let server_seed = seeds.round(round)?;
        Ok(Self {
            round,
            commitment: server_seed.commitment(),
            server_seed,
            client_seeds,
        })
    }
}
