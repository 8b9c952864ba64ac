//! Signing in through Apple, Google or WeChat, and a player's list of those.

use actix_web::{HttpRequest, HttpResponse, delete, get, post, web};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{
    App,
    accounts::signed_in,
    auth::{Caller, MeantPlayer, account_gone},
    extract::Body,
    idempotency::IdempotencyKey,
    page::{PageQuery, page},
    problem::problems,
    query::Query,
};
use crate::{
    error::{Code, Result},
    players::{self, FirstName, LinkedBy, LinkedIdentity, SignIn},
    providers::{AuthorizationCode, Proven},
    request_keys::RequestKey,
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(sign_in_with_google)
        .service(sign_in_with_apple)
        .service(sign_in_with_wechat)
        .service(list_my_identities)
        .service(unlink_my_identity);
}

/// With a player's token it links the identity to that player. The token is checked first, since
/// checking the proof may use it up.
async fn sign_in_or_link(
    app: &App,
    request: &HttpRequest,
    nickname: Option<&str>,
    proof: impl Future<Output = Result<impl Into<Proven>>>,
) -> Result<HttpResponse> {
    app.limits.check_sign_in(request)?;
    let caller = Caller::if_signed_in(request).await?;
    let Proven { identity, grant } = proof.await?.into();
    let sign_in = match caller {
        Some(caller) => {
            let linked = players::link_identity(&app.db, &identity, caller.id, LinkedBy::Player);
            linked.await.map_err(account_gone)
        }
        None => {
            let chips = app.policies.current().opening_chips;
            players::sign_in(
                &app.db,
                Some(&identity),
                FirstName::Nickname(nickname),
                chips,
            )
            .await
        }
    };
    // After `identity_taken` the app signs in to that account instead, with a code that is now used.
    let has_account = sign_in
        .as_ref()
        .err()
        .is_none_or(|refusal| refusal.code == Code::IdentityTaken);
    if let Some(grant) = grant.filter(|_| has_account) {
        grant.keep(&app.db, &identity).await?;
    }
    Ok(signed_in(&sign_in?))
}

problems!(ProviderErrors: InvalidCredentials, NotFound, IdentityTaken, AlreadyLinked);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"id_token": "eyJhbGciOiJSUzI1NiJ9.e30.c2lnbmF0dXJl"})))]
struct GoogleRequest {
    id_token: String,
    /// The nonce that the app gave to Google, if it gave one. The token must then carry it.
    nonce: Option<String>,
    /// The name of the new player, if this makes one. It is cleaned and cut to fit.
    name: Option<String>,
}

/// Sign in with Google
///
/// With a player's token, it links the Google account to that player.
#[utoipa::path(
    tag = "accounts",
    security((), ("token" = [])),
    request_body = GoogleRequest,
    responses((status = 201, description = "A new token", body = SignIn), ProviderErrors),
)]
#[post("/v1/auth/google")]
async fn sign_in_with_google(
    app: web::Data<App>,
    request: HttpRequest,
    Body(body): Body<GoogleRequest>,
) -> Result<HttpResponse> {
    let proof = app.providers.google(&body.id_token, body.nonce.as_deref());
    sign_in_or_link(&app, &request, body.name.as_deref(), proof).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({
    "identity_token": "eyJhbGciOiJSUzI1NiJ9.e30.c2lnbmF0dXJl", "nonce": "k3J9x0QmZr7Lw2Vb", "authorization_code": "c1a2b3.0.rxyz",
})))]
struct AppleRequest {
    identity_token: String,
    /// Random text. The app gives Apple its SHA-256, in lowercase hex.
    nonce: String,
    /// Send it, so that deleting the account can revoke it at Apple.
    authorization_code: Option<String>,
    /// With a code from Apple's web flow, the `redirect_uri` that was given to Apple.
    redirect_uri: Option<String>,
    /// The name of the new player, if this makes one. It is cleaned and cut to fit.
    name: Option<String>,
}

/// Sign in with Apple
///
/// With a player's token, it links the Apple account to that player.
#[utoipa::path(
    tag = "accounts",
    security((), ("token" = [])),
    request_body = AppleRequest,
    responses((status = 201, description = "A new token", body = SignIn), ProviderErrors),
)]
#[post("/v1/auth/apple")]
async fn sign_in_with_apple(
    app: web::Data<App>,
    request: HttpRequest,
    Body(body): Body<AppleRequest>,
) -> Result<HttpResponse> {
    let redirect_uri = body.redirect_uri.as_deref();
    let code =
        (body.authorization_code.as_deref()).map(|code| AuthorizationCode { code, redirect_uri });
    let proof = app
        .providers
        .apple()?
        .verify(&body.identity_token, &body.nonce, code);
    sign_in_or_link(&app, &request, body.name.as_deref(), proof).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"code": "0a3Xk2100q7bZR1pZt200Yw8Lm2Xk21F"})))]
struct WechatRequest {
    /// From `wx.login`.
    #[schema(min_length = 1, max_length = 256)]
    code: String,
    /// The name of the new player, if this makes one. It is cleaned and cut to fit.
    name: Option<String>,
}

/// Sign in with WeChat
///
/// With a player's token, it links the WeChat account to that player. A code works once, so a retry
/// needs the same `Idempotency-Key`. It gets another token of the same player.
#[utoipa::path(
    tag = "accounts",
    security((), ("token" = [])),
    params(IdempotencyKey),
    request_body = WechatRequest,
    responses((status = 201, description = "A new token", body = SignIn), ProviderErrors),
)]
#[post("/v1/auth/wechat")]
async fn sign_in_with_wechat(
    app: web::Data<App>,
    request: HttpRequest,
    key: IdempotencyKey,
    Body(body): Body<WechatRequest>,
) -> Result<HttpResponse> {
    let proof = app
        .providers
        .wechat()?
        .verify(&body.code, key.text().map(RequestKey::new).transpose()?);
    sign_in_or_link(&app, &request, body.name.as_deref(), proof).await
}

page!(
    /// The providers that sign a player in.
    LinkedIdentityPage of LinkedIdentity
);

/// List my linked identities
#[utoipa::path(
    tag = "accounts",
    security(("token" = [])),
    params(PageQuery),
    responses((status = 200, description = "One for each provider", body = LinkedIdentityPage)),
)]
#[get("/v1/me/identities")]
async fn list_my_identities(
    app: web::Data<App>,
    caller: Caller,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<LinkedIdentityPage>> {
    let (items, next_cursor) = page.of(players::linked_identities(&app.db, caller.id).await?)?;
    Ok(web::Json(LinkedIdentityPage { items, next_cursor }))
}

problems!(UnlinkErrors: NotFound, LastWayIn, WrongAccount);

/// Unlink an identity
///
/// The last way to sign in cannot be unlinked. An Apple account is also revoked at Apple.
#[utoipa::path(
    tag = "accounts",
    security(("token" = [])),
    params(("provider" = String, Path, description = "As in the list"), MeantPlayer),
    responses((status = 204, description = "The provider is not linked"), UnlinkErrors),
)]
#[delete("/v1/me/identities/{provider}")]
async fn unlink_my_identity(
    app: web::Data<App>,
    caller: Caller,
    provider: web::Path<String>,
    Query(meant): Query<MeantPlayer>,
) -> Result<HttpResponse> {
    meant.check(caller)?;
    players::unlink_identity(&app.db, caller.id, &provider)
        .await
        .map_err(account_gone)?;
    app.providers.revoke_now();
    Ok(HttpResponse::NoContent().finish())
}
