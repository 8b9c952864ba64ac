//! Exporting all that is held on a player.

use actix_web::{
    HttpResponse, get,
    http::header::{ContentDisposition, ContentType},
    web,
};
use futures_util::TryStreamExt;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{App, auth::Caller};
use crate::{error::Result, export::Export, work::Reader};

/// The account as `player`, and a list for each kind of record. More may be added.
#[derive(ToSchema)]
#[schema(value_type = Object)]
#[expect(dead_code, reason = "it only names a schema")]
pub struct PlayerExport(serde_json::Value);

/// Export all that is held on me
///
/// One JSON file. It holds no password, token or hash.
#[utoipa::path(
    tag = "players",
    security(("token" = [])),
    responses((status = 200, description = "The export", body = PlayerExport)),
)]
#[get("/v1/me/export")]
pub async fn export_me(app: web::Data<App>, caller: Caller) -> Result<HttpResponse> {
    app.limits.check_export(caller.id)?;
    respond(&app, caller.id, Reader::Player(caller.id)).await
}

/// A failure midway breaks the connection, so that a part is never taken for the whole.
pub async fn respond(app: &App, player_id: Uuid, reader: Reader) -> Result<HttpResponse> {
    let export = Export {
        db: app.db.clone(),
        long_reads: app.long_reads.clone(),
        is_for_operator: matches!(reader, Reader::Operator(_)),
        reader,
        player_id,
    };
    Ok(HttpResponse::Ok()
        .insert_header(ContentType::json())
        .insert_header(ContentDisposition::attachment(format!(
            "cardroom-{player_id}.json"
        )))
        .streaming(export.start().await?.map_ok(web::Bytes::from)))
}
