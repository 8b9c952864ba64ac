//! Working through players' reports.

use actix_web::{get, put, web};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::{
    admin::{ActionKind, Operator, Use},
    error::Result,
    http::{
        extract::Body,
        page::{Limit, decode_cursor, page},
        query::Query,
    },
    moderation::reports::{self, Report, ReportFilter, ReportStatus},
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(admin_list_reports)
        .service(admin_get_report)
        .service(admin_close_report);
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ReportQuery {
    status: Option<ReportStatus>,
    /// Only the reports of this player.
    player_id: Option<Uuid>,
    /// The most items to return.
    #[serde(default)]
    #[param(inline)]
    limit: Limit,
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
}

page!(
    /// A page of reports.
    ReportPage of Report
);

/// List reports
///
/// With `status=open` they come oldest first, and otherwise newest first.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(ReportQuery),
    responses((status = 200, description = "A page of reports", body = ReportPage)),
)]
#[get("/v1/admin/reports")]
async fn admin_list_reports(
    operator: Operator,
    Query(query): Query<ReportQuery>,
) -> Result<web::Json<ReportPage>> {
    let past = query.cursor.as_deref().map(decode_cursor).transpose()?;
    let filter = ReportFilter {
        status: query.status,
        player_id: query.player_id,
        past,
    };
    let list = reports::list(&operator.db, filter, query.limit.rows_to_fetch());
    let found = Use {
        player_id: query.player_id,
        ..Use::of(ActionKind::ListReports)
    }
    .record(&operator, list)
    .await?;
    Ok(web::Json(ReportPage::cut(found, query.limit, |report| {
        report.id
    })))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct ReportPath {
    /// The report's id
    id: Uuid,
}

/// Get a report
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(ReportPath),
    responses((status = 200, description = "The report", body = Report)),
)]
#[get("/v1/admin/reports/{id}")]
async fn admin_get_report(
    operator: Operator,
    path: web::Path<ReportPath>,
) -> Result<web::Json<Report>> {
    let used = Use::on_target(ActionKind::ListReports, path.id);
    used.record(&operator, reports::get(&operator.db, path.id))
        .await
        .map(web::Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"status": "upheld"})))]
struct VerdictRequest {
    status: ReportStatus,
}

/// Close or reopen a report
///
/// It does nothing to the player or the game.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(ReportPath),
    request_body = VerdictRequest,
    responses((status = 200, description = "The report", body = Report)),
)]
#[put("/v1/admin/reports/{id}")]
async fn admin_close_report(
    operator: Operator,
    path: web::Path<ReportPath>,
    Body(body): Body<VerdictRequest>,
) -> Result<web::Json<Report>> {
    let close = reports::set_status(&operator.db, path.id, body.status, &operator.key.name);
    Use::on_target(ActionKind::CloseReport, path.id)
        .record(&operator, close)
        .await
        .map(web::Json)
}
