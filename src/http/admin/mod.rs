//! The operator's routes. They exist only when an admin token is set, and each use is recorded.

mod identities;
mod players;
mod policy;
mod tournaments;

use actix_web::{FromRequest, HttpRequest, HttpResponse, dev::Payload, get, post, web};
use futures_util::future::{Ready, ready};
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::{
    auth::{self, Bearer},
    page::{Limit, decode_cursor},
    problem::problems,
    query::Query,
};
use crate::{
    admin::{self, ActionKind, AdminAction, Use},
    error::{Error, Result, refuse},
    http::App,
    players::TokenHash,
};

pub fn routes(cfg: &mut ServiceConfig) {
    players::routes(cfg);
    policy::routes(cfg);
    tournaments::routes(cfg);
    cfg.service(admin_cancel_session)
        .service(identities::admin_exchange_identity)
        .service(admin_list_actions);
}

/// Proof that the request carries the admin token.
struct Operator;

impl Operator {
    fn check(request: &HttpRequest) -> Result<Self> {
        let Some(admin_token) = &auth::app(request).settings.admin_token else {
            refuse!(
                NotFound,
                "there are no admin routes, since CARDROOM_ADMIN_TOKEN is not set"
            );
        };
        let Bearer(sent) = Bearer::of(request)?;
        if !bool::from(sent.0.ct_eq(&TokenHash::of(admin_token).0)) {
            refuse!(Unauthorized, "this route needs the admin token");
        }
        Ok(Self)
    }
}

impl FromRequest for Operator {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Self::check(request))
    }
}

/// Why an operator is acting.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"reason": "support ticket 1182"})))]
struct ReasonRequest {
    /// Kept in the record of admin actions, and never shown to players.
    #[schema(min_length = 1, max_length = 200)]
    reason: Option<String>,
}

problems!(CancelErrors: SessionOver);

/// Cancel an unfinished session
///
/// Every buy-in and every open bet is refunded. Rounds that are already settled stand.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(("id" = Uuid, Path, description = "The session's id")),
    responses((status = 204, description = "The session is cancelled"), CancelErrors),
)]
#[post("/v1/admin/sessions/{id}/cancel")]
async fn admin_cancel_session(
    _: Operator,
    app: web::Data<App>,
    id: web::Path<Uuid>,
) -> Result<HttpResponse> {
    let used = Use {
        session_id: Some(*id),
        ..Use::of(ActionKind::CancelSession)
    };
    used.record(&app.db, app.sessions.play.cancel(*id)).await?;
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ActionQuery {
    /// Only the actions on this player.
    player_id: Option<Uuid>,
    /// The most items to return.
    #[serde(default)]
    #[param(inline)]
    limit: Limit,
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
}

/// A page of the operator's actions, newest first.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"items": [{
    "id": "019cad9e-41c0-7d3a-8f6e-2b5c9d0a4e77", "at": "2026-03-02T08:15:00.480Z",
    "action": "adjust_chips", "player_id": "7c9e6679-7425-40de-944b-e07fc1f90ae7",
    "amount": 50, "reason": "rewarded ad", "outcome": "ok",
}]})))]
struct AdminActionPage {
    items: Vec<AdminAction>,
    /// Present when older actions follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

/// List the recorded uses of the admin routes
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(ActionQuery),
    responses((status = 200, description = "A page of the record", body = AdminActionPage)),
)]
#[get("/v1/admin/actions")]
async fn admin_list_actions(
    _: Operator,
    app: web::Data<App>,
    Query(query): Query<ActionQuery>,
) -> Result<web::Json<AdminActionPage>> {
    let before = query.cursor.as_deref().map(decode_cursor).transpose()?;
    let list = admin::list_actions(
        &app.db,
        query.player_id,
        before,
        query.limit.rows_to_fetch(),
    );
    let mut items = Use::of(ActionKind::ListActions)
        .record(&app.db, list)
        .await?;
    let next_cursor = query.limit.cut(&mut items, |action| action.id);
    Ok(web::Json(AdminActionPage { items, next_cursor }))
}
