//! Leaderboards.

use actix_web::{HttpRequest, get, web};
use serde::{
    Deserialize, Serialize,
    de::{IntoDeserializer, value},
};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{
    auth::Visitor,
    board_page::{BoardPage, BoardQuery, Leaderboard},
    page::PageQuery,
    problem::problems,
    query::Query,
};
use crate::{
    calendar::Day,
    clock,
    error::{Code, Result},
    http::App,
    leaderboards::{BoardName, Period},
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(list_leaderboards).service(get_leaderboard);
}

/// Every board.
#[derive(Serialize, ToSchema)]
pub struct LeaderboardList {
    items: Vec<LeaderboardSummary>,
    /// Present when more boards follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
    /// The time zone in which days and weeks begin.
    timezone: String,
}

/// A board and the periods that it is kept for.
#[derive(Serialize, ToSchema)]
struct LeaderboardSummary {
    board: BoardName,
    periods: Vec<Period>,
    lower_is_better: bool,
}

/// List the boards
#[utoipa::path(
    tag = "leaderboards",
    params(PageQuery),
    responses((status = 200, description = "The boards", body = LeaderboardList)),
)]
#[get("/v1/leaderboards")]
async fn list_leaderboards(
    app: web::Data<App>,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<LeaderboardList>> {
    list(&app, &page)
}

pub fn list(app: &App, page: &PageQuery) -> Result<web::Json<LeaderboardList>> {
    let summary = |board: BoardName| LeaderboardSummary {
        board,
        periods: board.periods().to_vec(),
        lower_is_better: board.lower_is_better(),
    };
    let (items, next_cursor) = page.of(BoardName::all().map(summary))?;
    Ok(web::Json(LeaderboardList {
        items,
        next_cursor,
        timezone: app.settings.timezone.name().to_owned(),
    }))
}

problems!(BoardErrors: NotFound);

/// Read a board
///
/// Best first, with exact ranks. Only `around` and `among` need a token.
#[utoipa::path(
    tag = "leaderboards",
    security((), ("token" = [])),
    params(("board" = BoardName, Path, description = "The board's name"), BoardQuery),
    responses((status = 200, description = "A page of the board", body = Leaderboard), BoardErrors),
)]
#[get("/v1/leaderboards/{board}")]
async fn get_leaderboard(
    app: web::Data<App>,
    request: HttpRequest,
    name: web::Path<String>,
    Query(query): Query<BoardQuery>,
) -> Result<web::Json<Leaderboard>> {
    read(&app, Visitor::of(&request).await?, &name, &query).await
}

pub async fn read(
    app: &App,
    visitor: Visitor,
    name: &str,
    query: &BoardQuery,
) -> Result<web::Json<Leaderboard>> {
    let board = BoardName::deserialize(name.into_deserializer())
        .map_err(|error: value::Error| Code::NotFound.because(format!("board: {error}")))?;
    let zone = app.settings.timezone;
    let (asked, start) = query.on_board(board, Day::at(clock::now(), zone).date)?;
    let standings = query.read(app, visitor, asked.into(), start).await?;
    let days = asked.period.around(Day {
        date: asked.date,
        zone,
    });
    Ok(web::Json(Leaderboard {
        board: board.name,
        period: asked.period,
        starts_at: days.map(|(first, _)| first.starts_at().into()),
        ends_at: days.map(|(_, next)| next.starts_at().into()),
        page: BoardPage::new(standings, &asked),
    }))
}
