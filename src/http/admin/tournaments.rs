//! The operator's routes on tournaments.

use actix_web::{HttpResponse, post, web};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::ReasonRequest;
use crate::{
    admin::{ActionKind, Operator, Use},
    clock,
    error::Result,
    http::{
        App,
        extract::Body,
        idempotency::{self, IdempotencyKey},
        problem::problems,
        tournaments::TournamentPath,
    },
    request_keys::RequestKey,
    tournaments::{Tournament, TournamentRequest},
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(admin_create_tournament)
        .service(admin_hold_tournament)
        .service(admin_release_tournament)
        .service(admin_cancel_tournament)
        .service(admin_disqualify_entrant);
}

problems!(CreationErrors: IdempotencyKeyReused);

/// Create a tournament or a season
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(IdempotencyKey),
    request_body = TournamentRequest,
    responses((status = 201, description = "The new tournament", body = Tournament), CreationErrors),
)]
#[post("/v1/admin/tournaments")]
async fn admin_create_tournament(
    operator: Operator,
    app: web::Data<App>,
    key: IdempotencyKey,
    Body(body): Body<TournamentRequest>,
) -> Result<HttpResponse> {
    let (id, key) = (
        clock::next_id(),
        key.text().map(RequestKey::new).transpose()?,
    );
    let used = Use::on_tournament(ActionKind::CreateTournament, id);
    let created = used.record_once(&operator, app.tournaments.create(id, body, key));
    Ok(idempotency::respond_created(created.await?))
}

problems!(StageErrors: TournamentNotOpen);

/// Hold a tournament's payment for review
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(TournamentPath),
    request_body = ReasonRequest,
    responses((status = 200, description = "The tournament", body = Tournament), StageErrors),
)]
#[post("/v1/admin/tournaments/{id}/hold")]
async fn admin_hold_tournament(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<TournamentPath>,
    Body(body): Body<ReasonRequest>,
) -> Result<web::Json<Tournament>> {
    let used = Use::on_tournament(ActionKind::HoldTournament, path.id).because(&body.reason);
    used.record(&operator, app.tournaments.set_held(path.id, true))
        .await
        .map(web::Json)
}

/// Let a tournament's payment go on
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(TournamentPath),
    request_body = ReasonRequest,
    responses((status = 200, description = "The tournament", body = Tournament), StageErrors),
)]
#[post("/v1/admin/tournaments/{id}/release")]
async fn admin_release_tournament(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<TournamentPath>,
    Body(body): Body<ReasonRequest>,
) -> Result<web::Json<Tournament>> {
    let used = Use::on_tournament(ActionKind::ReleaseTournament, path.id).because(&body.reason);
    used.record(&operator, app.tournaments.set_held(path.id, false))
        .await
        .map(web::Json)
}

/// Cancel a tournament
///
/// No prize is paid, and every fee is refunded. A repeat that has not started is cancelled too.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(TournamentPath),
    request_body = ReasonRequest,
    responses((status = 200, description = "The tournament", body = Tournament), StageErrors),
)]
#[post("/v1/admin/tournaments/{id}/cancel")]
async fn admin_cancel_tournament(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<TournamentPath>,
    Body(body): Body<ReasonRequest>,
) -> Result<web::Json<Tournament>> {
    let used = Use::on_tournament(ActionKind::CancelTournament, path.id).because(&body.reason);
    used.record(&operator, app.tournaments.cancel(path.id))
        .await
        .map(web::Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"player_id": "7c9e6679-7425-40de-944b-e07fc1f90ae7", "reason": "played by a program"})))]
struct DisqualificationRequest {
    player_id: Uuid,
    /// Kept in the record of admin actions, and never shown to players.
    #[schema(min_length = 1, max_length = 200)]
    reason: Option<String>,
}

problems!(DisqualificationErrors: TournamentNotOpen, NotEntered);

/// Disqualify an entrant
///
/// They leave the standings for good, and get no refund.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(TournamentPath),
    request_body = DisqualificationRequest,
    responses((status = 200, description = "The tournament", body = Tournament), DisqualificationErrors),
)]
#[post("/v1/admin/tournaments/{id}/disqualify")]
async fn admin_disqualify_entrant(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<TournamentPath>,
    Body(body): Body<DisqualificationRequest>,
) -> Result<web::Json<Tournament>> {
    let used = Use {
        player_id: Some(body.player_id),
        ..Use::on_tournament(ActionKind::Disqualify, path.id).because(&body.reason)
    };
    used.record(
        &operator,
        app.tournaments.disqualify(path.id, body.player_id),
    )
    .await
    .map(web::Json)
}
