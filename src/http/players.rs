//! The caller's own player, and other players' profiles.

use actix_web::{HttpResponse, delete, get, put, web};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::{
    auth::{Caller, MeantPlayer, account_gone},
    extract::Body,
    problem::problems,
    query::Query,
};
use crate::{
    account_deletion::delete_account,
    calendar::Day,
    clock,
    error::Result,
    http::App,
    leaderboards::{self, Profile, Tally},
    players::{self, Name, Player},
    work::Reader,
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(get_me)
        .service(rename_me)
        .service(delete_me)
        .service(get_my_tally)
        .service(get_profile);
}

/// Get my player
#[utoipa::path(
    tag = "players",
    security(("token" = [])),
    responses((status = 200, description = "The caller", body = Player)),
)]
#[get("/v1/me")]
async fn get_me(app: web::Data<App>, caller: Caller) -> Result<web::Json<Player>> {
    own_player(&app, caller).await
}

async fn own_player(app: &App, caller: Caller) -> Result<web::Json<Player>> {
    let player = players::get(&app.db, caller.id).await;
    player.map(web::Json).map_err(account_gone)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "小明 🃏"})))]
struct RenameRequest {
    #[schema(value_type = String, min_length = 1, max_length = 32)]
    name: Name,
}

problems!(RenameErrors: NameNotAllowed, NameLocked);

/// Change my name
///
/// The new name shows at once on boards, at tables and in replays.
#[utoipa::path(
    tag = "players",
    security(("token" = [])),
    request_body = RenameRequest,
    responses((status = 200, description = "The caller, renamed", body = Player), RenameErrors),
)]
#[put("/v1/me")]
async fn rename_me(
    app: web::Data<App>,
    caller: Caller,
    Body(body): Body<RenameRequest>,
) -> Result<web::Json<Player>> {
    players::rename(&app.db, caller.id, &body.name)
        .await
        .map_err(account_gone)?;
    own_player(&app, caller).await
}

problems!(DeleteErrors: WrongAccount);

/// Delete my account
///
/// Revokes every token and erases the name, username and password for good. The player leaves every
/// unfinished session, and a game with bots finishes on autoplay.
#[utoipa::path(
    tag = "players",
    security(("token" = [])),
    params(MeantPlayer),
    responses((status = 204, description = "The account is deleted"), DeleteErrors),
)]
#[delete("/v1/me")]
async fn delete_me(
    app: web::Data<App>,
    caller: Caller,
    Query(meant): Query<MeantPlayer>,
) -> Result<HttpResponse> {
    meant.check(caller)?;
    delete_account(&app.db, &app.sessions, &app.providers, caller.id)
        .await
        .map_err(account_gone)?;
    Ok(HttpResponse::NoContent().finish())
}

/// Get my tally for today
#[utoipa::path(
    tag = "players",
    security(("token" = [])),
    responses((status = 200, description = "Today's results", body = Tally)),
)]
#[get("/v1/me/tally")]
async fn get_my_tally(app: web::Data<App>, caller: Caller) -> Result<web::Json<Tally>> {
    let (db, today) = (app.db.clone(), Day::at(clock::now(), app.settings.timezone));
    let read = async move { leaderboards::tally(&db, caller.id, today).await };
    app.long_reads
        .run(Reader::Player(caller.id), read)
        .await
        .map(web::Json)
}

problems!(ProfileErrors: NotFound);

/// Get a player's public profile
///
/// Needs no token. A deleted player has none.
#[utoipa::path(
    tag = "players",
    params(("id" = Uuid, Path, description = "The player's id")),
    responses((status = 200, description = "The profile", body = Profile), ProfileErrors),
)]
#[get("/v1/players/{id}")]
async fn get_profile(app: web::Data<App>, id: web::Path<Uuid>) -> Result<web::Json<Profile>> {
    leaderboards::profile(&app.db, *id).await.map(web::Json)
}
