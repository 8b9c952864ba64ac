//! Public reads again under `/v1/admin`, so that a proxy need let the console reach nothing else.

use actix_web::{get, web};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::visitor;
use crate::{
    admin::Operator,
    error::Result,
    http::{
        App,
        board_page::{BoardQuery, Leaderboard},
        leaderboards::{self, LeaderboardList},
        page::PageQuery,
        query::Query,
        sessions::catalog::{self, GameList},
        tournaments::{self, ScoredGamePage, TournamentPage, TournamentPath, TournamentQuery},
    },
    leaderboards::BoardName,
    tournaments::Tournament,
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(admin_list_games)
        .service(admin_list_leaderboards)
        .service(admin_get_leaderboard)
        .service(admin_list_tournaments)
        .service(admin_get_tournament)
        .service(admin_get_standings)
        .service(admin_list_tournament_games);
}

/// List the games and the policy in force
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PageQuery),
    responses((status = 200, description = "As the public route answers", body = GameList)),
)]
#[get("/v1/admin/games")]
async fn admin_list_games(
    operator: Operator,
    app: web::Data<App>,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<GameList>> {
    visitor(&operator)?;
    catalog::list(&app, &page)
}

/// List the boards
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PageQuery),
    responses((status = 200, description = "As the public route answers", body = LeaderboardList)),
)]
#[get("/v1/admin/leaderboards")]
async fn admin_list_leaderboards(
    operator: Operator,
    app: web::Data<App>,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<LeaderboardList>> {
    visitor(&operator)?;
    leaderboards::list(&app, &page)
}

/// Read a board
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(("board" = BoardName, Path, description = "The board's name"), BoardQuery),
    responses((status = 200, description = "As the public route answers", body = Leaderboard)),
)]
#[get("/v1/admin/leaderboards/{board}")]
async fn admin_get_leaderboard(
    operator: Operator,
    app: web::Data<App>,
    name: web::Path<String>,
    Query(query): Query<BoardQuery>,
) -> Result<web::Json<Leaderboard>> {
    leaderboards::read(&app, visitor(&operator)?, &name, &query).await
}

/// List tournaments and seasons
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(TournamentQuery),
    responses((status = 200, description = "As the public route answers", body = TournamentPage)),
)]
#[get("/v1/admin/tournaments")]
async fn admin_list_tournaments(
    operator: Operator,
    app: web::Data<App>,
    Query(query): Query<TournamentQuery>,
) -> Result<web::Json<TournamentPage>> {
    tournaments::list(&app, visitor(&operator)?, query).await
}

/// Get a tournament
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(TournamentPath),
    responses((status = 200, description = "As the public route answers", body = Tournament)),
)]
#[get("/v1/admin/tournaments/{id}")]
async fn admin_get_tournament(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<TournamentPath>,
) -> Result<web::Json<Tournament>> {
    app.tournaments
        .get(path.id, visitor(&operator)?.player_id)
        .await
        .map(web::Json)
}

/// Read a tournament's standings
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(TournamentPath, BoardQuery),
    responses((status = 200, description = "As the public route answers", body = Leaderboard)),
)]
#[get("/v1/admin/tournaments/{id}/standings")]
async fn admin_get_standings(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<TournamentPath>,
    Query(query): Query<BoardQuery>,
) -> Result<web::Json<Leaderboard>> {
    tournaments::standings(&app, visitor(&operator)?, path.id, &query).await
}

/// List the games behind a standing
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(
        ("id" = Uuid, Path, description = "The tournament's id"),
        ("player_id" = Uuid, Path, description = "The player's id"),
        PageQuery,
    ),
    responses((status = 200, description = "As the public route answers", body = ScoredGamePage)),
)]
#[get("/v1/admin/tournaments/{id}/entries/{player_id}/games")]
async fn admin_list_tournament_games(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<(Uuid, Uuid)>,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<ScoredGamePage>> {
    tournaments::games(&app, visitor(&operator)?, *path, page).await
}
