//! The caller's ledger, grants and daily limits.

use actix_web::{HttpResponse, get, post, web};
use serde::{Deserialize, Serialize};
use sqlx::PgPool;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::{
    auth::Caller,
    extract::Body,
    idempotency::{self, IdempotencyKey},
    page::{PageQuery, decode_cursor},
    problem::problems,
    query::Query,
};
use crate::{
    calendar::Day,
    clock,
    error::Result,
    http::App,
    policy::MyLimits,
    wallet::{
        self, LedgerEntry,
        grants::{self, ClaimedGrant, Grant, GrantKind},
    },
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(list_my_ledger)
        .service(list_grants)
        .service(claim_grant)
        .service(get_my_limits);
}

/// A page of a player's chip movements, newest first.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"items": [
    {"number": 2, "amount": 200, "balance_after": 1200, "reason": "daily", "at": "2026-03-02T08:15:09.120Z"},
    {"number": 1, "amount": 1000, "balance_after": 1000, "reason": "opening", "at": "2026-03-02T08:15:00.480Z"},
]})))]
pub struct LedgerPage {
    items: Vec<LedgerEntry>,
    /// Present when older entries follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

impl LedgerPage {
    pub async fn read(db: &PgPool, player_id: Uuid, page: &PageQuery) -> Result<Self> {
        let before = page.cursor.as_deref().map(decode_cursor).transpose()?;
        let mut items = wallet::ledger(db, player_id, before, page.limit.rows_to_fetch()).await?;
        let next_cursor = page.limit.cut(&mut items, |entry| entry.number);
        Ok(Self { items, next_cursor })
    }
}

/// List my chip movements
#[utoipa::path(
    tag = "chips",
    security(("token" = [])),
    params(PageQuery),
    responses((status = 200, description = "A page of the ledger", body = LedgerPage)),
)]
#[get("/v1/me/ledger")]
async fn list_my_ledger(
    app: web::Data<App>,
    caller: Caller,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<LedgerPage>> {
    LedgerPage::read(&app.db, caller.id, &page)
        .await
        .map(web::Json)
}

/// Every grant.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"items": [
    {"kind": "daily", "available": false, "claims_left": 0, "next_at": "2026-03-03T00:00:00.000Z"},
    {"kind": "relief", "available": true, "amount": 970, "claims_left": 3},
]})))]
struct GrantList {
    items: Vec<Grant>,
    /// Present when more grants follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

/// List my grants
#[utoipa::path(
    tag = "chips",
    security(("token" = [])),
    params(PageQuery),
    responses((status = 200, description = "The grants", body = GrantList)),
)]
#[get("/v1/me/grants")]
async fn list_grants(
    app: web::Data<App>,
    caller: Caller,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<GrantList>> {
    let grants = grants::list(
        &app.db,
        caller.id,
        app.policies.current().grants,
        app.settings.timezone,
    )
    .await?;
    let (items, next_cursor) = page.of(grants)?;
    Ok(web::Json(GrantList { items, next_cursor }))
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"kind": "daily"})))]
struct GrantRequest {
    kind: GrantKind,
}

problems!(ClaimErrors: GrantNotDue, IdempotencyKeyReused);

/// Claim a grant
#[utoipa::path(
    tag = "chips",
    security(("token" = [])),
    params(IdempotencyKey),
    request_body = GrantRequest,
    responses((status = 200, description = "The chips are added", body = ClaimedGrant), ClaimErrors),
)]
#[post("/v1/me/grants")]
async fn claim_grant(
    app: web::Data<App>,
    caller: Caller,
    key: IdempotencyKey,
    Body(body): Body<GrantRequest>,
) -> Result<HttpResponse> {
    let key = key.for_request("/v1/me/grants", &body)?;
    let (policy, zone) = (app.policies.current().grants, app.settings.timezone);
    let answer = grants::claim(&app.db, caller.id, body.kind, policy, zone, key).await?;
    Ok(idempotency::respond(answer))
}

/// Get what the policy leaves me today
#[utoipa::path(
    tag = "chips",
    security(("token" = [])),
    responses((status = 200, description = "The limits", body = MyLimits)),
)]
#[get("/v1/me/limits")]
async fn get_my_limits(app: web::Data<App>, caller: Caller) -> Result<web::Json<MyLimits>> {
    let today = Day::at(clock::now(), app.settings.timezone);
    let limits = MyLimits::read(&app.db, &app.policies.current(), caller.id, today).await?;
    Ok(web::Json(limits))
}
