//! Idempotency keys. A key is stored in the same commit as its request's effect, so a retry finds
//! either both or neither.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use sha2::{Digest, Sha256};
use sqlx::{PgConnection, PgExecutor, types::Json};
use uuid::Uuid;

use crate::{
    error::{Code, Error, Result, refuse},
    json,
};

const MAX_KEY_CHARS: usize = 255;

/// A caller's key and the request that it came with, both hashed to a fixed size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct RequestKey {
    pub key_hash: Uuid,
    /// Of the key with quotes if it came without, and the other way round. The draft standard for
    /// the header quotes a key, and most clients do not.
    #[serde(skip)]
    other_spelling_hash: Uuid,
    pub request_hash: i64,
}

impl RequestKey {
    /// It is bound to no request until [`Self::for_request`].
    pub fn new(key: &str) -> Result<Self> {
        let quoted = key.contains('"').then_some(key);
        let unquoted: Option<String> = quoted.and_then(|key| serde_json::from_str(key).ok());
        let chars = unquoted
            .as_deref()
            .filter(|text| !text.is_empty())
            .unwrap_or(key)
            .chars()
            .count();
        if !(1..=MAX_KEY_CHARS).contains(&chars) {
            refuse!(
                InvalidRequest,
                "an idempotency key has 1 to {MAX_KEY_CHARS} characters, not {chars}"
            );
        }
        let other_spelling = unquoted.unwrap_or_else(|| json::text(&key));
        Ok(Self {
            key_hash: Uuid::from_bytes(short_hash(key.as_bytes())),
            other_spelling_hash: Uuid::from_bytes(short_hash(other_spelling.as_bytes())),
            request_hash: 0,
        })
    }

    /// The body is hashed as parsed, so spacing and the order of fields do not make another request.
    pub fn for_request(self, route: &str, parsed_body: &impl Serialize) -> Self {
        let request = json::text(&(route, parsed_body));
        Self {
            request_hash: i64::from_be_bytes(short_hash(request.as_bytes())),
            ..self
        }
    }

    /// A key is stored as it was sent, and looked for in both spellings.
    pub fn hashes(self) -> [Uuid; 2] {
        [self.key_hash, self.other_spelling_hash]
    }

    /// An operator's keys are stored under the player too. This keeps them apart from the player's
    /// own, so that neither can use up the other's.
    pub fn for_operator(self) -> Self {
        Self {
            key_hash: Uuid::from_u128(!self.key_hash.as_u128()),
            other_spelling_hash: Uuid::from_u128(!self.other_spelling_hash.as_u128()),
            ..self
        }
    }

    /// Whether this is the request that a log has the hash of, whole or [shortened](ShortKey).
    pub fn is_for(self, logged_hash: i64) -> bool {
        [self.request_hash, self.request_hash & SHORT_REQUEST].contains(&logged_hash)
    }

    /// Refuses this request if its key was first used for a different one.
    pub fn check_same_request(self, stored_request_hash: i64) -> Result<()> {
        if stored_request_hash == self.request_hash {
            return Ok(());
        }
        Err(Code::IdempotencyKeyReused
            .because("this idempotency key was already used for a different request"))
    }
}

/// An action's key in a packed log: 32 bits of its hash and its player's id, and 24 of its
/// request's hash. The session is over, so a chance match could change an answer, but never the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ShortKey(pub [u8; 7]);

const SHORT_REQUEST: i64 = (1 << 24) - 1;

impl ShortKey {
    pub fn new(player_id: Uuid, key_hash: Uuid, request_hash: i64) -> Self {
        // The low bits of an id are random in every version of UUID.
        let key = (player_id.as_u128() ^ key_hash.as_u128()) << 24;
        let bytes = (key | (request_hash & SHORT_REQUEST) as u128).to_le_bytes();
        Self(std::array::from_fn(|index| bytes[index]))
    }

    /// The shortened hash of its request, if it is this player's key.
    pub fn request_if(self, player_id: Uuid, key_hash: Uuid) -> Option<i64> {
        let [a, b, c, ..] = self.0;
        let request_hash = u32::from_le_bytes([a, b, c, 0]).into();
        (self == Self::new(player_id, key_hash, request_hash)).then_some(request_hash)
    }
}

fn short_hash<const N: usize>(bytes: &[u8]) -> [u8; N] {
    let digest = Sha256::digest(bytes);
    std::array::from_fn(|index| digest[index])
}

/// What the first request with a key did: the session that it seated its player at, or its answer.
#[derive(Debug, sqlx::FromRow)]
pub struct UsedKey {
    request_hash: i64,
    pub session_id: Option<Uuid>,
    pub version: Option<i32>,
    pub response: Option<Value>,
}

pub async fn find(
    db: impl PgExecutor<'_>,
    player_id: Uuid,
    key: RequestKey,
) -> Result<Option<UsedKey>> {
    let stored: Option<UsedKey> = sqlx::query_as(
        "select request_hash, session_id, version, response
         from request_keys where player_id = $1 and key_hash = any ($2::uuid[])
         order by key_hash = ($2::uuid[])[1] desc limit 1",
    )
    .bind(player_id)
    .bind(key.hashes())
    .fetch_optional(db)
    .await?;
    if let Some(stored) = &stored {
        key.check_same_request(stored.request_hash)?;
    }
    Ok(stored)
}

/// An answer, and whether it was first given to an earlier copy of the request.
pub struct Answer<T> {
    pub body: T,
    pub replayed: bool,
}

/// Runs `effect` unless the key has run it before. The caller holds a lock that lines up the
/// copies of one request, and commits afterwards.
pub async fn once<T: Serialize + DeserializeOwned>(
    tx: &mut PgConnection,
    player_id: Uuid,
    key: Option<RequestKey>,
    effect: impl AsyncFnOnce(&mut PgConnection) -> Result<T>,
) -> Result<Answer<T>> {
    if let Some(key) = key
        && let Some(stored) = find(&mut *tx, player_id, key).await?
    {
        let body = serde_json::from_value(stored.response.unwrap_or_default());
        return Ok(Answer {
            body: body.map_err(Error::internal)?,
            replayed: true,
        });
    }
    let body = effect(tx).await?;
    if let Some(key) = key {
        store(tx, player_id, key, &body).await?;
    }
    Ok(Answer {
        body,
        replayed: false,
    })
}

async fn store(
    tx: &mut PgConnection,
    player_id: Uuid,
    key: RequestKey,
    response: &impl Serialize,
) -> Result<()> {
    // Another kind of request, which takes other locks, may have used the key meanwhile.
    let first_request_hash = sqlx::query_scalar(
        "insert into request_keys as k (player_id, key_hash, request_hash, response)
         values ($1, $2, $3, $4::json)
         on conflict (player_id, key_hash) do update set request_hash = k.request_hash
         returning request_hash",
    )
    .bind(player_id)
    .bind(key.key_hash)
    .bind(key.request_hash)
    .bind(Json(response))
    .fetch_one(tx)
    .await?;
    key.check_same_request(first_request_hash)
}

/// Deletes up to `$1` keys that are more than 24 hours old.
pub const SWEEP: &str = "
    with swept as (
        delete from request_keys where ctid = any(array(
            select ctid from request_keys where created_at < now() - interval '24 hours'
            limit $1 for update skip locked
        )) returning 1
    )
    select count(*) from swept";
