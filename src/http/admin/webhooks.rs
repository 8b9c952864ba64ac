//! The operator's routes on webhooks.

use actix_web::{HttpResponse, delete, get, post, put, web};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::{
    admin::{ActionKind, Operator, Scope, Use},
    clock,
    error::Result,
    http::{
        App,
        extract::Body,
        idempotency::{self, IdempotencyKey},
        page::{Limit, PageQuery, decode_cursor, page},
        problem::problems,
        query::Query,
    },
    webhooks::{
        deliveries::{self, Delivery, DeliveryStatus},
        endpoints::{self, Webhook, WebhookRequest},
    },
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(admin_create_webhook)
        .service(admin_list_webhooks)
        .service(admin_get_webhook)
        .service(admin_change_webhook)
        .service(admin_delete_webhook)
        .service(admin_rotate_webhook_secret)
        .service(admin_list_deliveries)
        .service(admin_resend_delivery);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct WebhookPath {
    /// The webhook's id
    id: Uuid,
}

fn shown_to(operator: &Operator) -> fn(Webhook) -> Webhook {
    match operator.key.require(Scope::Owner) {
        Ok(()) => std::convert::identity,
        Err(_) => Webhook::without_credentials,
    }
}

problems!(WebhookErrors: LimitReached, IdempotencyKeyReused);

/// Add a webhook
///
/// It is sent every later event of its `types`, at least once, signed by Standard Webhooks.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(IdempotencyKey),
    request_body = WebhookRequest,
    responses((status = 201, description = "The webhook, with its `secret`", body = Webhook), WebhookErrors),
)]
#[post("/v1/admin/webhooks")]
async fn admin_create_webhook(
    operator: Operator,
    app: web::Data<App>,
    key: IdempotencyKey,
    Body(body): Body<WebhookRequest>,
) -> Result<HttpResponse> {
    let (id, key) = (
        clock::next_id(),
        key.for_request("/v1/admin/webhooks", &body)?,
    );
    let create =
        async { endpoints::create(&app.db, id, &body, app.feed.catch_up().await?, key).await };
    let created = Use::on_target(ActionKind::CreateWebhook, id).record_once(&operator, create);
    Ok(idempotency::respond_created(created.await?))
}

page!(
    /// A page of webhooks, newest first.
    WebhookPage of Webhook
);

/// List the webhooks
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PageQuery),
    responses((status = 200, description = "The webhooks", body = WebhookPage)),
)]
#[get("/v1/admin/webhooks")]
async fn admin_list_webhooks(
    operator: Operator,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<WebhookPage>> {
    operator.key.require(Scope::Feed)?;
    let (items, next_cursor) = page.of(endpoints::list(&operator.db)
        .await?
        .into_iter()
        .map(shown_to(&operator)))?;
    Ok(web::Json(WebhookPage { items, next_cursor }))
}

/// Get a webhook
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(WebhookPath),
    responses((status = 200, description = "The webhook", body = Webhook)),
)]
#[get("/v1/admin/webhooks/{id}")]
async fn admin_get_webhook(
    operator: Operator,
    path: web::Path<WebhookPath>,
) -> Result<web::Json<Webhook>> {
    operator.key.require(Scope::Feed)?;
    endpoints::get(&operator.db, path.id)
        .await
        .map(shown_to(&operator))
        .map(web::Json)
}

/// Change, pause or resume a webhook
///
/// The body replaces all three settings. It also resumes a webhook that is `gone`.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(WebhookPath),
    request_body = WebhookRequest,
    responses((status = 200, description = "The webhook", body = Webhook)),
)]
#[put("/v1/admin/webhooks/{id}")]
async fn admin_change_webhook(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<WebhookPath>,
    Body(body): Body<WebhookRequest>,
) -> Result<web::Json<Webhook>> {
    let used = Use::on_target(ActionKind::ChangeWebhook, path.id);
    let webhook = used
        .record(&operator, endpoints::change(&app.db, path.id, &body))
        .await?;
    app.courier.nudge();
    Ok(web::Json(webhook))
}

/// Delete a webhook and its deliveries
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(WebhookPath),
    responses((status = 204, description = "The webhook is deleted")),
)]
#[delete("/v1/admin/webhooks/{id}")]
async fn admin_delete_webhook(
    operator: Operator,
    path: web::Path<WebhookPath>,
) -> Result<HttpResponse> {
    let used = Use::on_target(ActionKind::DeleteWebhook, path.id);
    used.record(&operator, endpoints::delete(&operator.db, path.id))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}

problems!(RotationErrors: IdempotencyKeyReused);

/// Give a webhook a new secret
///
/// For 24 hours, deliveries carry a signature by the old secret too.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(WebhookPath, IdempotencyKey),
    responses((status = 200, description = "The webhook, with its new `secret`", body = Webhook), RotationErrors),
)]
#[post("/v1/admin/webhooks/{id}/rotate")]
async fn admin_rotate_webhook_secret(
    operator: Operator,
    path: web::Path<WebhookPath>,
    key: IdempotencyKey,
) -> Result<HttpResponse> {
    let key = key.for_request("/v1/admin/webhooks/{id}/rotate", &path.id)?;
    let rotate = endpoints::rotate_secret(&operator.db, path.id, key);
    let used = Use::on_target(ActionKind::RotateWebhookSecret, path.id);
    Ok(idempotency::respond(
        used.record_once(&operator, rotate).await?,
    ))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct DeliveryQuery {
    status: Option<DeliveryStatus>,
    /// The most items to return.
    #[serde(default)]
    #[param(inline)]
    limit: Limit,
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
}

page!(
    /// A page of deliveries, newest event first.
    DeliveryPage of Delivery
);

/// List a webhook's deliveries
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(WebhookPath, DeliveryQuery),
    responses((status = 200, description = "A page of its log", body = DeliveryPage)),
)]
#[get("/v1/admin/webhooks/{id}/deliveries")]
async fn admin_list_deliveries(
    operator: Operator,
    path: web::Path<WebhookPath>,
    Query(query): Query<DeliveryQuery>,
) -> Result<web::Json<DeliveryPage>> {
    operator.key.require(Scope::Feed)?;
    let before = query.cursor.as_deref().map(decode_cursor).transpose()?;
    let found = deliveries::list(
        &operator.db,
        path.id,
        query.status,
        before,
        query.limit.rows_to_fetch(),
    )
    .await?;
    Ok(web::Json(DeliveryPage::cut(
        found,
        query.limit,
        |delivery| delivery.number,
    )))
}

/// Send a delivery again
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(
        ("id" = Uuid, Path, description = "The webhook's id"),
        ("number" = i64, Path, description = "The delivery's `number`"),
    ),
    responses((status = 204, description = "It is due now")),
)]
#[post("/v1/admin/webhooks/{id}/deliveries/{number}/resend")]
async fn admin_resend_delivery(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<(Uuid, i64)>,
) -> Result<HttpResponse> {
    let (id, number) = *path;
    let used = Use::on_target(ActionKind::ResendDelivery, id);
    used.record(&operator, deliveries::resend(&app.db, id, number))
        .await?;
    app.courier.nudge();
    Ok(HttpResponse::NoContent().finish())
}
