//! Making, changing and deleting webhooks.

use base64::{Engine, engine::general_purpose::STANDARD};
use reqwest::Url;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use sqlx::{PgConnection, PgExecutor, PgPool, PgTransaction};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    engine::Time,
    error::{Code, Error, Result, refuse},
    feed::FeedType,
    request_keys::{self, Answer, RequestKey},
};

const MAX_WEBHOOKS: i64 = 20;
const MAX_URL_BYTES: usize = 2_000;

/// A receiver of the feed's events.
#[skip_serializing_none]
#[derive(Serialize, ToSchema, sqlx::FromRow)]
#[schema(examples(json!({
    "id": "019cad9e-41c0-7d3a-8f6e-2b5c9d0a4e77", "url": "https://backend.example.com/cardroom",
    "types": ["turn.started"], "status": "active", "failures_in_a_row": 0, "events_behind": 0,
    "created_at": "2026-03-02T08:15:00.480Z",
})))]
pub struct Webhook {
    pub id: Uuid,
    /// Only an owner is shown its user name, password and query.
    url: String,
    /// Absent for every type.
    #[schema(value_type = Option<Vec<FeedType>>)]
    types: Option<Vec<String>>,
    status: WebhookStatus,
    failures_in_a_row: i32,
    /// How many events of the feed, of any type, it has yet to be offered.
    events_behind: i64,
    #[schema(value_type = String, format = DateTime)]
    created_at: Time,
    /// Until then, deliveries are signed with the secret before this one too.
    #[schema(value_type = Option<String>, format = DateTime)]
    previous_secret_until: Option<Time>,
    /// Given only as it is made.
    #[sqlx(default)]
    secret: Option<String>,
}

impl Webhook {
    pub fn without_credentials(self) -> Self {
        let bare = |url: Url| format!("{}{}", url.origin().ascii_serialization(), url.path());
        Self {
            url: Url::parse(&self.url).map(bare).unwrap_or_default(),
            ..self
        }
    }
}

/// `gone` means that its receiver answered 410.
#[derive(Serialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
enum WebhookStatus {
    Active,
    Paused,
    Gone,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"url": "https://backend.example.com/cardroom", "types": ["turn.started"]})))]
pub struct WebhookRequest {
    #[schema(max_length = 2000)]
    url: String,
    /// Without it, or with none, every type is delivered.
    types: Option<Vec<FeedType>>,
    /// A paused webhook is sent nothing, and catches up when it is resumed.
    #[serde(default)]
    paused: bool,
}

impl WebhookRequest {
    fn url(&self) -> Result<String> {
        let url = Url::parse(self.url.trim()).ok();
        let url = url.filter(|url| {
            matches!(url.scheme(), "http" | "https") && url.as_str().len() <= MAX_URL_BYTES
        });
        url.map(Into::into).ok_or_else(|| {
            Code::InvalidRequest.because(format!(
                "url: write an https:// or http:// address of at most {MAX_URL_BYTES} bytes"
            ))
        })
    }

    fn types(&self) -> Option<Vec<&'static str>> {
        let mut types = self.types.clone().filter(|types| !types.is_empty())?;
        types.sort();
        types.dedup();
        Some(types.into_iter().map(Into::into).collect())
    }

    fn status(&self) -> WebhookStatus {
        if self.paused {
            WebhookStatus::Paused
        } else {
            WebhookStatus::Active
        }
    }
}

/// The webhook is sent the events after the number `head`.
pub async fn create(
    db: &PgPool,
    id: Uuid,
    request: &WebhookRequest,
    head: i64,
    key: Option<RequestKey>,
) -> Result<Answer<Webhook>> {
    let url = request.url()?;
    let insert = async |tx: &mut PgConnection, secret: &str| {
        let existing =
            sqlx::query_scalar::<_, i64>("select count(*) from webhooks where status <> 'deleted'");
        if existing.fetch_one(&mut *tx).await? >= MAX_WEBHOOKS {
            refuse!(
                LimitReached,
                "there are {MAX_WEBHOOKS} webhooks already: delete one"
            );
        }
        sqlx::query("insert into webhooks (id, url, types, status, secret, taken_until) values ($1, $2, $3, $4, $5, $6)")
            .bind(id)
            .bind(url)
            .bind(request.types())
            .bind(request.status())
            .bind(secret)
            .bind(head)
            .execute(tx)
            .await?;
        Ok(id)
    };
    with_new_secret(db, key, insert).await
}

/// The old secret signs too for a day, so that receivers can change over at their own pace.
pub async fn rotate_secret(
    db: &PgPool,
    id: Uuid,
    key: Option<RequestKey>,
) -> Result<Answer<Webhook>> {
    let rotate = async |tx: &mut PgConnection, secret: &str| {
        let update = sqlx::query_scalar(
            "update webhooks set secret = $2, previous_secret = secret, previous_secret_until = now() + interval '24 hours'
             where id = $1 and status <> 'deleted' returning id",
        );
        update
            .bind(id)
            .bind(secret)
            .fetch_optional(tx)
            .await?
            .ok_or_else(|| no_such_webhook(id))
    };
    with_new_secret(db, key, rotate).await
}

/// Has `store` give a new secret to a webhook, unless the key has done so before.
async fn with_new_secret(
    db: &PgPool,
    key: Option<RequestKey>,
    store: impl AsyncFnOnce(&mut PgConnection, &str) -> Result<Uuid>,
) -> Result<Answer<Webhook>> {
    let mut tx = begin_in_turn(db).await?;
    let key = key.map(RequestKey::for_operator);
    let stored = request_keys::once(&mut tx, Uuid::nil(), key, async |tx| {
        let secret = format!("whsec_{}", STANDARD.encode(rand::random::<[u8; 32]>()));
        Ok((store(tx, &secret).await?, secret))
    });
    let Answer {
        body: (id, secret),
        replayed,
    } = stored.await?;
    let body = Webhook {
        secret: Some(secret),
        ..get(&mut *tx, id).await?
    };
    tx.commit().await?;
    Ok(Answer { body, replayed })
}

async fn begin_in_turn(db: &PgPool) -> sqlx::Result<PgTransaction<'static>> {
    db.begin_with("begin; select pg_advisory_xact_lock('webhooks'::regclass::integer, 0)")
        .await
}

pub async fn change(db: &PgPool, id: Uuid, request: &WebhookRequest) -> Result<Webhook> {
    sqlx::query(
        "update webhooks set url = $2, types = $3, status = $4, failures_in_a_row = 0 where id = $1 and status <> 'deleted'",
    )
    .bind(id)
    .bind(request.url()?)
    .bind(request.types())
    .bind(request.status())
    .execute(db)
    .await?;
    get(db, id).await
}

pub async fn delete(db: &PgPool, id: Uuid) -> Result<()> {
    let delete = sqlx::query_scalar::<_, Uuid>(
        "update webhooks set status = 'deleted', url = '', secret = '', previous_secret = null
         where id = $1 and status <> 'deleted' returning id",
    );
    delete
        .bind(id)
        .fetch_optional(db)
        .await?
        .map(drop)
        .ok_or_else(|| no_such_webhook(id))
}

pub async fn get(db: impl PgExecutor<'_>, id: Uuid) -> Result<Webhook> {
    let found = list(db).await?.into_iter().find(|webhook| webhook.id == id);
    found.ok_or_else(|| no_such_webhook(id))
}

/// Newest first.
pub async fn list(db: impl PgExecutor<'_>) -> Result<Vec<Webhook>> {
    let query = sqlx::query_as(
        "select id, url, types, status, failures_in_a_row, greatest(number - taken_until, 0) as events_behind, created_at,
            case when previous_secret_until > now() then previous_secret_until end as previous_secret_until
         from webhooks, feed_head where status <> 'deleted' order by id desc",
    );
    Ok(query.fetch_all(db).await?)
}

fn no_such_webhook(id: Uuid) -> Error {
    Code::NotFound.because(format!("there is no webhook {id}"))
}
