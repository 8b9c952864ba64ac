//! The operator's routes. Each needs a key with a scope. [`Use`](crate::admin::Use) checks that and
//! records the use, for every change and every look at a player.

mod chips;
mod feed;
mod identities;
mod keys;
mod players;
mod policy;
mod public;
mod record;
mod reports;
mod sanctions;
mod sessions;
mod totals;
mod tournaments;
mod webhooks;
mod words;

use actix_web::{FromRequest, HttpRequest, dev::Payload};
use futures_util::future::LocalBoxFuture;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::auth::{self, Bearer, Visitor};
use crate::{
    admin::{
        Operator, Scope,
        keys::{ADMIN_TOKEN_NAME, KEY_PREFIX, KeyHolder},
    },
    error::{Code, Error, Result, refuse},
    work::Reader,
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(identities::admin_exchange_identity)
        .service(chips::admin_adjust_chips)
        .service(feed::admin_read_feed);
    players::routes(cfg);
    sanctions::routes(cfg);
    sessions::routes(cfg);
    reports::routes(cfg);
    words::routes(cfg);
    public::routes(cfg);
    policy::routes(cfg);
    tournaments::routes(cfg);
    webhooks::routes(cfg);
    keys::routes(cfg);
    cfg.service(totals::admin_get_totals)
        .service(record::admin_list_actions);
}

async fn key_holder(request: &HttpRequest) -> Result<KeyHolder> {
    let app = auth::app(request);
    let looks_like_a_key = Bearer::text(request).is_some_and(|sent| sent.starts_with(KEY_PREFIX));
    if app.settings.admin_token.is_none() && !looks_like_a_key {
        refuse!(
            NotFound,
            "the admin routes need a key from `cardroom key`, since CARDROOM_ADMIN_TOKEN is not set"
        );
    }
    let Bearer(sent) = Bearer::of(request)?;
    if app.limits.is_admin_token(sent) {
        return Ok(KeyHolder::owner(ADMIN_TOKEN_NAME));
    }
    let holder = match looks_like_a_key {
        true => KeyHolder::of(&app.db, sent).await?,
        false => None,
    };
    app.limits.note_key(sent, holder.is_some());
    holder.ok_or_else(|| {
        Code::Unauthorized.because("this route needs the admin token, or a key that is not revoked")
    })
}

impl FromRequest for Operator {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            Ok(Self {
                key: key_holder(&request).await?,
                db: auth::app(&request).db.clone(),
            })
        })
    }
}

/// Who pays for an operator's long read.
fn reader(operator: &Operator) -> Reader {
    Reader::Operator(operator.key.id)
}

/// For a read that tells nothing private about a player, and so is not recorded.
fn visitor(operator: &Operator) -> Result<Visitor> {
    operator.key.require(Scope::Read)?;
    Ok(Visitor {
        player_id: None,
        reader: reader(operator),
    })
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct PlayerPath {
    /// The player's id
    id: Uuid,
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
