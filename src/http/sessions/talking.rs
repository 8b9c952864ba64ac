//! Routes for what is said at a table or about it: emotes and invitations.

use actix_web::{HttpResponse, get, post, web};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;
use uuid::Uuid;

use super::SessionPath;
use crate::{
    error::Result,
    http::{
        App,
        auth::Bearer,
        extract::Body,
        idempotency::{self, IdempotencyKey},
        page::{PageQuery, page},
        problem::problems,
        query::Query,
    },
    social::{
        emotes::{self, Emote, EmoteInfo},
        invitations::{self, SentInvitation},
    },
};

page!(
    /// A page of emotes and quick phrases.
    EmotePage of EmoteInfo
);

/// List the emotes and quick phrases
#[utoipa::path(
    tag = "friends",
    params(PageQuery),
    responses((status = 200, description = "A page of them", body = EmotePage)),
)]
#[get("/v1/emotes")]
pub async fn list_emotes(Query(page): Query<PageQuery>) -> Result<web::Json<EmotePage>> {
    EmotePage::of(Emote::VARIANTS.iter().map(|&emote| emote.into()), &page).map(web::Json)
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"emote": "well_played"})))]
struct EmoteRequest {
    emote: Emote,
}

problems!(EmoteErrors: NotFound, SessionDeleted, NotSeated, SessionOver, IdempotencyKeyReused);

/// Send an emote or a quick phrase
///
/// It goes to the inboxes of those at the table. The session's `version` stays as it is.
#[utoipa::path(
    tag = "friends",
    security(("token" = [])),
    params(SessionPath, IdempotencyKey),
    request_body = EmoteRequest,
    responses((status = 200, description = "What was sent", body = EmoteInfo), EmoteErrors),
)]
#[post("/v1/sessions/{id}/emotes")]
pub async fn send_emote(
    app: web::Data<App>,
    Bearer(token): Bearer,
    path: web::Path<SessionPath>,
    key: IdempotencyKey,
    Body(body): Body<EmoteRequest>,
) -> Result<HttpResponse> {
    let key = key.for_request("/v1/sessions/{id}/emotes", &(path.id, &body))?;
    let table = app.sessions.usher.company(path.id, token).await?;
    app.limits.check_emote(table.player_id)?;
    Ok(idempotency::respond(
        emotes::send(&app.db, path.id, &table, body.emote, key).await?,
    ))
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"player_id": "0b1f6c52-5d0e-4b53-9a43-6f1f0c2a7e11"})))]
struct InvitationRequest {
    player_id: Uuid,
}

problems!(InvitationErrors: NotFound, SessionDeleted, NotSeated, NotEligible, WrongPhase, IdempotencyKeyReused);

/// Invite a friend to my room or private table
///
/// Their inbox gets the invite code.
#[utoipa::path(
    tag = "friends",
    security(("token" = [])),
    params(SessionPath, IdempotencyKey),
    request_body = InvitationRequest,
    responses((status = 201, description = "It is in the friend's inbox", body = SentInvitation), InvitationErrors),
)]
#[post("/v1/sessions/{id}/invitations")]
pub async fn invite_friend(
    app: web::Data<App>,
    Bearer(token): Bearer,
    path: web::Path<SessionPath>,
    key: IdempotencyKey,
    Body(body): Body<InvitationRequest>,
) -> Result<HttpResponse> {
    let key = key.for_request("/v1/sessions/{id}/invitations", &(path.id, &body))?;
    let table = app.sessions.usher.company(path.id, token).await?;
    app.limits.check_approach(table.player_id)?;
    Ok(idempotency::respond_created(
        invitations::send(&app.db, path.id, &table, body.player_id, key).await?,
    ))
}
