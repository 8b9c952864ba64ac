//! Reading the feed.

use actix_web::{get, web};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    admin::{Operator, Scope},
    error::Result,
    feed::FeedItem,
    http::{
        App,
        page::{PollQuery, decode_cursor, encode_cursor},
        problem::problems,
        query::Query,
    },
};

/// Named, so that another list's cursor does not pass for one.
#[derive(Serialize, Deserialize)]
struct Cursor {
    event: i64,
}

/// Events, oldest first.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"next_cursor": "eyJldmVudCI6MTE4Mn0", "items": [{
    "id": "5b0e6a3c-7f19-4d52-8c44-1e9a7d20b6f3", "type": "player.created", "at": "2026-03-02T08:15:00.480Z",
    "data": {"player_id": "7c9e6679-7425-40de-944b-e07fc1f90ae7"},
}]})))]
struct FeedPage {
    items: Vec<FeedItem>,
    /// Always present. Store it with what you did about the items.
    next_cursor: String,
}

problems!(FeedErrors: CursorExpired);

/// Read the feed
///
/// A reader who follows `next_cursor` gets every event once, in the order that every reader gets.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PollQuery),
    responses((status = 200, description = "The next events, if any", body = FeedPage), FeedErrors),
)]
#[get("/v1/admin/events")]
pub(super) async fn admin_read_feed(
    operator: Operator,
    app: web::Data<App>,
    Query(query): Query<PollQuery>,
) -> Result<web::Json<FeedPage>> {
    operator.key.require(Scope::Feed)?;
    let cursor: Option<Cursor> = query.cursor.as_deref().map(decode_cursor).transpose()?;
    let after = cursor.map(|cursor| cursor.event);
    let run = app
        .feed
        .read(after, query.limit.get() as i64, query.wait.checked()?)
        .await?;
    Ok(web::Json(FeedPage {
        items: run.items,
        next_cursor: encode_cursor(&Cursor { event: run.until }),
    }))
}
