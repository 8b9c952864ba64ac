//! Checking a player's proof of identity with Apple, Google or WeChat.

mod apple;
mod apple_grants;
mod id_tokens;
mod key_set;
mod upstream;
mod wechat;

use std::time::Duration;

pub use apple_grants::AuthorizationCode;
use sqlx::PgPool;
use tokio_util::sync::CancellationToken;
pub use wechat::SWEEP_SPENT_CODES;

use self::{apple::Apple, id_tokens::Issuer, upstream::Upstream, wechat::WeChat};
use crate::{
    error::{Code, Error, Result},
    players::Identity,
    settings::ProviderSettings,
};

const GOOGLE_ISSUERS: &[&str] = &["https://accounts.google.com", "accounts.google.com"];
const GOOGLE_SKEW: Duration = Duration::from_secs(300);

pub struct Providers {
    google: Option<Issuer>,
    apple: Option<Apple>,
    wechat: Option<WeChat>,
}

/// Who a provider says that someone is.
pub struct Proven {
    pub identity: Identity,
    /// To be kept once they are signed in.
    pub grant: Option<apple_grants::AppleGrant>,
}

impl From<Identity> for Proven {
    fn from(identity: Identity) -> Self {
        Self {
            identity,
            grant: None,
        }
    }
}

impl Providers {
    pub fn start(
        settings: &ProviderSettings,
        db: &PgPool,
        stopping: &CancellationToken,
    ) -> anyhow::Result<Self> {
        let google = || {
            let (keys_url, client_ids) = (
                settings.google_keys_url.clone(),
                &settings.google_client_ids,
            );
            Issuer::new(
                Upstream::new("Google"),
                keys_url,
                GOOGLE_ISSUERS,
                client_ids,
                GOOGLE_SKEW,
            )
        };
        Ok(Self {
            google: (!settings.google_client_ids.is_empty()).then(google),
            apple: Apple::start(settings, db, stopping)?,
            wechat: WeChat::new(settings, db)?,
        })
    }

    pub async fn google(&self, id_token: &str, nonce: Option<&str>) -> Result<Identity> {
        let google = self
            .google
            .as_ref()
            .ok_or_else(|| switched_off("CARDROOM_GOOGLE_CLIENT_IDS"))?;
        Identity::outside("google", &google.verify(id_token, nonce).await?.sub)
    }

    pub fn apple(&self) -> Result<&Apple> {
        self.apple
            .as_ref()
            .ok_or_else(|| switched_off("CARDROOM_APPLE_CLIENT_IDS"))
    }

    /// For after an account is deleted or unlinked, so that the revocation comes before any new sign-in.
    pub fn revoke_now(&self) {
        if let Some(grants) = self.apple.as_ref().and_then(|apple| apple.grants.as_ref()) {
            grants.nudge();
        }
    }

    pub fn wechat(&self) -> Result<&WeChat> {
        self.wechat
            .as_ref()
            .ok_or_else(|| switched_off("CARDROOM_WECHAT_APP_ID"))
    }
}

fn switched_off(setting: &str) -> Error {
    Code::NotFound.because(format!(
        "this way of signing in is off, since {setting} is not set"
    ))
}

fn bad_proof(why: &str) -> Error {
    Code::InvalidCredentials.because(format!("the proof of identity fails: {why}"))
}
