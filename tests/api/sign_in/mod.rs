//! Signing in through Apple, Google and WeChat, each of them a stand-in on loopback.
//! `tests/peers` does so again with tokens from another language's library.

mod apple;
mod google;
mod wechat;

use std::sync::LazyLock;

use jsonwebtoken::{Algorithm, EncodingKey, Header, jwk::Jwk};
use rsa::{PrivateKey, pkcs1::EncodeRsaPrivateKey};
use serde_json::{Value, json};

use crate::harness::Says;

/// A provider's signing key.
struct Signer {
    id: &'static str,
    key: EncodingKey,
}

static SIGNERS: LazyLock<[Signer; 2]> = LazyLock::new(|| {
    ["first", "second"].map(|id| {
        let key = PrivateKey::new(&mut rand::rng(), 2048).unwrap();
        Signer {
            id,
            key: EncodingKey::from_rsa_der(key.to_pkcs1_der().unwrap().as_bytes()),
        }
    })
});

impl Signer {
    fn sign(&self, claims: &Value) -> String {
        self.sign_as(self.id, Algorithm::RS256, claims)
    }

    fn sign_as(&self, id: &str, algorithm: Algorithm, claims: &Value) -> String {
        let header = Header {
            kid: Some(id.into()),
            ..Header::new(algorithm)
        };
        jsonwebtoken::encode(&header, claims, &self.key).unwrap()
    }

    /// Beside a key of a kind that nobody knows yet.
    fn published(&self, max_age: u32) -> Says {
        let mut key = json!(Jwk::from_encoding_key(&self.key, Algorithm::RS256).unwrap());
        key["kid"] = self.id.into();
        Says::Json(
            200,
            json!({"keys": [{"kty": 7, "kid": "odd"}, key]}),
            max_age,
        )
    }
}

/// Good claims for the app `ours`, with `changes` applied. A null takes a claim away.
fn claims(issuer: &str, subject: &str, changes: Value) -> Value {
    let mut claims = json!({"iss": issuer, "aud": "ours", "sub": subject, "iat": in_seconds(0), "exp": in_seconds(3600)});
    let fields = claims.as_object_mut().unwrap();
    fields.extend(changes.as_object().unwrap().clone());
    fields.retain(|_, value| !value.is_null());
    claims
}

fn in_seconds(seconds: i64) -> i64 {
    chrono::Utc::now().timestamp() + seconds
}
