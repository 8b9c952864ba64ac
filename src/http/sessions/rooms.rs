//! Routes for rooms, and for looking at an invitation before taking it.

use actix_web::{HttpRequest, HttpResponse, get, post, web};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{examples, respond};
use crate::{
    catalog::TableRequest,
    engine::{BotLevel, Room},
    error::Result,
    http::{
        App,
        auth::{Bearer, Caller},
        extract::Body,
        idempotency::IdempotencyKey,
        problem::problems,
    },
    json::unless_zero,
    sessions::{InvitePreview, Session},
    short_code::ShortCode,
};

/// `game` and its options are as for a session. A room has no `bots` unless they are listed.
#[derive(Deserialize, ToSchema)]
struct RoomRequest {
    /// 1 to 1,000. Without it, the room goes on.
    #[serde(default, deserialize_with = "unless_zero")]
    hands: Option<u32>,
    /// 5 to 600. Without it, the server's own turn clock applies.
    #[serde(default, deserialize_with = "unless_zero")]
    turn_seconds: Option<u32>,
    /// The bots that take the free seats when the host starts. The default is `medium`.
    bot_level: Option<BotLevel>,
    #[serde(flatten)]
    table: TableRequest,
}

problems!(CreateErrors: IdempotencyKeyReused, TooManySessions);

/// Open a room
///
/// The caller is its host. Each hand is a session, and all are unranked and share one `invite_code`.
#[utoipa::path(
    tag = "sessions",
    security(("token" = [])),
    params(IdempotencyKey),
    request_body = RoomRequest,
    responses((status = 201, description = "Its first hand", body = Session, example = examples::session), CreateErrors),
)]
#[post("/v1/rooms")]
pub async fn create_room(
    app: web::Data<App>,
    Bearer(token): Bearer,
    key: IdempotencyKey,
    Body(body): Body<RoomRequest>,
) -> Result<HttpResponse> {
    let (options, bots) = body.table.for_room(&app.settings.offer)?;
    let room = Room::new(
        body.hands,
        body.turn_seconds,
        body.bot_level.unwrap_or(BotLevel::Medium),
    )?;
    let key = key.for_request("/v1/rooms", &(&options, &bots, &room))?;
    let answer = app
        .sessions
        .usher
        .create(token, key, options, &bots, Some(room))
        .await?;
    Ok(respond(HttpResponse::Created(), answer))
}

problems!(FindErrors: NotFound, SessionDeleted);

/// Get a room's latest hand
#[utoipa::path(
    tag = "sessions",
    security(("token" = [])),
    params(("id" = Uuid, Path, description = "The room's id, or that of any of its hands")),
    responses((status = 200, description = "The session", body = Session, example = examples::session), FindErrors),
)]
#[get("/v1/rooms/{id}")]
pub async fn get_room(
    app: web::Data<App>,
    Bearer(token): Bearer,
    id: web::Path<Uuid>,
) -> Result<web::Json<Session>> {
    app.sessions
        .usher
        .find_room(*id, token)
        .await
        .map(web::Json)
}

/// Preview an invitation
///
/// It seats nobody, and counts among the codes that the caller has tried.
#[utoipa::path(
    tag = "sessions",
    security(("token" = [])),
    params(("invite_code" = String, Path, description = "In any case. Spaces and dashes are ignored")),
    responses((status = 200, description = "The table that the code leads to", body = InvitePreview), FindErrors),
)]
#[get("/v1/invites/{invite_code}")]
pub async fn preview_invite(
    app: web::Data<App>,
    caller: Caller,
    request: HttpRequest,
    invite_code: web::Path<ShortCode>,
) -> Result<web::Json<InvitePreview>> {
    app.limits.check_invite(&request, caller.id)?;
    app.sessions
        .usher
        .preview(caller.token, &invite_code)
        .await
        .map(web::Json)
}
