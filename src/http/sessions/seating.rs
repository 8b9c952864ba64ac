//! Routes that give the caller a seat.

use actix_web::{HttpRequest, HttpResponse, post, web};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{SessionPath, examples, respond};
use crate::{
    catalog::TableRequest,
    error::Result,
    http::App,
    http::{
        auth::{Bearer, Caller},
        extract::Body,
        idempotency::IdempotencyKey,
        problem::problems,
    },
    sessions::Session,
    short_code::ShortCode,
};

problems!(SeatingErrors: NotEligible, InsufficientChips, IdempotencyKeyReused, TooManySessions);

/// Create a session
///
/// The caller takes seat 0. If seats stay free, the session is `waiting` and has an `invite_code`.
#[utoipa::path(
    tag = "sessions",
    security(("token" = [])),
    params(IdempotencyKey),
    request_body = TableRequest,
    responses(
        (status = 201, description = "The new session", body = Session, example = examples::session),
        SeatingErrors,
    ),
)]
#[post("/v1/sessions")]
pub async fn create_session(
    app: web::Data<App>,
    Bearer(token): Bearer,
    key: IdempotencyKey,
    Body(table): Body<TableRequest>,
) -> Result<HttpResponse> {
    let (options, bots) = table.for_own_table(&app.settings.offer)?;
    let key = key.for_request("/v1/sessions", &(&options, &bots))?;
    let answer = app
        .sessions
        .usher
        .create(token, key, options, &bots, None)
        .await?;
    Ok(respond(HttpResponse::Created(), answer))
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"invite_code": "K7XM4PTA"})))]
struct JoinRequest {
    /// In any case. Spaces and dashes are ignored.
    #[schema(value_type = String)]
    invite_code: ShortCode,
}

problems!(JoinErrors: NotFound, NotEligible, LimitReached, TableFull, WrongPhase, SessionOver, LogFull, IdempotencyKeyReused, TooManySessions);

/// Join a table by its invite code
///
/// A player who is already seated there gets the same seat.
#[utoipa::path(
    tag = "sessions",
    security(("token" = [])),
    params(IdempotencyKey),
    request_body = JoinRequest,
    responses(
        (status = 200, description = "The session", body = Session, example = examples::session),
        JoinErrors,
    ),
)]
#[post("/v1/sessions/join")]
pub async fn join_session(
    app: web::Data<App>,
    request: HttpRequest,
    caller: Caller,
    key: IdempotencyKey,
    Body(body): Body<JoinRequest>,
) -> Result<HttpResponse> {
    app.limits.check_invite(&request, caller.id)?;
    let key = key.for_request("/v1/sessions/join", &body)?;
    let answer = app
        .sessions
        .usher
        .join(caller.token, key, &body.invite_code)
        .await?;
    app.inboxes
        .use_up_invitations(caller.id, answer.body.id)
        .await;
    Ok(respond(HttpResponse::Ok(), answer))
}

/// Sit at a public table
///
/// Takes a seat at the oldest waiting table with these options that fair seating allows, or opens one.
/// Asking again gives the same seat. After the match wait, the table starts with bots or with those present.
#[utoipa::path(
    tag = "sessions",
    security(("token" = [])),
    params(IdempotencyKey),
    request_body = TableRequest,
    responses(
        (status = 200, description = "The session", body = Session, example = examples::session),
        SeatingErrors,
    ),
)]
#[post("/v1/matchmaking")]
pub async fn find_match(
    app: web::Data<App>,
    Bearer(token): Bearer,
    key: IdempotencyKey,
    Body(table): Body<TableRequest>,
) -> Result<HttpResponse> {
    let options = table.for_public_table(&app.settings.offer)?;
    let key = key.for_request("/v1/matchmaking", &options)?;
    let answer = app
        .sessions
        .matchmaker
        .find_match(token, key, options)
        .await?;
    Ok(respond(HttpResponse::Ok(), answer))
}

/// A rematch keeps its options, so one that is sent must be refused and not ignored.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NoFields {}

problems!(
    RematchErrors: NotFound, SessionDeleted, NotEligible, NotSeated, SessionNotFinished, LogFull, TableFull, WrongPhase, SessionOver, LimitReached,
    InsufficientChips, IdempotencyKeyReused, TooManySessions,
);

/// Play again
///
/// Seats the caller alone at the session's follow-up table, and opens a new one if that has no seat
/// for them. Bots keep their seats. In a room it gives the latest hand, and after the last a new room.
#[utoipa::path(
    tag = "sessions",
    security(("token" = [])),
    params(SessionPath, IdempotencyKey),
    responses(
        (status = 200, description = "The follow-up", body = Session, example = examples::session),
        RematchErrors,
    ),
)]
#[post("/v1/sessions/{id}/rematch")]
pub async fn request_rematch(
    app: web::Data<App>,
    Bearer(token): Bearer,
    path: web::Path<SessionPath>,
    key: IdempotencyKey,
    _: Body<NoFields>,
) -> Result<HttpResponse> {
    let key = key.for_request("/v1/sessions/{id}/rematch", &path.id)?;
    let answer = app.sessions.usher.rematch(path.id, token, key).await?;
    Ok(respond(HttpResponse::Ok(), answer))
}
