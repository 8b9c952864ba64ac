//! Blocking and muting.

use actix_web::{HttpResponse, delete, get, put, web};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{
    App,
    auth::Caller,
    friends::{AcquaintancePage, OtherPath, RemoveErrors},
    page::PageQuery,
    problem::problems,
    query::Query,
};
use crate::{
    error::Result,
    social::{Acquaintance, Relation, shunning},
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(list_blocks)
        .service(block_player)
        .service(unblock_player)
        .service(list_mutes)
        .service(mute_player)
        .service(unmute_player);
}

problems!(ShunErrors: NotFound, LimitReached);

/// List the players whom I have blocked
#[utoipa::path(
    tag = "friends",
    security(("token" = [])),
    params(PageQuery),
    responses((status = 200, description = "A page of them", body = AcquaintancePage)),
)]
#[get("/v1/me/blocks")]
async fn list_blocks(
    app: web::Data<App>,
    caller: Caller,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<AcquaintancePage>> {
    AcquaintancePage::read(&app, caller, vec![Relation::Blocked], &page).await
}

/// Block a player
///
/// It ends a friendship. Matchmaking keeps the two apart, and nothing of theirs reaches the inbox.
#[utoipa::path(
    tag = "friends",
    security(("token" = [])),
    params(OtherPath),
    responses((status = 200, description = "The player is blocked", body = Acquaintance), ShunErrors),
)]
#[put("/v1/me/blocks/{player_id}")]
async fn block_player(
    app: web::Data<App>,
    caller: Caller,
    path: web::Path<OtherPath>,
) -> Result<web::Json<Acquaintance>> {
    shunning::add(&app.db, caller.id, path.player_id, Relation::Blocked)
        .await
        .map(web::Json)
}

/// Unblock a player
#[utoipa::path(
    tag = "friends",
    security(("token" = [])),
    params(OtherPath),
    responses((status = 204, description = "The player is not blocked"), RemoveErrors),
)]
#[delete("/v1/me/blocks/{player_id}")]
async fn unblock_player(
    app: web::Data<App>,
    caller: Caller,
    path: web::Path<OtherPath>,
) -> Result<HttpResponse> {
    shunning::remove(&app.db, caller.id, path.player_id, Relation::Blocked).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// List the players whom I have muted
#[utoipa::path(
    tag = "friends",
    security(("token" = [])),
    params(PageQuery),
    responses((status = 200, description = "A page of them", body = AcquaintancePage)),
)]
#[get("/v1/me/mutes")]
async fn list_mutes(
    app: web::Data<App>,
    caller: Caller,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<AcquaintancePage>> {
    AcquaintancePage::read(&app, caller, vec![Relation::Muted], &page).await
}

/// Mute a player's emotes
#[utoipa::path(
    tag = "friends",
    security(("token" = [])),
    params(OtherPath),
    responses((status = 200, description = "The player is muted", body = Acquaintance), ShunErrors),
)]
#[put("/v1/me/mutes/{player_id}")]
async fn mute_player(
    app: web::Data<App>,
    caller: Caller,
    path: web::Path<OtherPath>,
) -> Result<web::Json<Acquaintance>> {
    shunning::add(&app.db, caller.id, path.player_id, Relation::Muted)
        .await
        .map(web::Json)
}

/// Unmute a player
#[utoipa::path(
    tag = "friends",
    security(("token" = [])),
    params(OtherPath),
    responses((status = 204, description = "The player is not muted"), RemoveErrors),
)]
#[delete("/v1/me/mutes/{player_id}")]
async fn unmute_player(
    app: web::Data<App>,
    caller: Caller,
    path: web::Path<OtherPath>,
) -> Result<HttpResponse> {
    shunning::remove(&app.db, caller.id, path.player_id, Relation::Muted).await?;
    Ok(HttpResponse::NoContent().finish())
}
