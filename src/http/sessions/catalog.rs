//! The games on offer, with their options, defaults and limits.

use std::sync::Arc;

use actix_web::{get, web};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    catalog::GameInfo,
    error::Result,
    http::{App, page::PageQuery, query::Query},
    policy::Policy,
};

#[derive(Serialize, ToSchema)]
pub struct GameList {
    items: Vec<GameInfo>,
    /// Present when more games follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
    #[schema(value_type = Policy)]
    policy: Arc<Policy>,
}

/// List the games that are switched on, and the policy in force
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
    list(&app, &page)
}

pub fn list(app: &App, page: &PageQuery) -> Result<web::Json<GameList>> {
    let policy = app.policies.current();
    let games = app.settings.offer.describe(|game| policy.part_of(game))?;
    let (items, next_cursor) = page.of(games)?;
    Ok(web::Json(GameList {
        items,
        next_cursor,
        policy,
    }))
}
