//! Routes for a player's turn.

use actix_web::{HttpResponse, get, post, web};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{SessionPath, action_request::ActionRequest, examples, respond};
use crate::{
    catalog::SentAction,
    engine::Action,
    error::Result,
    http::App,
    http::{
        auth::Bearer, extract::Body, idempotency::IdempotencyKey, page::Limit, problem::problems,
        query::Query,
    },
    sessions::Session,
};

problems!(
    ActionErrors: NotFound, NotSeated, NotHost, VersionConflict, NotYourTurn, WrongPhase,
    SessionOver, LogFull, CardsNotInHand, NotAPlay, DoesNotBeat, MustLead, InvalidBid, InvalidBet,
    InsufficientChips, InvalidFlip, NotEligible, DailyLimitReached, IdempotencyKeyReused,
);

/// Act
///
/// The answer comes once the action and the bots' replies to it are durable.
#[utoipa::path(
    tag = "sessions",
    security(("token" = [])),
    params(SessionPath, IdempotencyKey),
    request_body = ActionRequest,
    responses(
        (status = 200, description = "The session, with the events that the action caused", body = Session, example = examples::session),
        ActionErrors,
    ),
)]
#[post("/v1/sessions/{id}/actions")]
pub async fn send_action(
    app: web::Data<App>,
    Bearer(token): Bearer,
    path: web::Path<SessionPath>,
    key: IdempotencyKey,
    Body(request): Body<ActionRequest>,
) -> Result<HttpResponse> {
    let submission = request.with_key(key.text())?;
    let answer = app.sessions.play.act(path.id, token, &submission).await?;
    Ok(respond(HttpResponse::Ok(), answer))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct HintQuery {
    /// The most hints to return.
    #[serde(default)]
    #[param(inline)]
    limit: Limit,
}

/// Legal actions, best first unless the terms have `legal_hints`. Each can be sent as it is.
#[derive(Serialize, ToSchema)]
struct HintList {
    #[schema(value_type = Vec<SentAction>)]
    items: Vec<Action>,
}

problems!(HintErrors: NotFound, NotSeated, NotYourTurn, SessionOver);

/// Get hints for my turn
///
/// Only a game with bots has hints.
#[utoipa::path(
    tag = "sessions",
    security(("token" = [])),
    params(SessionPath, HintQuery),
    responses((status = 200, description = "The hints", body = HintList), HintErrors),
)]
#[get("/v1/sessions/{id}/hints")]
pub async fn list_hints(
    app: web::Data<App>,
    Bearer(token): Bearer,
    path: web::Path<SessionPath>,
    Query(query): Query<HintQuery>,
) -> Result<web::Json<HintList>> {
    let items = app
        .sessions
        .play
        .hints(path.id, token, query.limit.get())
        .await?;
    Ok(web::Json(HintList { items }))
}
