//! Recovery codes, which stand in for a password reset by email.

use serde::Deserialize;
use sha2::{Digest, Sha256};
use sqlx::PgConnection;
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use crate::error::Result;

/// Crockford's base 32, which has no letter that looks like a digit.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// 125 bits, so a quick hash protects it and guesses need no slowing.
const GROUPS: usize = 5;
const GROUP_CHARS: usize = 5;

/// A code as it was typed. It has no `Debug`, so that it cannot reach a log.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct RecoveryCode(String);

impl RecoveryCode {
    /// The same through case, width, spacing and the letters that people write for 0 and 1.
    pub(super) fn hash(&self) -> [u8; 32] {
        let typed: String = self.0.nfkc().filter(|c| c.is_alphanumeric()).collect();
        Sha256::digest(
            typed
                .to_uppercase()
                .replace('O', "0")
                .replace(['I', 'L'], "1"),
        )
        .into()
    }
}

/// Replaces the player's code. The caller holds the account's lock.
pub(super) async fn issue(tx: &mut PgConnection, player_id: Uuid) -> Result<String> {
    let letter = |_| char::from(ALPHABET[rand::random_range(0..ALPHABET.len())]);
    let groups: Vec<String> = (0..GROUPS)
        .map(|_| (0..GROUP_CHARS).map(letter).collect())
        .collect();
    let code = RecoveryCode(groups.join("-"));
    let store = sqlx::query("update credentials set recovery_hash = $2 where player_id = $1");
    store.bind(player_id).bind(code.hash()).execute(tx).await?;
    Ok(code.0)
}
