//! Invite codes and friend codes, made to be read aloud and typed on a phone.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use crate::error::{Code, Error, Result, refuse};

/// Without 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V. That leaves 20⁸, or 25 billion, codes.
const ALPHABET: &[u8] = b"ACDEFHJKMNPRTWXY3479";
const LENGTH: usize = 8;
const MAX_TYPED_CHARACTERS: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct ShortCode(pub String);

impl ShortCode {
    /// `owner` is what a code of this `kind` leads to.
    pub fn not_found(&self, owner: &str, kind: &str) -> Error {
        Code::NotFound.because(match self.0.chars().count() {
            LENGTH => format!("no {owner} has this {kind} code"),
            typed => format!("the {kind} code has {LENGTH} characters, not {typed}"),
        })
    }

    /// A number that no other random code, and no player or session, has.
    pub fn as_id(&self) -> Uuid {
        let letters = self.0.bytes();
        Uuid::from_u128(letters.fold(0, |id, letter| id << 8 | u128::from(letter)))
    }

    pub fn random() -> Self {
        let letter = |_| char::from(ALPHABET[rand::random_range(0..ALPHABET.len())]);
        Self((0..LENGTH).map(letter).collect())
    }
}

/// Takes any case or width, and ignores spaces and dashes.
impl TryFrom<String> for ShortCode {
    type Error = Error;

    fn try_from(typed: String) -> Result<Self> {
        let code: String = typed
            .nfkc()
            .filter(|letter| letter.is_alphanumeric())
            .collect();
        if code.is_empty() || code.chars().count() > MAX_TYPED_CHARACTERS {
            refuse!(InvalidRequest, "a code is {LENGTH} letters and digits");
        }
        Ok(Self(code.to_uppercase()))
    }
}
