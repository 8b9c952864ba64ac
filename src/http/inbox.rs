//! The caller's inbox.

use actix_web::{HttpResponse, delete, get, web};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::{
    App,
    auth::Caller,
    page::{PollQuery, decode_cursor, encode_cursor},
    problem::problems,
    query::Query,
};
use crate::{error::Result, inbox::InboxItem, players};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(read_inbox).service(dismiss_inbox_item);
}

/// Named, so that another list's cursor does not pass for one.
#[derive(Serialize, Deserialize)]
struct Cursor {
    item: i64,
}

/// Items, oldest first.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"next_cursor": "eyJpdGVtIjoxMTgyfQ", "items": [{
    "id": "5b0e6a3c-7f19-4d52-8c44-1e9a7d20b6f3", "type": "chips.granted", "chips": 500, "message": "Sorry for the outage",
    "at": "2026-03-02T08:15:00.480Z", "expires_at": "2026-04-01T08:15:00.480Z",
}]})))]
struct InboxPage {
    items: Vec<InboxItem>,
    /// Always present.
    next_cursor: String,
}

problems!(InboxErrors: CursorExpired);

/// Read my inbox, or wait for an item
///
/// It leaves out what no longer holds, such as a turn that has been taken.
#[utoipa::path(
    tag = "friends",
    security(("token" = [])),
    params(PollQuery),
    responses((status = 200, description = "The next items, if any", body = InboxPage), InboxErrors),
)]
#[get("/v1/me/inbox")]
async fn read_inbox(
    app: web::Data<App>,
    caller: Caller,
    Query(query): Query<PollQuery>,
) -> Result<web::Json<InboxPage>> {
    let cursor: Option<Cursor> = query.cursor.as_deref().map(decode_cursor).transpose()?;
    let (after, wait) = (
        cursor.map_or(0, |cursor| cursor.item),
        query.wait.checked()?,
    );
    let items = app
        .inboxes
        .read(caller.id, after, query.limit.get() as i64, wait)
        .await?;
    if !items.is_empty() && !wait.is_zero() {
        // The token may have been revoked during the wait.
        players::authenticate(&app.db, caller.token).await?;
    }
    let next_cursor = encode_cursor(&Cursor {
        item: items.last().map_or(after, |last| last.number),
    });
    Ok(web::Json(InboxPage { items, next_cursor }))
}

problems!(DismissErrors: NotFound);

/// Dismiss an item of my inbox
#[utoipa::path(
    tag = "friends",
    security(("token" = [])),
    params(("id" = Uuid, Path, description = "The item's id")),
    responses((status = 204, description = "The item is gone"), DismissErrors),
)]
#[delete("/v1/me/inbox/{id}")]
async fn dismiss_inbox_item(
    app: web::Data<App>,
    caller: Caller,
    id: web::Path<Uuid>,
) -> Result<HttpResponse> {
    app.inboxes.dismiss(caller.id, *id).await?;
    Ok(HttpResponse::NoContent().finish())
}
