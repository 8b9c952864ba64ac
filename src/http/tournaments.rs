//! Tournaments and seasons, for players.

use actix_web::{HttpRequest, HttpResponse, get, post, web};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::{
    auth::{Bearer, Caller, Visitor},
    board_page::{BoardPage, BoardQuery, Leaderboard},
    examples,
    idempotency::IdempotencyKey,
    page::{Limit, PageQuery, decode_cursor, page},
    problem::problems,
    query::Query,
    sessions,
};
use crate::{
    catalog::GameKind,
    error::Result,
    http::App,
    leaderboards::Period,
    sessions::Session,
    tournaments::{Era, ScoredGame, Tournament, TournamentFilter},
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(list_tournaments)
        .service(get_tournament)
        .service(enter_tournament)
        .service(open_tournament_game)
        .service(get_standings)
        .service(list_tournament_games);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct TournamentPath {
    /// The tournament's id
    pub id: Uuid,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct TournamentQuery {
    #[param(inline)]
    stage: Option<Era>,
    game: Option<GameKind>,
    /// The most items to return.
    #[serde(default)]
    #[param(inline)]
    limit: Limit,
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
}

page!(
    /// A page of tournaments and seasons, newest first.
    pub TournamentPage of Tournament
);

/// List tournaments and seasons
#[utoipa::path(
    tag = "tournaments",
    security((), ("token" = [])),
    params(TournamentQuery),
    responses((status = 200, description = "A page of them", body = TournamentPage)),
)]
#[get("/v1/tournaments")]
async fn list_tournaments(
    app: web::Data<App>,
    request: HttpRequest,
    Query(query): Query<TournamentQuery>,
) -> Result<web::Json<TournamentPage>> {
    list(&app, Visitor::of(&request).await?, query).await
}

pub async fn list(
    app: &App,
    visitor: Visitor,
    query: TournamentQuery,
) -> Result<web::Json<TournamentPage>> {
    let filter = TournamentFilter {
        era: query.stage,
        game: query.game,
        before: query.cursor.as_deref().map(decode_cursor).transpose()?,
    };
    let (tournaments, count) = (app.tournaments.clone(), query.limit.rows_to_fetch());
    let read = async move { tournaments.list(filter, visitor.player_id, count).await };
    let found = app.long_reads.run(visitor.reader, read).await?;
    Ok(web::Json(TournamentPage::cut(
        found,
        query.limit,
        |tournament| tournament.number,
    )))
}

problems!(ReadErrors: NotFound);

/// Get a tournament, with my entry
#[utoipa::path(
    tag = "tournaments",
    security((), ("token" = [])),
    params(TournamentPath),
    responses((status = 200, description = "The tournament", body = Tournament), ReadErrors),
)]
#[get("/v1/tournaments/{id}")]
async fn get_tournament(
    app: web::Data<App>,
    request: HttpRequest,
    path: web::Path<TournamentPath>,
) -> Result<web::Json<Tournament>> {
    let viewer = Visitor::of(&request).await?.player_id;
    app.tournaments.get(path.id, viewer).await.map(web::Json)
}

problems!(EntryErrors: NotFound, NotEligible, TournamentNotOpen, InsufficientChips);

/// Enter a tournament
///
/// Takes the entry fee. Entering again changes nothing, and neither does entering a season.
#[utoipa::path(
    tag = "tournaments",
    security(("token" = [])),
    params(TournamentPath),
    responses((status = 200, description = "The tournament, with the entry", body = Tournament), EntryErrors),
)]
#[post("/v1/tournaments/{id}/entries")]
async fn enter_tournament(
    app: web::Data<App>,
    caller: Caller,
    path: web::Path<TournamentPath>,
) -> Result<web::Json<Tournament>> {
    app.tournaments
        .enter(path.id, caller.id)
        .await
        .map(web::Json)
}

problems!(GameErrors: NotFound, NotEligible, TournamentNotOpen, NotEntered, NoGamesLeft, IdempotencyKeyReused, TooManySessions);

/// Open my next game in a tournament
///
/// While one is unfinished, it gives that one. A game that is left scores nothing.
#[utoipa::path(
    tag = "tournaments",
    security(("token" = [])),
    params(TournamentPath, IdempotencyKey),
    responses((status = 201, description = "The game", body = Session, example = examples::session), GameErrors),
)]
#[post("/v1/tournaments/{id}/sessions")]
async fn open_tournament_game(
    app: web::Data<App>,
    Bearer(token): Bearer,
    path: web::Path<TournamentPath>,
    key: IdempotencyKey,
) -> Result<HttpResponse> {
    let key = key.for_request("/v1/tournaments/{id}/sessions", &path.id)?;
    let answer = app.tournaments.open_game(path.id, token, key).await?;
    Ok(sessions::respond(HttpResponse::Created(), answer))
}

/// Read a tournament's standings
///
/// As a leaderboard whose `board` is `tournament`, and whose only period is `all_time`.
#[utoipa::path(
    tag = "tournaments",
    security((), ("token" = [])),
    params(TournamentPath, BoardQuery),
    responses((status = 200, description = "A page of the standings", body = Leaderboard), ReadErrors),
)]
#[get("/v1/tournaments/{id}/standings")]
async fn get_standings(
    app: web::Data<App>,
    request: HttpRequest,
    path: web::Path<TournamentPath>,
    Query(query): Query<BoardQuery>,
) -> Result<web::Json<Leaderboard>> {
    standings(&app, Visitor::of(&request).await?, path.id, &query).await
}

pub async fn standings(
    app: &App,
    visitor: Visitor,
    id: Uuid,
    query: &BoardQuery,
) -> Result<web::Json<Leaderboard>> {
    let heading = app.tournaments.heading(id).await?;
    let mut standings = query
        .read(app, visitor, heading.listing, query.in_tournament(id)?)
        .await?;
    for entry in standings.entries.iter_mut().chain(&mut standings.viewer) {
        entry.games_url = Some(format!(
            "/v1/tournaments/{id}/entries/{}/games",
            entry.player_id
        ));
    }
    Ok(web::Json(Leaderboard {
        board: "tournament",
        period: Period::AllTime,
        starts_at: Some(heading.starts_at),
        ends_at: Some(heading.ends_at),
        page: BoardPage::new(standings, &id),
    }))
}

page!(
    /// A page of the games behind a standing, oldest first.
    pub ScoredGamePage of ScoredGame
);

/// List the games behind a standing
#[utoipa::path(
    tag = "tournaments",
    security((), ("token" = [])),
    params(
        ("id" = Uuid, Path, description = "The tournament's id"),
        ("player_id" = Uuid, Path, description = "The player's id"),
        PageQuery,
    ),
    responses((status = 200, description = "A page of the games", body = ScoredGamePage), ReadErrors),
)]
#[get("/v1/tournaments/{id}/entries/{player_id}/games")]
async fn list_tournament_games(
    app: web::Data<App>,
    request: HttpRequest,
    path: web::Path<(Uuid, Uuid)>,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<ScoredGamePage>> {
    games(&app, Visitor::of(&request).await?, *path, page).await
}

pub async fn games(
    app: &App,
    visitor: Visitor,
    (id, player_id): (Uuid, Uuid),
    page: PageQuery,
) -> Result<web::Json<ScoredGamePage>> {
    let (tournaments, after) = (app.tournaments.clone(), page.position()?);
    let read = async move {
        tournaments
            .games(id, player_id, after, page.limit.rows_to_fetch())
            .await
    };
    let found = app.long_reads.run(visitor.reader, read).await?;
    Ok(web::Json(ScoredGamePage::cut(found, page.limit, |game| {
        game.session_id
    })))
}
