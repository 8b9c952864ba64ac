//! Getting back into an account whose password is lost.

use actix_web::{HttpRequest, HttpResponse, post, web};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{
    App,
    accounts::signed_in,
    auth::{Caller, MeantPlayer},
    extract::Body,
    problem::problems,
    query::Query,
};
use crate::{
    error::Result,
    players::{Password, RecoveryCode, SignIn, Username},
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(recover_account).service(replace_recovery_code);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({
    "username": "xiaoming", "recovery_code": "7K2QM-9XW4D-HB6TN-0RZ3F-VC8PA", "new_password": "rocket beats all",
})))]
struct RecoveryRequest {
    #[schema(value_type = String, min_length = 1, max_length = 32)]
    username: Username,
    /// Case, spaces and dashes are ignored.
    #[schema(value_type = String, format = Password)]
    recovery_code: RecoveryCode,
    #[schema(value_type = String, format = Password, min_length = 8, max_length = 256)]
    new_password: Password,
}

problems!(RecoveryErrors: InvalidCredentials, Banned);

/// Set a new password with a recovery code
///
/// It revokes every token. The code is used up, and the answer has the next one. If the answer is
/// lost, log in with the new password.
#[utoipa::path(
    tag = "accounts",
    request_body = RecoveryRequest,
    responses((status = 201, description = "A new token and a new code", body = SignIn), RecoveryErrors),
)]
#[post("/v1/auth/recover")]
async fn recover_account(
    app: web::Data<App>,
    request: HttpRequest,
    Body(body): Body<RecoveryRequest>,
) -> Result<HttpResponse> {
    app.limits.check_sign_in(&request)?;
    let recovered = app
        .accounts
        .recover(&body.username, &body.recovery_code, &body.new_password);
    Ok(signed_in(&recovered.await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"password": "three of a kind"})))]
struct RecoveryCodeRequest {
    #[schema(value_type = String, format = Password)]
    password: Password,
}

#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"recovery_code": "7K2QM-9XW4D-HB6TN-0RZ3F-VC8PA"})))]
struct NewRecoveryCode {
    recovery_code: String,
}

problems!(CodeErrors: InvalidCredentials, NotRegistered, WrongAccount);

/// Get a new recovery code
///
/// Any earlier code stops working.
#[utoipa::path(
    tag = "accounts",
    security(("token" = [])),
    params(MeantPlayer),
    request_body = RecoveryCodeRequest,
    responses((status = 201, description = "The code, shown only this once", body = NewRecoveryCode), CodeErrors),
)]
#[post("/v1/me/recovery-code")]
async fn replace_recovery_code(
    app: web::Data<App>,
    request: HttpRequest,
    caller: Caller,
    Query(meant): Query<MeantPlayer>,
    Body(body): Body<RecoveryCodeRequest>,
) -> Result<HttpResponse> {
    app.limits.check_sign_in(&request)?;
    meant.check(caller)?;
    let recovery_code = app
        .accounts
        .replace_recovery_code(caller.id, &body.password)
        .await?;
    Ok(HttpResponse::Created().json(NewRecoveryCode { recovery_code }))
}
