//! The caller's avatar, and whether they get emotes.

use actix_web::{get, put, web};
use serde::Serialize;
use strum::{EnumMessage, VariantArray};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{
    App,
    auth::{Caller, account_gone},
    extract::Body,
    page::{PageQuery, page},
    query::Query,
};
use crate::{
    error::Result,
    players::{
        Avatar,
        preferences::{self, Preferences, PreferencesRequest},
    },
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(get_my_preferences)
        .service(set_my_preferences)
        .service(list_avatars);
}

/// Get my preferences
#[utoipa::path(
    tag = "players",
    security(("token" = [])),
    responses((status = 200, description = "The preferences", body = Preferences)),
)]
#[get("/v1/me/preferences")]
async fn get_my_preferences(app: web::Data<App>, caller: Caller) -> Result<web::Json<Preferences>> {
    preferences::get(&app.db, caller.id).await.map(web::Json)
}

/// Choose my avatar, and whether I get emotes
#[utoipa::path(
    tag = "players",
    security(("token" = [])),
    request_body = PreferencesRequest,
    responses((status = 200, description = "The preferences", body = Preferences)),
)]
#[put("/v1/me/preferences")]
async fn set_my_preferences(
    app: web::Data<App>,
    caller: Caller,
    Body(body): Body<PreferencesRequest>,
) -> Result<web::Json<Preferences>> {
    preferences::set(&app.db, caller.id, &body)
        .await
        .map(web::Json)
        .map_err(account_gone)
}

#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"id": "panda", "emoji": "🐼"})))]
struct AvatarInfo {
    id: Avatar,
    /// For an app that has no picture of its own.
    emoji: &'static str,
}

page!(
    /// A page of avatars.
    AvatarPage of AvatarInfo
);

/// List the avatars
#[utoipa::path(
    tag = "players",
    params(PageQuery),
    responses((status = 200, description = "A page of them", body = AvatarPage)),
)]
#[get("/v1/avatars")]
async fn list_avatars(Query(page): Query<PageQuery>) -> Result<web::Json<AvatarPage>> {
    let describe = |&id: &Avatar| AvatarInfo {
        id,
        emoji: id.get_message().unwrap_or_default(),
    };
    AvatarPage::of(Avatar::VARIANTS.iter().map(describe), &page).map(web::Json)
}
