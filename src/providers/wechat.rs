//! Signing in from a WeChat mini-program.

use std::{sync::Arc, time::Duration};

use anyhow::bail;
use reqwest::Url;
use serde::Deserialize;
use sha2::{Digest, Sha256};
use sqlx::PgPool;
use tokio::time::{Instant, sleep};
use tracing::Instrument;

use super::{
    bad_proof,
    upstream::{TIMEOUT, Upstream, under},
};
use crate::{
    error::{Code, Error, Result},
    players::{Identity, check_text},
    request_keys::RequestKey,
    settings::ProviderSettings,
    work,
};

const PROVIDER: &str = "wechat";
const MAX_CODE_CHARS: usize = 256;
const LOOK_SPACING: Duration = Duration::from_millis(100);

/// Forgets up to `$1` codes that WeChat would no longer take anyway.
pub const SWEEP_SPENT_CODES: &str = "
    with swept as (
        delete from spent_codes where ctid = any(array(
            select ctid from spent_codes where spent_at < now() - interval '5 minutes'
            limit $1 for update skip locked
        )) returning 1
    )
    select count(*) from swept";

#[derive(Clone)]
pub struct WeChat {
    db: PgPool,
    upstream: Arc<Upstream>,
    /// It holds the secret, so it is never logged.
    url: Url,
}

/// `unionid` is left unread. It appears only once the app joins an Open Platform account, and
/// players would then lose theirs.
#[derive(Deserialize)]
struct Reply {
    openid: Option<String>,
    #[serde(default)]
    errcode: i64,
}

impl WeChat {
    pub fn new(settings: &ProviderSettings, db: &PgPool) -> anyhow::Result<Option<Self>> {
        let (app_id, secret) = match (&settings.wechat_app_id, &settings.wechat_secret) {
            (Some(app_id), Some(secret)) => (app_id, secret),
            (None, _) => return Ok(None),
            (Some(_), None) => bail!("CARDROOM_WECHAT_APP_ID needs CARDROOM_WECHAT_SECRET"),
        };
        let mut url = under(&settings.wechat_url, "sns/jscode2session");
        url.query_pairs_mut().extend_pairs([
            ("appid", app_id.as_str()),
            ("secret", secret),
            ("grant_type", "authorization_code"),
        ]);
        Ok(Some(Self {
            db: db.clone(),
            upstream: Arc::new(Upstream::new("WeChat")),
            url,
        }))
    }

    /// A code works once. A repeat with the same `key` finds the same person without WeChat.
    pub async fn verify(&self, code: &str, key: Option<RequestKey>) -> Result<Identity> {
        let code = code.trim().to_owned();
        check_text("`code`", &code, MAX_CODE_CHARS)?;
        let spent_as = key.map(|key| {
            let either_spelling = key.hashes().into_iter().min().unwrap_or_default();
            Sha256::new()
                .chain_update(either_spelling)
                .chain_update(&code)
                .finalize()
                .into()
        });
        if let Some(identity) = self.spent(spent_as).await? {
            return Ok(identity);
        }
        // Apart from the request, so that the answer is stored even if the client has gone.
        let exchange = tokio::spawn(self.clone().exchange(code, spent_as).in_current_span());
        work::parked(exchange).await.map_err(Error::internal)?
    }

    async fn exchange(self, code: String, spent_as: Option<[u8; 32]>) -> Result<Identity> {
        let (mut url, started) = (self.url.clone(), Instant::now());
        url.query_pairs_mut().append_pair("js_code", &code);
        let reply: Reply = self
            .upstream
            .read(&self.upstream.ask(|http| http.get(url)).await?)?;
        match (reply.errcode, reply.openid) {
            (0, Some(openid)) => {
                let identity = Identity::outside(PROVIDER, &openid)
                    .map_err(|error| self.upstream.trouble(error))?;
                let spend = sqlx::query(
                    "insert into spent_codes (hash, identity_hash) select $1, $2 where $1 is not null on conflict do nothing",
                );
                crate::db::within_deadline(
                    spend.bind(spent_as).bind(identity.hash()).execute(&self.db),
                )
                .await?;
                Ok(identity)
            }
            (40163, _) => {
                // The first copy of this request may still be waiting for WeChat's answer.
                while spent_as.is_some() && started.elapsed() < TIMEOUT {
                    if let Some(identity) = work::in_time(self.spent(spent_as)).await? {
                        return Ok(identity);
                    }
                    sleep(LOOK_SPACING).await;
                }
                Err(bad_proof("the code has been used"))
            }
            (40029, _) => Err(bad_proof("the code is wrong or has expired")),
            (40226, _) => Err(bad_proof("WeChat has blocked this user")),
            (45011, _) => {
                let refusal =
                    Code::RateLimited.because("WeChat has had too many sign-ins from this user");
                Err(refusal.retry_after(Duration::from_secs(60)))
            }
            (errcode, _) => Err(self
                .upstream
                .trouble(format_args!("it answered errcode {errcode}"))),
        }
    }

    async fn spent(&self, spent_as: Option<[u8; 32]>) -> Result<Option<Identity>> {
        let query = sqlx::query_scalar(
            "select identity_hash from spent_codes where hash = $1 and spent_at > now() - interval '5 minutes'",
        );
        let found = query.bind(spent_as).fetch_optional(&self.db).await?;
        Ok(found.map(|hash| Identity::from_hash(PROVIDER, hash)))
    }
}
