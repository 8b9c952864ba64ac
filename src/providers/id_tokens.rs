//! Verifying the ID tokens that Apple and Google sign.

use std::time::Duration;

use jsonwebtoken::{Algorithm, Validation, errors::ErrorKind};
use reqwest::Url;
use serde::Deserialize;
use serde_json::Value;

use super::{bad_proof, key_set::KeySet, upstream::Upstream};
use crate::error::Result;

pub struct Issuer {
    keys: KeySet,
    validation: Validation,
}

#[derive(Deserialize)]
pub struct Claims {
    pub sub: String,
    /// One id, or a list.
    aud: Value,
    nonce: Option<String>,
}

impl Claims {
    /// The app that the token was made for.
    pub fn client_id(&self) -> &str {
        self.aud
            .get(0)
            .unwrap_or(&self.aud)
            .as_str()
            .unwrap_or_default()
    }
}

impl Issuer {
    pub fn new(
        upstream: Upstream,
        keys_url: Url,
        names: &[&str],
        client_ids: &[String],
        skew: Duration,
    ) -> Self {
        let mut validation = Validation::new(Algorithm::RS256);
        validation.set_required_spec_claims(&["iss", "aud", "exp", "sub"]);
        validation.set_issuer(names);
        validation.set_audience(client_ids);
        validation.leeway = skew.as_secs();
        validation.validate_nbf = true;
        Self {
            keys: KeySet::new(upstream, keys_url),
            validation,
        }
    }

    /// With a `nonce`, the token must carry it.
    pub async fn verify(&self, token: &str, nonce: Option<&str>) -> Result<Claims> {
        let token = token.trim();
        let header = jsonwebtoken::decode_header(token)
            .map_err(|_| bad_proof("it is not a signed token"))?;
        if header.alg != Algorithm::RS256 {
            return Err(bad_proof("its algorithm is not RS256"));
        }
        let key = self
            .keys
            .key(&header.kid.ok_or_else(|| bad_proof("it names no key"))?)
            .await?;
        let verified = jsonwebtoken::decode::<Claims>(token, &key, &self.validation);
        let claims = verified
            .map_err(|error| bad_proof(explain(error.kind())))?
            .claims;
        if claims.sub.is_empty() {
            return Err(bad_proof("it names nobody"));
        }
        if nonce.is_some() && claims.nonce.as_deref() != nonce {
            return Err(bad_proof("its nonce is not this request's"));
        }
        Ok(claims)
    }
}

fn explain(fault: &ErrorKind) -> &'static str {
    match fault {
        ErrorKind::ExpiredSignature => "it has expired",
        ErrorKind::ImmatureSignature => "it is not valid yet",
        ErrorKind::InvalidIssuer => "its issuer is not the provider",
        ErrorKind::InvalidAudience => "its audience is not one of this server's client ids",
        ErrorKind::MissingRequiredClaim(_)
        | ErrorKind::InvalidClaimFormat(_)
        | ErrorKind::Json(_) => "a claim is missing or malformed",
        _ => "its signature is wrong",
    }
}
