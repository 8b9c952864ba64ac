//! The log of deliveries, and sending one again.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use sqlx::{AssertSqlSafe, PgPool};
use utoipa::ToSchema;
use uuid::Uuid;

use super::endpoints;
use crate::{
    engine::Time,
    error::{Code, Result},
    feed::FeedItem,
};

/// Deletes up to `$1` deliveries whose events or webhooks are gone, and then those webhooks' rows.
pub const SWEEP_DELIVERIES: &str = "
    with swept as (
        delete from deliveries where ctid = any (array(
            select old.ctid from webhooks w, feed_head, lateral (
                select ctid from deliveries
                where webhook_id = w.id and number < coalesce(
                    (select min(number) from events where w.status <> 'deleted'), feed_head.number + 1
                )
                order by number limit $1 for update skip locked
            ) old
            limit $1
        )) returning 1
    ), forgotten as (
        delete from webhooks w where status = 'deleted' and not exists (select from deliveries where webhook_id = w.id)
    )
    select count(*) from swept";

/// A `pending` delivery is under way or will be tried again. A `failed` one has been given up.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum DeliveryStatus {
    Pending,
    Delivered,
    Failed,
}

/// One event for one webhook, and how its latest attempt went.
#[skip_serializing_none]
#[derive(Serialize, ToSchema, sqlx::FromRow)]
#[schema(examples(json!({
    "number": 1182, "status": "delivered", "attempts": 1, "attempted_at": "2026-03-02T08:15:00.610Z",
    "http_status": 204, "took_ms": 12,
    "event": {
        "id": "5b0e6a3c-7f19-4d52-8c44-1e9a7d20b6f3", "type": "player.created", "at": "2026-03-02T08:15:00.480Z",
        "data": {"player_id": "7c9e6679-7425-40de-944b-e07fc1f90ae7"},
    },
})))]
pub struct Delivery {
    /// The event's place in the feed.
    pub number: i64,
    #[sqlx(flatten)]
    event: FeedItem,
    status: DeliveryStatus,
    attempts: i32,
    /// When the latest attempt ended.
    #[schema(value_type = Option<String>, format = DateTime)]
    attempted_at: Option<Time>,
    took_ms: Option<i32>,
    http_status: Option<i32>,
    /// Why the latest attempt failed.
    failure: Option<String>,
    /// When it is next tried.
    #[schema(value_type = Option<String>, format = DateTime)]
    due_at: Option<Time>,
}

/// Up to `count` deliveries, newest first, from just below the number `before`.
pub async fn list(
    db: &PgPool,
    webhook_id: Uuid,
    status: Option<DeliveryStatus>,
    before: Option<i64>,
    count: i64,
) -> Result<Vec<Delivery>> {
    endpoints::get(db, webhook_id).await?;
    // Written out, so that the planner can use the partial indexes.
    let filter = match status {
        None => "true",
        Some(DeliveryStatus::Pending) => "due_at is not null",
        Some(DeliveryStatus::Delivered) => "due_at is null and failure is null",
        Some(DeliveryStatus::Failed) => "due_at is null and failure is not null",
    };
    let query = sqlx::query_as(AssertSqlSafe(format!(
        "select number, id, type, at, data, attempts, attempted_at, took_ms, http_status, failure, due_at,
            case when due_at is not null then 'pending' when failure is null then 'delivered' else 'failed' end as status
         from deliveries join events using (number)
         where webhook_id = $1 and number < $2 and {filter} order by number desc limit $3"
    )));
    Ok(query
        .bind(webhook_id)
        .bind(before.unwrap_or(i64::MAX))
        .bind(count)
        .fetch_all(db)
        .await?)
}

/// Makes a delivery due now, however it went before.
pub async fn resend(db: &PgPool, webhook_id: Uuid, number: i64) -> Result<()> {
    endpoints::get(db, webhook_id).await?;
    let resend = sqlx::query_scalar::<_, i64>(
        "update deliveries set due_at = date_trunc('milliseconds', now())
         where webhook_id = $1 and number = $2 and exists (select from events where number = $2) returning number",
    );
    let found = resend
        .bind(webhook_id)
        .bind(number)
        .fetch_optional(db)
        .await?;
    found
        .map(drop)
        .ok_or_else(|| Code::NotFound.because(format!("this webhook has no delivery {number}")))
}
