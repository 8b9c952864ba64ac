//! Liveness and readiness.

use actix_web::{get, web};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::problem::problems;
use crate::{error::Result, http::App};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(check_liveness).service(check_readiness);
}

/// A passed check.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"status": "ok"})))]
struct Health {
    /// Always `ok`.
    #[schema(value_type = String)]
    status: &'static str,
}

const OK: web::Json<Health> = web::Json(Health { status: "ok" });

problems!(NotLive: RateLimited);

/// Check that the process answers
#[utoipa::path(
    tag = "operations",
    responses((status = 200, description = "It does", body = Health), NotLive),
)]
#[get("/healthz")]
async fn check_liveness() -> web::Json<Health> {
    OK
}

problems!(NotReady: RateLimited, Unavailable);

/// Check that the instance can serve
///
/// Fails while the database is away or takes no writes, and once a graceful stop has begun.
#[utoipa::path(
    tag = "operations",
    responses((status = 200, description = "It can", body = Health), NotReady),
)]
#[get("/readyz")]
async fn check_readiness(app: web::Data<App>) -> Result<web::Json<Health>> {
    app.health.check().await?;
    Ok(OK)
}
