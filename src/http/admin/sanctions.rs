//! Bans, and the restrictions that stop short of one.

use actix_web::{post, put, web};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{PlayerPath, ReasonRequest};
use crate::{
    admin::{self, ActionKind, AdminPlayer, Operator, Use},
    engine::Time,
    error::Result,
    http::extract::Body,
    players::sanctions,
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(admin_ban_player)
        .service(admin_unban_player)
        .service(admin_restrict_player);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"reason": "support ticket 1182", "message": "Throwing games"})))]
struct BanRequest {
    /// Kept in the record of admin actions, and never shown to players.
    #[schema(min_length = 1, max_length = 200)]
    reason: Option<String>,
    /// The reason that the player sees.
    #[schema(min_length = 1, max_length = 200)]
    message: Option<String>,
    /// Without it the ban has no end.
    #[schema(value_type = Option<String>, format = DateTime)]
    ends_at: Option<Time>,
}

/// Ban a player
///
/// At once and on every instance, their tokens get `banned` and they are on no board. It replaces
/// any ban that they have.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PlayerPath),
    request_body = BanRequest,
    responses((status = 200, description = "The player, banned", body = AdminPlayer)),
)]
#[post("/v1/admin/players/{id}/ban")]
async fn admin_ban_player(
    operator: Operator,
    path: web::Path<PlayerPath>,
    Body(body): Body<BanRequest>,
) -> Result<web::Json<AdminPlayer>> {
    let ban = sanctions::ban(&operator.db, path.id, body.ends_at, body.message.as_deref());
    Use::on_player(ActionKind::Ban, path.id)
        .because(&body.reason)
        .record(&operator, ban)
        .await?;
    admin::get(&operator.db, path.id).await.map(web::Json)
}

/// Lift a player's ban
///
/// Their tokens work again and their board entries return. If they have been deleted, their
/// identities can start a new account.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PlayerPath),
    request_body = ReasonRequest,
    responses((status = 200, description = "The player, unbanned", body = AdminPlayer)),
)]
#[post("/v1/admin/players/{id}/unban")]
async fn admin_unban_player(
    operator: Operator,
    path: web::Path<PlayerPath>,
    Body(body): Body<ReasonRequest>,
) -> Result<web::Json<AdminPlayer>> {
    let unban = sanctions::unban(&operator.db, path.id);
    Use::on_player(ActionKind::Unban, path.id)
        .because(&body.reason)
        .record(&operator, unban)
        .await?;
    admin::get(&operator.db, path.id).await.map(web::Json)
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"off_boards": true, "reason": "support ticket 1182"})))]
struct RestrictionRequest {
    /// The player plays on, but is on no board and wins no prize.
    off_boards: Option<bool>,
    /// Only an operator can rename the player.
    name_locked: Option<bool>,
    /// Kept in the record of admin actions, and never shown to players.
    #[schema(min_length = 1, max_length = 200)]
    reason: Option<String>,
}

/// Take a player off the boards or lock their name, or undo either
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PlayerPath),
    request_body = RestrictionRequest,
    responses((status = 200, description = "The player", body = AdminPlayer)),
)]
#[put("/v1/admin/players/{id}/restrictions")]
async fn admin_restrict_player(
    operator: Operator,
    path: web::Path<PlayerPath>,
    Body(body): Body<RestrictionRequest>,
) -> Result<web::Json<AdminPlayer>> {
    let restrict = sanctions::restrict(&operator.db, path.id, body.off_boards, body.name_locked);
    Use::on_player(ActionKind::Restrict, path.id)
        .because(&body.reason)
        .record(&operator, restrict)
        .await?;
    admin::get(&operator.db, path.id).await.map(web::Json)
}
