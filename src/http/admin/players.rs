//! The operator's routes on one player.

use actix_web::{HttpResponse, delete, get, post, put, web};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::{Operator, ReasonRequest};
use crate::{
    account_deletion::delete_account,
    admin::{self, ActionKind, AdminPlayer, ChipAdjustment, Search, Use},
    error::{Result, refuse},
    http::App,
    http::{
        extract::Body,
        idempotency::{self, IdempotencyKey},
        page::{Limit, PageQuery, decode_cursor},
        players::RenameRequest,
        problem::problems,
        query::Query,
        wallet::LedgerPage,
    },
    players::{self, Identity, Name, Username},
    request_keys::Answer,
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(admin_find_players)
        .service(admin_get_player)
        .service(admin_list_ledger)
        .service(admin_rename_player)
        .service(admin_delete_player)
        .service(admin_ban_player)
        .service(admin_unban_player)
        .service(admin_adjust_chips);
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct PlayerQuery {
    /// The start of a name, in any case.
    #[param(value_type = Option<String>)]
    name: Option<Name>,
    /// A whole username.
    #[param(value_type = Option<String>)]
    username: Option<Username>,
    /// With `subject`, an outside identity.
    provider: Option<String>,
    /// With `provider`, an outside identity.
    subject: Option<String>,
    /// The most items to return.
    #[serde(default)]
    #[param(inline)]
    limit: Limit,
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
}

/// A page of players.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"items": [{
    "id": "0b1f6c52-5d0e-4b53-9a43-6f1f0c2a7e11", "name": "Guest 4821", "providers": [], "chips": 1000,
    "chips_in_play": 0, "banned": false, "deleted": false, "created_at": "2026-03-01T19:02:41.007Z",
}]})))]
struct AdminPlayerPage {
    items: Vec<AdminPlayer>,
    /// Present when more players follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

/// Find players
///
/// Search by one of: `name`, `username`, or `provider` with `subject`.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PlayerQuery),
    responses((status = 200, description = "The players found", body = AdminPlayerPage)),
)]
#[get("/v1/admin/players")]
async fn admin_find_players(
    _: Operator,
    app: web::Data<App>,
    Query(query): Query<PlayerQuery>,
) -> Result<web::Json<AdminPlayerPage>> {
    let search = match (query.name, query.username, query.provider, query.subject) {
        (Some(name), None, None, None) => Search::Name(name),
        (None, Some(username), None, None) => Search::Username(username),
        (None, None, Some(provider), Some(subject)) => {
            Search::Identity(Identity::outside(&provider, &subject)?)
        }
        _ => refuse!(
            InvalidRequest,
            "search by one of: `name`, `username`, or `provider` with `subject`"
        ),
    };
    let after = query.cursor.as_deref().map(decode_cursor).transpose()?;
    let find = admin::find(&app.db, &search, after, query.limit.rows_to_fetch());
    let mut items = Use::of(ActionKind::FindPlayers)
        .record(&app.db, find)
        .await?;
    let next_cursor = query.limit.cut(&mut items, AdminPlayer::position);
    Ok(web::Json(AdminPlayerPage { items, next_cursor }))
}

/// Get a player
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(("id" = Uuid, Path, description = "The player's id")),
    responses((status = 200, description = "The player", body = AdminPlayer)),
)]
#[get("/v1/admin/players/{id}")]
async fn admin_get_player(
    _: Operator,
    app: web::Data<App>,
    id: web::Path<Uuid>,
) -> Result<web::Json<AdminPlayer>> {
    let used = Use::on_player(ActionKind::GetPlayer, *id);
    used.record(&app.db, admin::get(&app.db, *id))
        .await
        .map(web::Json)
}

/// List a player's chip movements
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(("id" = Uuid, Path, description = "The player's id"), PageQuery),
    responses((status = 200, description = "A page of the ledger", body = LedgerPage)),
)]
#[get("/v1/admin/players/{id}/ledger")]
async fn admin_list_ledger(
    _: Operator,
    app: web::Data<App>,
    id: web::Path<Uuid>,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<LedgerPage>> {
    let read = async {
        admin::get(&app.db, *id).await?;
        LedgerPage::read(&app.db, *id, &page).await
    };
    let used = Use::on_player(ActionKind::ListLedger, *id);
    used.record(&app.db, read).await.map(web::Json)
}

/// Rename a player
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(("id" = Uuid, Path, description = "The player's id")),
    request_body = RenameRequest,
    responses((status = 200, description = "The player, renamed", body = AdminPlayer)),
)]
#[put("/v1/admin/players/{id}")]
async fn admin_rename_player(
    _: Operator,
    app: web::Data<App>,
    id: web::Path<Uuid>,
    Body(body): Body<RenameRequest>,
) -> Result<web::Json<AdminPlayer>> {
    let rename = players::rename(&app.db, *id, &body.name);
    Use::on_player(ActionKind::Rename, *id)
        .record(&app.db, rename)
        .await?;
    admin::get(&app.db, *id).await.map(web::Json)
}

/// Delete a player's account
///
/// As `DELETE /v1/me` does, for a player who is banned or can no longer sign in.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(("id" = Uuid, Path, description = "The player's id")),
    responses((status = 204, description = "The account is deleted")),
)]
#[delete("/v1/admin/players/{id}")]
async fn admin_delete_player(
    _: Operator,
    app: web::Data<App>,
    id: web::Path<Uuid>,
) -> Result<HttpResponse> {
    Use::on_player(ActionKind::Delete, *id)
        .record(&app.db, delete_account(&app.db, &app.sessions, *id))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Ban a player
///
/// At once and on every instance, their tokens get `banned` and they are on no board.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(("id" = Uuid, Path, description = "The player's id")),
    request_body = ReasonRequest,
    responses((status = 200, description = "The player, banned", body = AdminPlayer)),
)]
#[post("/v1/admin/players/{id}/ban")]
async fn admin_ban_player(
    _: Operator,
    app: web::Data<App>,
    id: web::Path<Uuid>,
    Body(body): Body<ReasonRequest>,
) -> Result<web::Json<AdminPlayer>> {
    set_banned(&app, *id, true, &body).await
}

/// Lift a player's ban
///
/// Their tokens work again and their board entries return.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(("id" = Uuid, Path, description = "The player's id")),
    request_body = ReasonRequest,
    responses((status = 200, description = "The player, unbanned", body = AdminPlayer)),
)]
#[post("/v1/admin/players/{id}/unban")]
async fn admin_unban_player(
    _: Operator,
    app: web::Data<App>,
    id: web::Path<Uuid>,
    Body(body): Body<ReasonRequest>,
) -> Result<web::Json<AdminPlayer>> {
    set_banned(&app, *id, false, &body).await
}

async fn set_banned(
    app: &App,
    id: Uuid,
    banned: bool,
    why: &ReasonRequest,
) -> Result<web::Json<AdminPlayer>> {
    let action = if banned {
        ActionKind::Ban
    } else {
        ActionKind::Unban
    };
    let used = Use {
        reason: why.reason.as_deref(),
        ..Use::on_player(action, id)
    };
    used.record(&app.db, players::set_banned(&app.db, id, banned))
        .await?;
    admin::get(&app.db, id).await.map(web::Json)
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"amount": 50, "reason": "rewarded ad"})))]
struct ChipAdjustmentRequest {
    /// Chips to give, or if negative to take. Never 0.
    #[schema(minimum = -1_000_000_000, maximum = 1_000_000_000)]
    amount: i64,
    /// Kept in the record of admin actions, and never shown to players.
    #[schema(min_length = 1, max_length = 200)]
    reason: String,
}

problems!(AdjustmentErrors: InsufficientChips, IdempotencyKeyReused);

/// Give or take chips
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(
        ("id" = Uuid, Path, description = "The player's id"),
        ("Idempotency-Key" = String, Header, min_length = 1, max_length = 255,
         description = "Such as an ad's transaction id. A repeat within 24 hours changes nothing"),
    ),
    request_body = ChipAdjustmentRequest,
    responses((status = 200, description = "The chips moved", body = ChipAdjustment), AdjustmentErrors),
)]
#[post("/v1/admin/players/{id}/chips")]
async fn admin_adjust_chips(
    _: Operator,
    app: web::Data<App>,
    id: web::Path<Uuid>,
    key: IdempotencyKey,
    Body(body): Body<ChipAdjustmentRequest>,
) -> Result<HttpResponse> {
    let Some(key) = key.for_request("/v1/admin/players/{id}/chips", &body)? else {
        refuse!(
            InvalidRequest,
            "this route needs an `Idempotency-Key` header"
        );
    };
    let used = Use {
        amount: Some(body.amount),
        reason: Some(&body.reason),
        ..Use::on_player(ActionKind::AdjustChips, *id)
    };
    let adjust = admin::adjust_chips(&app.db, *id, body.amount, key);
    let describe = |answer: &Answer<_>| (if answer.replayed { "replayed" } else { "ok" }, None);
    Ok(idempotency::respond(
        used.record_with(&app.db, adjust, describe).await?,
    ))
}
