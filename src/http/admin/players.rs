//! The operator's routes on one player.

use actix_web::{HttpResponse, delete, get, put, web};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{PlayerPath, reader};
use crate::{
    account_deletion::delete_account,
    admin::{self, ActionKind, AdminPlayer, Operator, Search, Use},
    error::{Result, refuse},
    http::{
        App,
        export::{self, PlayerExport},
        extract::Body,
        page::{Limit, PageQuery, decode_cursor, page},
        query::Query,
        wallet::LedgerPage,
    },
    moderation::opponents::{self, Opponent},
    players::{self, Identity, Name, Username},
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(admin_find_players)
        .service(admin_get_player)
        .service(admin_list_ledger)
        .service(admin_rename_player)
        .service(admin_delete_player)
        .service(admin_export_player)
        .service(admin_list_opponents);
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct PlayerQuery {
    /// The start of a name, in any case.
    #[param(value_type = Option<String>)]
    name: Option<Name>,
    /// Any part of a name, whatever its case, width, accents and spacing.
    #[param(value_type = Option<String>)]
    name_contains: Option<Name>,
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

page!(
    /// A page of players.
    AdminPlayerPage of AdminPlayer
);

/// Find players
///
/// Search by one of: `name`, `name_contains`, `username`, or `provider` with `subject`.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PlayerQuery),
    responses((status = 200, description = "The players found", body = AdminPlayerPage)),
)]
#[get("/v1/admin/players")]
async fn admin_find_players(
    operator: Operator,
    app: web::Data<App>,
    Query(query): Query<PlayerQuery>,
) -> Result<web::Json<AdminPlayerPage>> {
    let identity = query.provider.as_deref().zip(query.subject.as_deref());
    let is_half_an_identity = query.provider.is_some() != query.subject.is_some();
    let identity = identity
        .map(|(provider, subject)| Identity::outside(provider, subject))
        .transpose()?;
    let mut asked = (query.name.map(Search::Name).into_iter())
        .chain(query.name_contains.map(Search::PartOfName))
        .chain(query.username.map(Search::Username))
        .chain(identity.map(Search::Identity));
    let (Some(search), None, false) = (asked.next(), asked.next(), is_half_an_identity) else {
        refuse!(
            InvalidRequest,
            "search by one of: `name`, `name_contains`, `username`, or `provider` with `subject`"
        );
    };
    let after = query.cursor.as_deref().map(decode_cursor).transpose()?;
    let find = admin::find(&app.db, &search, after, query.limit.rows_to_fetch());
    let found = Use::of(ActionKind::FindPlayers)
        .record(&operator, find)
        .await?;
    Ok(web::Json(AdminPlayerPage::cut(
        found,
        query.limit,
        AdminPlayer::position,
    )))
}

/// Get a player
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PlayerPath),
    responses((status = 200, description = "The player", body = AdminPlayer)),
)]
#[get("/v1/admin/players/{id}")]
async fn admin_get_player(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<PlayerPath>,
) -> Result<web::Json<AdminPlayer>> {
    let used = Use::on_player(ActionKind::GetPlayer, path.id);
    used.record(&operator, admin::get(&app.db, path.id))
        .await
        .map(web::Json)
}

/// List a player's chip movements
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PlayerPath, PageQuery),
    responses((status = 200, description = "A page of the ledger", body = LedgerPage)),
)]
#[get("/v1/admin/players/{id}/ledger")]
async fn admin_list_ledger(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<PlayerPath>,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<LedgerPage>> {
    let read = async {
        admin::get(&app.db, path.id).await?;
        LedgerPage::read(&app.db, path.id, &page).await
    };
    let used = Use::on_player(ActionKind::ListLedger, path.id);
    used.record(&operator, read).await.map(web::Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Player 4821", "name_locked": true})))]
struct AdminRenameRequest {
    /// It may hold a blocked or reserved word.
    #[schema(value_type = String, min_length = 1, max_length = 32)]
    name: Name,
    /// Locks or unlocks the name in the same step.
    name_locked: Option<bool>,
}

/// Rename a player
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PlayerPath),
    request_body = AdminRenameRequest,
    responses((status = 200, description = "The player, renamed", body = AdminPlayer)),
)]
#[put("/v1/admin/players/{id}")]
async fn admin_rename_player(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<PlayerPath>,
    Body(body): Body<AdminRenameRequest>,
) -> Result<web::Json<AdminPlayer>> {
    let rename = players::impose_name(&app.db, path.id, &body.name, body.name_locked);
    Use::on_player(ActionKind::Rename, path.id)
        .record(&operator, rename)
        .await?;
    admin::get(&app.db, path.id).await.map(web::Json)
}

/// Delete a player's account
///
/// As `DELETE /v1/me` does, for a player who is banned or can no longer sign in. A banned player's
/// identities stay shut out for as long as the ban lasts.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PlayerPath),
    responses((status = 204, description = "The account is deleted")),
)]
#[delete("/v1/admin/players/{id}")]
async fn admin_delete_player(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<PlayerPath>,
) -> Result<HttpResponse> {
    Use::on_player(ActionKind::Delete, path.id)
        .record(
            &operator,
            delete_account(&app.db, &app.sessions, &app.providers, path.id),
        )
        .await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Export all that is held on a player
///
/// As `GET /v1/me/export`, with operators' reasons and the reports of the player in full.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PlayerPath),
    responses((status = 200, description = "The export", body = PlayerExport)),
)]
#[get("/v1/admin/players/{id}/export")]
async fn admin_export_player(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<PlayerPath>,
) -> Result<HttpResponse> {
    let used = Use::on_player(ActionKind::Export, path.id);
    used.record(&operator, export::respond(&app, path.id, reader(&operator)))
        .await
}

page!(
    /// A page of opponents, most often beaten first.
    OpponentPage of Opponent
);

/// List whom a player most often wins from
///
/// It looks at the ranked games among the player's latest 2,000 sessions.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PlayerPath, PageQuery),
    responses((status = 200, description = "A page of opponents", body = OpponentPage)),
)]
#[get("/v1/admin/players/{id}/opponents")]
async fn admin_list_opponents(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<PlayerPath>,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<OpponentPage>> {
    let (db, id) = (app.db.clone(), path.id);
    let read = app.long_reads.run(reader(&operator), async move {
        admin::get(&db, id).await?;
        opponents::of(&db, id).await
    });
    let used = Use::on_player(ActionKind::ListOpponents, id);
    let (items, next_cursor) = page.of(used.record(&operator, read).await?)?;
    Ok(web::Json(OpponentPage { items, next_cursor }))
}
