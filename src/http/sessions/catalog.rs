//! The games on offer, with their options, defaults and limits.

use actix_web::{get, web};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    catalog::GameInfo,
    error::Result,
    http::{App, page::PageQuery, query::Query},
};

#[derive(Serialize, ToSchema)]
struct GameList {
    items: Vec<GameInfo>,
    /// Present when more games follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

/// List the games that are switched on
#[utoipa::path(
    tag = "sessions",
    params(PageQuery),
    responses((status = 200, description = "The games", body = GameList)),
)]
#[get("/v1/games")]
pub async fn list_games(
    app: web::Data<App>,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<GameList>> {
    let (items, next_cursor) = page.of(app.settings.offer.describe())?;
    Ok(web::Json(GameList { items, next_cursor }))
}
