//! Sign in with Apple.

use std::{sync::Arc, time::Duration};

use sha2::{Digest, Sha256};
use sqlx::PgPool;
use tokio_util::sync::CancellationToken;

use super::{
    Proven,
    apple_grants::{APPLE_ISSUER, AuthorizationCode, Grants},
    id_tokens::Issuer,
    upstream::{Upstream, under},
};
use crate::{
    error::{Result, refuse},
    players::Identity,
    settings::ProviderSettings,
};

const SKEW: Duration = Duration::from_secs(60);

pub struct Apple {
    issuer: Issuer,
    pub(super) grants: Option<Arc<Grants>>,
}

impl Apple {
    pub fn start(
        settings: &ProviderSettings,
        db: &PgPool,
        stopping: &CancellationToken,
    ) -> anyhow::Result<Option<Self>> {
        let grants = Grants::start(settings, db, stopping)?;
        let client_ids = &settings.apple_client_ids;
        if client_ids.is_empty() {
            return Ok(None);
        }
        if grants.is_none() {
            tracing::warn!(
                "without CARDROOM_APPLE_KEY_FILE, deleted accounts are not revoked at Apple"
            );
        }
        let keys_url = under(&settings.apple_url, "auth/keys");
        let issuer = Issuer::new(
            Upstream::new("Apple"),
            keys_url,
            &[APPLE_ISSUER],
            client_ids,
            SKEW,
        );
        Ok(Some(Self { issuer, grants }))
    }

    /// The token holds only the nonce's hash, so the token alone signs nobody in.
    pub async fn verify(
        &self,
        identity_token: &str,
        nonce: &str,
        authorization_code: Option<AuthorizationCode<'_>>,
    ) -> Result<Proven> {
        if nonce.is_empty() {
            refuse!(
                InvalidRequest,
                "nonce: send the random text whose SHA-256 the app gave to Apple"
            );
        }
        let hashed = const_hex::encode(Sha256::digest(nonce));
        let claims = self.issuer.verify(identity_token, Some(&hashed)).await?;
        let identity = Identity::outside("apple", &claims.sub)?;
        let grant = match self.grants.as_ref().zip(authorization_code) {
            Some((grants, code)) => grants.exchange(&claims, code).await?,
            None => None,
        };
        Ok(Proven { identity, grant })
    }
}
