//! The operator's routes on the policy.

use actix_web::{get, put, web};
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    admin::{ActionKind, Operator, Use},
    error::Result,
    http::{
        App,
        extract::Body,
        page::{PageQuery, page},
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
async fn admin_get_policy(
    operator: Operator,
    app: web::Data<App>,
) -> Result<web::Json<PolicyInForce>> {
    let used = Use::of(ActionKind::GetPolicy);
    used.record(&operator, app.policies.read())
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
    operator: Operator,
    app: web::Data<App>,
    Body(overrides): Body<Overrides>,
) -> Result<web::Json<PolicyInForce>> {
    let used = Use::of(ActionKind::SetPolicy);
    used.record(&operator, app.policies.set_overrides(overrides))
        .await
        .map(web::Json)
}

page!(
    /// A page of the policy's versions, newest first.
    PolicyChangePage of PolicyChange
);

/// List the policy's changes
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PageQuery),
    responses((status = 200, description = "A page of its versions", body = PolicyChangePage)),
)]
#[get("/v1/admin/policy/changes")]
async fn admin_list_policy_changes(
    operator: Operator,
    app: web::Data<App>,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<PolicyChangePage>> {
    let list = app
        .policies
        .changes(page.position()?, page.limit.rows_to_fetch());
    let changes = Use::of(ActionKind::GetPolicy)
        .record(&operator, list)
        .await?;
    Ok(web::Json(PolicyChangePage::cut(
        changes,
        page.limit,
        |change| change.version,
    )))
}
