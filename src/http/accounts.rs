//! Signing in and out.

use actix_web::{HttpRequest, HttpResponse, post, put, web};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{
    auth::{Bearer, Caller, MeantPlayer, account_gone},
    extract::Body,
    idempotency::{IdempotencyKey, REPLAYED},
    problem::problems,
    query::Query,
};
use crate::{
    error::{Code, Result},
    http::App,
    players::{self, FirstName, Identity, Name, Password, SignIn, Username},
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(sign_in_as_guest)
        .service(register)
        .service(log_in)
        .service(log_out)
        .service(change_password);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "小明"})))]
struct GuestRequest {
    /// The new player's name. It is ignored when `device_secret` finds a player.
    #[schema(min_length = 1, max_length = 32)]
    name: Option<String>,
    /// Random text that the app keeps. It signs the same player in again until they register.
    #[schema(min_length = 32, max_length = 256)]
    device_secret: Option<String>,
}

problems!(GuestErrors: Banned, NameNotAllowed);

/// Sign in as a guest
///
/// Makes a player with 1,000 chips, unless `device_secret` is one that was sent before.
#[utoipa::path(
    tag = "accounts",
    request_body = GuestRequest,
    responses((status = 201, description = "A new token", body = SignIn), GuestErrors),
)]
#[post("/v1/auth/guest")]
async fn sign_in_as_guest(
    app: web::Data<App>,
    request: HttpRequest,
    Body(body): Body<GuestRequest>,
) -> Result<HttpResponse> {
    app.limits.check_guest(&request)?;
    let device = body
        .device_secret
        .as_deref()
        .map(Identity::device)
        .transpose()?;
    let chips = app.policies.current().opening_chips;
    let sign_in =
        players::sign_in(&app.db, device.as_ref(), FirstName::Typed(body.name), chips).await?;
    Ok(signed_in(&sign_in))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"username": "xiaoming", "password": "three of a kind"})))]
struct RegisterRequest {
    /// Unique, ignoring case and width.
    #[schema(value_type = String, min_length = 1, max_length = 32)]
    username: Username,
    #[schema(value_type = String, format = Password, min_length = 8, max_length = 256)]
    password: Password,
    /// What other players see. Without it a guest keeps their name, and a new player gets the username.
    #[schema(value_type = Option<String>, min_length = 1, max_length = 32)]
    name: Option<Name>,
}

problems!(RegisterErrors: UsernameTaken, AlreadyRegistered, InvalidCredentials, NameNotAllowed, NameLocked);

/// Register a username and password
///
/// With a guest's token, that guest keeps their chips and history, and the request can be repeated
/// safely. With no token it makes a new player.
#[utoipa::path(
    tag = "accounts",
    security((), ("token" = [])),
    request_body = RegisterRequest,
    responses((status = 201, description = "A new token", body = SignIn), RegisterErrors),
)]
#[post("/v1/auth/register")]
async fn register(
    app: web::Data<App>,
    request: HttpRequest,
    Body(body): Body<RegisterRequest>,
) -> Result<HttpResponse> {
    app.limits.check_sign_in(&request)?;
    let guest = Caller::if_signed_in(&request).await?.map(|guest| guest.id);
    let chips = app.policies.current().opening_chips;
    let registered = app.accounts.register(
        guest,
        &body.username,
        &body.password,
        body.name.as_ref(),
        chips,
    );
    Ok(signed_in(&registered.await.map_err(account_gone)?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"username": "xiaoming", "password": "three of a kind"})))]
struct LoginRequest {
    #[schema(value_type = String, min_length = 1, max_length = 32)]
    username: Username,
    #[schema(value_type = String, format = Password)]
    password: Password,
}

problems!(LoginErrors: InvalidCredentials, Banned);

/// Log in
///
/// After five wrong passwords in a row for one username, each further attempt has to wait longer.
#[utoipa::path(
    tag = "accounts",
    request_body = LoginRequest,
    responses((status = 201, description = "A new token", body = SignIn), LoginErrors),
)]
#[post("/v1/auth/login")]
async fn log_in(
    app: web::Data<App>,
    request: HttpRequest,
    Body(body): Body<LoginRequest>,
) -> Result<HttpResponse> {
    app.limits.check_sign_in(&request)?;
    let sign_in = app.accounts.log_in(&body.username, &body.password).await?;
    Ok(signed_in(&sign_in))
}

/// Log out
///
/// Revokes the token that this request carries, even a banned player's.
#[utoipa::path(
    tag = "accounts",
    security(("token" = [])),
    responses((status = 204, description = "The token is revoked")),
)]
#[post("/v1/auth/logout")]
async fn log_out(app: web::Data<App>, Bearer(token): Bearer) -> Result<HttpResponse> {
    match players::authenticate(&app.db, token).await {
        Err(refusal) if refusal.code != Code::Banned => return Err(refusal),
        _ => players::revoke(&app.db, token).await?,
    }
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"current_password": "three of a kind", "new_password": "rocket beats all"})))]
struct PasswordRequest {
    #[schema(value_type = String, format = Password)]
    current_password: Password,
    #[schema(value_type = String, format = Password, min_length = 8, max_length = 256)]
    new_password: Password,
}

problems!(PasswordErrors: InvalidCredentials, NotRegistered, WrongAccount, IdempotencyKeyReused);

/// Change my password
///
/// Revokes every token of the player but the one that this request carries.
#[utoipa::path(
    tag = "accounts",
    security(("token" = [])),
    params(MeantPlayer, IdempotencyKey),
    request_body = PasswordRequest,
    responses((status = 204, description = "The password is changed"), PasswordErrors),
)]
#[put("/v1/me/password")]
async fn change_password(
    app: web::Data<App>,
    request: HttpRequest,
    caller: Caller,
    Query(meant): Query<MeantPlayer>,
    key: IdempotencyKey,
    Body(body): Body<PasswordRequest>,
) -> Result<HttpResponse> {
    app.limits.check_sign_in(&request)?;
    meant.check(caller)?;
    // Not bound to the body, since a quick hash of a password must not be stored.
    let key = key.for_request("/v1/me/password", &())?;
    let (current, new) = (&body.current_password, &body.new_password);
    let answer = app
        .accounts
        .change_password(caller.id, caller.token, key, current, new)
        .await?;
    let mut response = HttpResponse::NoContent();
    if answer.replayed {
        response.insert_header(REPLAYED);
    }
    Ok(response.finish())
}

pub fn signed_in(sign_in: &SignIn) -> HttpResponse {
    HttpResponse::Created().json(sign_in)
}
