//! Apple's refresh tokens, which are kept only to revoke a sign-in when its account goes.

use std::{sync::Arc, time::Duration};

use anyhow::bail;
use futures_util::future::join_all;
use jsonwebtoken::{Algorithm, EncodingKey, Header, dangerous::insecure_decode};
use reqwest::{Url, header::CONTENT_TYPE};
use serde::Deserialize;
use serde_json::json;
use sqlx::PgPool;
use tokio::{sync::Notify, time::timeout};
use tokio_util::sync::CancellationToken;

use super::{
    bad_proof,
    id_tokens::Claims,
    upstream::{Answered, Upstream, under},
};
use crate::{
    clock, db,
    error::{Error, Result},
    players::Identity,
    settings::ProviderSettings,
    work,
};

pub const APPLE_ISSUER: &str = "https://appleid.apple.com";
const TICK: Duration = Duration::from_secs(1);
const REVOCATIONS_A_TICK: i64 = 16;
/// The waits double from five seconds to an hour, so this is about a month.
const MAX_ATTEMPTS: i32 = 720;
const CLIENT_SECRET_SECONDS: i64 = 600;

pub struct Grants {
    db: PgPool,
    upstream: Upstream,
    url: Url,
    team_id: String,
    header: Header,
    key: EncodingKey,
    nudged: Notify,
}

pub struct AppleGrant {
    client_id: String,
    refresh_token: String,
}

impl AppleGrant {
    /// It replaces one that waits to be revoked, since revoking that would end this sign-in too.
    /// If the account has gone meanwhile, this one is due at once.
    pub async fn keep(self, db: &PgPool, identity: &Identity) -> Result<()> {
        sqlx::query(
            "insert into apple_grants (identity_hash, client_id, refresh_token, revoke_at)
             select $1, $2, $3, case when not exists (
                select from identities join players on id = player_id where hash = $1 and not deleted for share of players
             ) then now() end
             on conflict (identity_hash) do update set client_id = $2, refresh_token = $3, attempts = 0, revoke_at = excluded.revoke_at",
        )
        .bind(identity.hash())
        .bind(self.client_id)
        .bind(self.refresh_token)
        .execute(db)
        .await?;
        Ok(())
    }
}

pub struct AuthorizationCode<'a> {
    pub code: &'a str,
    pub redirect_uri: Option<&'a str>,
}

#[derive(Deserialize)]
struct Reply {
    refresh_token: Option<String>,
    id_token: Option<String>,
    error: Option<String>,
}

#[derive(sqlx::FromRow)]
struct Due {
    identity_hash: Vec<u8>,
    client_id: String,
    refresh_token: String,
    attempts: i32,
}

impl Grants {
    pub fn start(
        settings: &ProviderSettings,
        db: &PgPool,
        stopping: &CancellationToken,
    ) -> anyhow::Result<Option<Arc<Self>>> {
        let (team_id, key_id, key) = match (
            &settings.apple_team_id,
            &settings.apple_key_id,
            &settings.apple_key,
        ) {
            (Some(team_id), Some(key_id), Some(key)) => {
                (team_id.clone(), key_id.clone(), key.clone())
            }
            (None, None, None) => return Ok(None),
            _ => bail!(
                "set all of CARDROOM_APPLE_TEAM_ID, CARDROOM_APPLE_KEY_ID and CARDROOM_APPLE_KEY_FILE, or none"
            ),
        };
        let grants = Arc::new(Self {
            db: db.clone(),
            upstream: Upstream::new("Apple"),
            url: settings.apple_url.clone(),
            team_id,
            header: Header {
                kid: Some(key_id),
                ..Header::new(Algorithm::ES256)
            },
            key,
            nudged: Notify::new(),
        });
        tokio::spawn(
            stopping
                .clone()
                .run_until_cancelled_owned(grants.clone().keep_revoking()),
        );
        Ok(Some(grants))
    }

    /// Exchanges the code for a refresh token. A code that Apple refuses stops no
    /// sign-in, since a retry brings one that has been used.
    pub async fn exchange(
        &self,
        claims: &Claims,
        code: AuthorizationCode<'_>,
    ) -> Result<Option<AppleGrant>> {
        let fields = [("grant_type", "authorization_code"), ("code", code.code)];
        let fields = fields
            .into_iter()
            .chain(code.redirect_uri.map(|uri| ("redirect_uri", uri)));
        let answered = work::parked(self.post("auth/token", claims.client_id(), fields)).await?;
        let reply: Reply = self.upstream.read(&answered)?;
        let Some(refresh_token) = reply.refresh_token else {
            tracing::warn!(error = reply.error, "Apple refused an authorization code");
            return Ok(None);
        };
        // It has just come from Apple itself, so it needs no check of its signature.
        let granted_to = reply
            .id_token
            .and_then(|token| insecure_decode::<Claims>(token).ok());
        if granted_to.is_some_and(|token| token.claims.sub != claims.sub) {
            return Err(bad_proof("the authorization code is someone else's"));
        }
        Ok(Some(AppleGrant {
            client_id: claims.client_id().into(),
            refresh_token,
        }))
    }

    /// Has it look for due revocations now.
    pub fn nudge(&self) {
        self.nudged.notify_one();
    }

    async fn keep_revoking(self: Arc<Self>) {
        loop {
            let _ = timeout(TICK, self.nudged.notified()).await;
            // Putting the next attempt off also keeps other instances from this one.
            let lease = sqlx::query_as(
                "update apple_grants
                 set attempts = attempts + 1, revoke_at = now() + make_interval(secs => least(5 * 2 ^ attempts, 3600))
                 where identity_hash = any (array(
                    select identity_hash from apple_grants where revoke_at <= now() limit $1 for update skip locked
                 ))
                 returning identity_hash, client_id, refresh_token, attempts",
            );
            let due: Vec<Due> =
                db::within_deadline(lease.bind(REVOCATIONS_A_TICK).fetch_all(&self.db))
                    .await
                    .unwrap_or_default();
            for error in join_all(due.iter().map(|due| self.revoke(due)))
                .await
                .into_iter()
                .filter_map(Result::err)
            {
                tracing::warn!(%error, "could not revoke a sign-in at Apple");
            }
        }
    }

    async fn revoke(&self, due: &Due) -> Result<()> {
        let fields = [
            ("token_type_hint", "refresh_token"),
            ("token", &due.refresh_token),
        ];
        let revoked = self
            .post("auth/revoke", &due.client_id, fields)
            .await
            .and_then(|answered| {
                if answered.status.is_success() {
                    return Ok(());
                }
                match self.upstream.read::<Reply>(&answered)?.error.as_deref() {
                    Some("invalid_grant") => Ok(()),
                    other => Err(self.upstream.trouble(other.unwrap_or("it refused"))),
                }
            });
        if revoked.is_ok() || due.attempts >= MAX_ATTEMPTS {
            let forget = sqlx::query(
                "delete from apple_grants where identity_hash = $1 and refresh_token = $2",
            );
            db::within_deadline(
                forget
                    .bind(&due.identity_hash)
                    .bind(&due.refresh_token)
                    .execute(&self.db),
            )
            .await?;
        }
        revoked
    }

    async fn post(
        &self,
        path: &str,
        client_id: &str,
        fields: impl IntoIterator<Item = (&str, &str)>,
    ) -> Result<Answered> {
        let now = clock::now().timestamp();
        let claims = json!({"iss": self.team_id, "sub": client_id, "aud": APPLE_ISSUER, "iat": now, "exp": now + CLIENT_SECRET_SECONDS});
        let client_secret =
            jsonwebtoken::encode(&self.header, &claims, &self.key).map_err(Error::internal)?;
        let form = form_urlencoded::Serializer::new(String::new())
            .extend_pairs([("client_id", client_id), ("client_secret", &client_secret)])
            .extend_pairs(fields)
            .finish();
        let url = under(&self.url, path);
        self.upstream
            .ask(|http| {
                http.post(url)
                    .header(CONTENT_TYPE, "application/x-www-form-urlencoded")
                    .body(form)
            })
            .await
    }
}
