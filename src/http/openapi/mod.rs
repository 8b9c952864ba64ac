//! The OpenAPI document, made from the routes and reshaped for client generators.

mod errors;
mod games;
mod schemas;

use std::borrow::Cow;

use actix_web::{
    HttpResponse,
    http::header::{ContentEncoding, ContentType},
    web,
};
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa_actix_web::AppExt;
use utoipa_swagger_ui::Config;

use super::{examples, problem::Problem};
use crate::error::{Error, Result, refuse};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "cardroom",
        description = "Card games, with play chips, leaderboards and replays.\n\n\
            Sign in with `POST /v1/auth/guest` and send the token as `Authorization: Bearer …`. \
            A response omits an absent value; in a request `null` means absent. Every error is a \
            Problem with a stable `code`. Enumerations are open: expect values that are not listed.",
    ),
    tags(
        (name = "accounts", description = "Signing in and out"),
        (name = "sessions", description = "Tables, actions, live updates and replays"),
        (name = "players", description = "The caller, and public profiles"),
        (name = "friends", description = "Friends, blocks, emotes and the inbox"),
        (name = "chips", description = "The ledger and grants"),
        (name = "leaderboards", description = "Rankings by day, week and all time"),
        (name = "tournaments", description = "Tournaments and seasons, with prizes"),
        (name = "admin", description = "For operators, with a key"),
        (name = "operations", description = "Health checks"),
    ),
    components(schemas(Problem))
)]
struct Base;

pub fn document() -> Value {
    let app = actix_web::App::new()
        .into_utoipa_app()
        .openapi(Base::openapi());
    let mut document = json!(app.configure(super::routes).split_for_parts().1);
    document["servers"] = json!([{"url": "/"}]);
    document["components"]["securitySchemes"] = json!({
        "token": {"type": "http", "scheme": "bearer", "description": "A player's token"},
        "admin_token": {"type": "http", "scheme": "bearer", "description": "An admin key, or CARDROOM_ADMIN_TOKEN"},
    });
    games::complete(&mut document["components"]["schemas"]);
    examples::add_to(&mut document["components"]["schemas"]);
    describe_replays(&mut document);
    errors::complete(&mut document);
    schemas::simplify(&mut document);
    document
}

/// An operation that takes an `Idempotency-Key` may answer with `Idempotent-Replayed`.
fn describe_replays(document: &mut Value) {
    for operation in values_mut(&mut document["paths"]).flat_map(values_mut) {
        let mut parameters = operation
            .get("parameters")
            .and_then(Value::as_array)
            .into_iter()
            .flatten();
        if !parameters.any(|parameter| parameter["name"] == "Idempotency-Key") {
            continue;
        }
        let responses = operation["responses"].as_object_mut().into_iter().flatten();
        for (_, success) in responses.filter(|(status, _)| status.starts_with('2')) {
            success["headers"]["Idempotent-Replayed"] = json!({
                "description": "`true` if this repeats an earlier request, and so changed nothing",
                "schema": {"type": "string"},
            });
        }
    }
}

/// `/openapi.json`, and Swagger UI at `/docs`.
pub(super) fn pages(cfg: &mut web::ServiceConfig, document: web::Bytes) {
    let serve_document = move || {
        std::future::ready(
            HttpResponse::Ok()
                .content_type(ContentType::json())
                .body(document.clone()),
        )
    };
    cfg.route("/openapi.json", web::get().to(serve_document))
        .route("/docs", web::get().to(async || web::Redirect::to("docs/")))
        .route("/docs/{file:.*}", web::get().to(swagger_file));
}

async fn swagger_file(name: web::Path<String>) -> Result<HttpResponse> {
    let config = Config::from("../openapi.json")
        .validator_url("none")
        .use_base_layout();
    let Some(file) = utoipa_swagger_ui::serve(&name, config.into()).map_err(Error::internal)?
    else {
        refuse!(NotFound, "the docs have no file {name}");
    };
    let mut response = HttpResponse::Ok();
    if file.gzpipped {
        response.insert_header(ContentEncoding::Gzip);
    }
    let bytes = match file.bytes {
        Cow::Borrowed(embedded) => web::Bytes::from_static(embedded),
        Cow::Owned(made) => made.into(),
    };
    Ok(response.content_type(file.content_type).body(bytes))
}

/// The values of a JSON object; nothing for any other value.
fn values_mut(object: &mut Value) -> impl Iterator<Item = &mut Value> {
    object
        .as_object_mut()
        .into_iter()
        .flat_map(|object| object.values_mut())
}
