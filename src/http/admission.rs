//! Whether a request is worked on, and whose allowances pay for it.

use std::{panic::AssertUnwindSafe, time::Duration};

use actix_web::{
    body::BoxBody,
    dev::{ServiceRequest, ServiceResponse},
    http::StatusCode,
    middleware::Next,
};
use futures_util::FutureExt;
use tokio::time::sleep;

use super::{auth::Bearer, known_routes::KnownRoutes, limits::Asker};
use crate::{
    error::{Error, Result},
    http::App,
    work,
};

/// How long a 429 is held back. A client that asks again at once would otherwise spend as much
/// of the machine on refusals as it was refused.
pub const REFUSAL_PAUSE: Duration = Duration::from_millis(250);

pub async fn admit(
    app: &App,
    routes: &KnownRoutes,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> Result<ServiceResponse> {
    let address = app.limits.client(request.request());
    let path = request.match_info().as_str();
    let asker = match Bearer::of(request.request()) {
        _ if matches!(path, "/healthz" | "/readyz" | "/metrics") => Asker::Monitor(address),
        Ok(Bearer(token)) if app.limits.is_operator(token, path) => Asker::Operator,
        Ok(Bearer(token)) if !routes.ignores_token(path) => match token.was_seen_good() {
            true => Asker::Token(token),
            false => Asker::UnseenToken(token, address),
        },
        _ => Asker::Address(address),
    };
    let response = serve(app, asker, request, next).await?;
    if response.status() == StatusCode::TOO_MANY_REQUESTS {
        sleep(REFUSAL_PAUSE).await;
    }
    Ok(response)
}

async fn serve(
    app: &App,
    asker: Asker,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> Result<ServiceResponse> {
    // An overloaded or stopping instance is still alive, and its metrics matter most then.
    let (max_in_flight, is_stopping) = match request.path() {
        "/healthz" | "/metrics" => (u32::MAX, false),
        _ => (app.settings.max_in_flight, app.stopping.is_cancelled()),
    };
    if is_stopping {
        return Ok(
            request.error_response(Error::unavailable("this instance is stopping; try again"))
        );
    }
    if let Err(refusal) = app.limits.check(asker) {
        return Ok(request.error_response(refusal));
    }
    let handler = async move {
        let response = AssertUnwindSafe(async move { next.call(request).await })
            .catch_unwind()
            .await
            .map_err(|_| Error::internal("a handler panicked"))?
            .map_err(Error::internal)?;
        Ok(charge_bad_token(app, asker, response).await)
    };
    work::bounded(max_in_flight, app.limits.line(asker), handler).await
}

/// A token that has not turned out good counts as none. Finding that out has already cost a query,
/// so the refusal keeps its place in the address's line for a while, which slows the next ones.
async fn charge_bad_token(app: &App, asker: Asker, response: ServiceResponse) -> ServiceResponse {
    if let Asker::UnseenToken(token, address) = asker
        && response.status().is_client_error()
        && !token.was_seen_good()
        && let Err(refusal) = app.limits.check(Asker::Address(address))
    {
        sleep(REFUSAL_PAUSE).await;
        return response.error_response(refusal);
    }
    response
}
