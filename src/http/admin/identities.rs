//! Signing a player in on the word of the studio's own server.

use std::collections::BTreeMap;

use actix_web::{HttpResponse, post, web};
use serde::Deserialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_with::{Bytes, de::DeserializeAsWrap};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    admin::{ActionKind, Operator, Use},
    error::Result,
    http::App,
    http::{
        accounts::signed_in,
        extract::{RawBody, parse_json},
        problem::problems,
    },
    players::{FirstName, Identity, LinkedBy, SignIn, link_identity, sign_in},
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"provider": "wechat", "subject": "oGZUI0egBJY1zhBYw2KhdUfwVJJE", "name": "小明"})))]
struct IdentityRequest {
    /// Your own name for the provider. Its case is ignored.
    #[schema(min_length = 1, max_length = 32)]
    provider: String,
    /// The provider's id for the person, such as a WeChat `openid` or Apple's `sub`.
    #[schema(min_length = 1, max_length = 255)]
    subject: String,
    /// The name of the new player, if this makes one. Any nickname will do: it is cleaned and cut
    /// to 32 characters, and one with nothing to show or with a blocked word gives a guest's name.
    name: Option<String>,
    /// A player to give the identity to, such as the guest who has been playing on the device.
    player_id: Option<Uuid>,
}

problems!(IdentityErrors: Banned, IdentityTaken);

/// Exchange an outside identity for a player's token
///
/// Call it from your own server, once the provider has vouched for the person. The first exchange
/// makes a player, and later ones sign the same player in.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    request_body = IdentityRequest,
    responses((status = 201, description = "A new token", body = SignIn), IdentityErrors),
)]
#[post("/v1/admin/identities")]
pub(super) async fn admin_exchange_identity(
    operator: Operator,
    app: web::Data<App>,
    RawBody(body): RawBody,
) -> Result<HttpResponse> {
    let body: IdentityRequest = parse_json(&with_whole_characters(&body).unwrap_or(body))?;
    let used = Use {
        player_id: body.player_id,
        ..Use::of(ActionKind::ExchangeIdentity)
    };
    let exchange = async {
        let identity = Identity::outside(&body.provider, &body.subject)?;
        match body.player_id {
            Some(player_id) => {
                link_identity(&app.db, &identity, player_id, LinkedBy::Operator).await
            }
            None => {
                let name = FirstName::Nickname(body.name.as_deref());
                let chips = app.policies.current().opening_chips;
                sign_in(&app.db, Some(&identity), name, chips).await
            }
        }
    };
    let describe = |sign_in: &SignIn| ("ok", Some(sign_in.player.id));
    Ok(signed_in(
        &used.record_with(&operator, exchange, describe).await?,
    ))
}

/// The body with any half of an emoji taken out of its `name`. JavaScript leaves one when it cuts
/// a nickname short, and JSON text may not hold it.
fn with_whole_characters(body: &[u8]) -> Option<Vec<u8>> {
    let mut fields: BTreeMap<String, Box<RawValue>> = serde_json::from_slice(body).ok()?;
    let name = fields
        .get_mut("name")
        .filter(|name| name.get().starts_with('"'))?;
    let bytes: DeserializeAsWrap<Vec<u8>, Bytes> = serde_json::from_str(name.get()).ok()?;
    let whole: String = bytes
        .into_inner()
        .utf8_chunks()
        .map(|chunk| chunk.valid())
        .collect();
    *name = to_raw_value(&whole).ok()?;
    serde_json::to_vec(&fields).ok()
}
