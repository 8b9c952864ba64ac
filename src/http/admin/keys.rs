//! The operator's routes on keys.

use actix_web::{HttpResponse, delete, get, post, web};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::{
    admin::{
        ActionKind, Operator, Scope, Use,
        keys::{self, AdminKey, KeyHolder},
    },
    clock,
    error::Result,
    http::{
        extract::Body,
        page::{PageQuery, page},
        problem::problems,
        query::Query,
    },
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(admin_get_me)
        .service(admin_create_key)
        .service(admin_list_keys)
        .service(admin_revoke_key);
}

/// Get the name and scopes of the key in use
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    responses((status = 200, description = "The key", body = KeyHolder)),
)]
#[get("/v1/admin/me")]
async fn admin_get_me(operator: Operator) -> web::Json<KeyHolder> {
    web::Json(operator.key)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Support desk", "scopes": ["read", "support"]})))]
struct KeyRequest {
    /// Who or what holds it. No other key in use may have this name.
    #[schema(min_length = 1, max_length = 64)]
    name: String,
    #[schema(min_items = 1)]
    scopes: Vec<Scope>,
}

problems!(KeyErrors: NameTaken, LimitReached);

/// Make a key
///
/// Only its hash is stored. So if the answer is lost, revoke the key and make it again.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    request_body = KeyRequest,
    responses((status = 201, description = "The key, with its `secret`", body = AdminKey), KeyErrors),
)]
#[post("/v1/admin/keys")]
async fn admin_create_key(
    operator: Operator,
    Body(body): Body<KeyRequest>,
) -> Result<HttpResponse> {
    let id = clock::next_id();
    let create = keys::create(&operator.db, id, &body.name, body.scopes);
    let key = Use::on_target(ActionKind::CreateKey, id)
        .record(&operator, create)
        .await?;
    Ok(HttpResponse::Created().json(key))
}

page!(
    /// A page of keys, newest first.
    AdminKeyPage of AdminKey
);

/// List the keys, revoked ones too
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PageQuery),
    responses((status = 200, description = "A page of keys", body = AdminKeyPage)),
)]
#[get("/v1/admin/keys")]
async fn admin_list_keys(
    operator: Operator,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<AdminKeyPage>> {
    operator.key.require(Scope::Owner)?;
    let keys = keys::list(&operator.db, page.position()?, page.limit.rows_to_fetch()).await?;
    Ok(web::Json(AdminKeyPage::cut(keys, page.limit, |key| key.id)))
}

/// Revoke a key
///
/// It stops working at once, on every instance.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(("id" = Uuid, Path, description = "The key's id")),
    responses((status = 204, description = "The key is revoked")),
)]
#[delete("/v1/admin/keys/{id}")]
async fn admin_revoke_key(operator: Operator, id: web::Path<Uuid>) -> Result<HttpResponse> {
    let used = Use::on_target(ActionKind::RevokeKey, *id);
    used.record(&operator, keys::revoke(&operator.db, *id))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}
