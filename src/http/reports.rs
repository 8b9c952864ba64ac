//! Reporting a player or a game.

use actix_web::{HttpResponse, post, web};

use super::{
    App,
    auth::Caller,
    extract::Body,
    idempotency::{self, IdempotencyKey},
    problem::problems,
};
use crate::{
    error::Result,
    moderation::reports::{self, ReportRequest, SentReport},
};

problems!(ReportErrors: NotFound, SessionDeleted, IdempotencyKeyReused);

/// Report a player or a game
///
/// Sending the same report again while it is open makes no second one.
#[utoipa::path(
    tag = "players",
    security(("token" = [])),
    params(IdempotencyKey),
    request_body = ReportRequest,
    responses((status = 201, description = "The report is with the operators", body = SentReport), ReportErrors),
)]
#[post("/v1/reports")]
pub async fn send_report(
    app: web::Data<App>,
    caller: Caller,
    key: IdempotencyKey,
    Body(body): Body<ReportRequest>,
) -> Result<HttpResponse> {
    let key = key.for_request("/v1/reports", &body)?;
    Ok(idempotency::respond_created(
        reports::send(&app.db, caller.id, &body, key).await?,
    ))
}
