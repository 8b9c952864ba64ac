//! Routes for a player's turn.

use actix_web::{HttpResponse, get, post, web};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::{IntoParams, ToSchema};

use super::{SessionPath, action_request::ActionRequest, examples, respond};
use crate::{
    catalog::SentAction,
    engine::Action,
    error::Result,
    http::App,
    http::{
        auth::Bearer,
        extract::Body,
        idempotency::IdempotencyKey,
        page::{Limit, decode_cursor},
        problem::{Problem, problems},
        query::Query,
    },
    sessions::Session,
};

problems!(
    ActionErrors: NotFound, SessionDeleted, NotSeated, NotHost, VersionConflict, NotYourTurn, WrongPhase,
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

/// What would become of an action if it were sent now.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"version": 12, "legal": true, "kind": "pair"})))]
struct ActionCheck {
    /// The session's version, for which this holds.
    version: u32,
    legal: bool,
    /// The kind of play that the cards make, whether or not it is legal now.
    kind: Option<String>,
    /// The problem that it would get, if it is not legal.
    refusal: Option<Problem>,
}

problems!(CheckErrors: NotFound, SessionDeleted, NotSeated);

/// Check an action without sending it
///
/// It changes nothing, and tells nothing of what the action would turn up.
#[utoipa::path(
    tag = "sessions",
    security(("token" = [])),
    params(SessionPath),
    request_body = ActionRequest,
    responses((status = 200, description = "Whether it is legal", body = ActionCheck), CheckErrors),
)]
#[post("/v1/sessions/{id}/actions/check")]
pub async fn check_action(
    app: web::Data<App>,
    Bearer(token): Bearer,
    path: web::Path<SessionPath>,
    Body(request): Body<ActionRequest>,
) -> Result<web::Json<ActionCheck>> {
    let tried = app
        .sessions
        .play
        .try_out(path.id, token, &request.with_key(None)?)
        .await?;
    Ok(web::Json(ActionCheck {
        version: tried.version,
        legal: tried.refusal.is_none(),
        kind: tried.kind,
        refusal: tried.refusal.as_ref().map(Problem::from),
    }))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct HintQuery {
    /// The most hints to return.
    #[serde(default)]
    #[param(inline)]
    limit: Limit,
    /// The `next_cursor` of the page before, which lasts as long as the turn.
    cursor: Option<String>,
}

/// Legal actions, best first unless the terms have `legal_hints`. Each can be sent as it is.
#[derive(Serialize, ToSchema)]
struct HintList {
    #[schema(value_type = Vec<SentAction>)]
    items: Vec<Action>,
    /// Present when more follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

problems!(HintErrors: NotFound, SessionDeleted, NotSeated, NotYourTurn, SessionOver, VersionConflict);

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
    let cursor: Option<(u32, u16)> = query.cursor.as_deref().map(decode_cursor).transpose()?;
    let (given_at, skipped) = (
        cursor.map(|cursor| cursor.0),
        cursor.map_or(0, |cursor| usize::from(cursor.1)),
    );
    let until = skipped + query.limit.get();
    let (hints, version) = app
        .sessions
        .play
        .hints(path.id, token, until + 1, given_at)
        .await?;
    let mut items: Vec<Action> = hints.into_iter().skip(skipped).collect();
    let next_cursor = query.limit.cut(&mut items, |_| (version, until));
    Ok(web::Json(HintList { items, next_cursor }))
}
