//! The operator's routes on the policy.

use actix_web::{get, put, web};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::Operator;
use crate::{
    admin::{ActionKind, Use},
    error::Result,
    http::{
        App,
        extract::Body,
        page::{PageQuery, decode_cursor},
        query::Query,
    },
    policy::{Overrides, PolicyChange, PolicyInForce},
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(admin_get_policy)
        .service(admin_set_policy)
        .service(admin_list_policy_changes);
}

/// Get the policy in force
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    responses((status = 200, description = "The policy", body = PolicyInForce)),
)]
#[get("/v1/admin/policy")]
async fn admin_get_policy(_: Operator, app: web::Data<App>) -> Result<web::Json<PolicyInForce>> {
    let used = Use::of(ActionKind::GetPolicy);
    used.record(&app.db, app.policies.read())
        .await
        .map(web::Json)
}

/// Override the preset
///
/// The body replaces all earlier overrides. Every instance follows within two seconds, and
/// tables that are open keep their terms.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    request_body = Overrides,
    responses((status = 200, description = "The new policy", body = PolicyInForce)),
)]
#[put("/v1/admin/policy")]
async fn admin_set_policy(
    _: Operator,
    app: web::Data<App>,
    Body(overrides): Body<Overrides>,
) -> Result<web::Json<PolicyInForce>> {
    let used = Use::of(ActionKind::SetPolicy);
    used.record(&app.db, app.policies.set_overrides(overrides))
        .await
        .map(web::Json)
}

/// A page of the policy's versions, newest first.
#[derive(Serialize, ToSchema)]
struct PolicyChangePage {
    items: Vec<PolicyChange>,
    /// Present when older versions follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

/// List the policy's changes
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PageQuery),
    responses((status = 200, description = "A page of its versions", body = PolicyChangePage)),
)]
#[get("/v1/admin/policy/changes")]
async fn admin_list_policy_changes(
    _: Operator,
    app: web::Data<App>,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<PolicyChangePage>> {
    let before = page.cursor.as_deref().map(decode_cursor).transpose()?;
    let list = app.policies.changes(before, page.limit.rows_to_fetch());
    let mut items = Use::of(ActionKind::GetPolicy).record(&app.db, list).await?;
    let next_cursor = page.limit.cut(&mut items, |change| change.version);
    Ok(web::Json(PolicyChangePage { items, next_cursor }))
}
