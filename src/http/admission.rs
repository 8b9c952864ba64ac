//! Whether a request is worked on, and whose allowances pay for it.

use std::{panic::AssertUnwindSafe, time::Duration};

use actix_web::{
    body::BoxBody,
    dev::{ServiceRequest, ServiceResponse},
    http::StatusCode,
    middleware::Next,
};
use futures_util::FutureExt;

use super::{auth::Bearer, known_routes::KnownRoutes, limits::Asker};
use crate::{
    app::App,
    error::{Error, Result},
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
        Ok(Bearer(token)) if app.limits.is_admin(token) => Asker::Operator,
        Ok(Bearer(token)) if !routes.ignores_token(path) => Asker::Token(token),
        _ => Asker::Address(address),
    };
    let mut response = serve(app, asker, request, next).await?;
    // Anyone can make up tokens, so one that turns out bad counts as none.
    if response.status() == StatusCode::UNAUTHORIZED
        && matches!(asker, Asker::Token(_))
        && let Err(refusal) = app.limits.check(Asker::Address(address))
    {
        response = response.error_response(refusal);
    }
    if response.status() == StatusCode::TOO_MANY_REQUESTS {
        tokio::time::sleep(REFUSAL_PAUSE).await;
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
    let handler = AssertUnwindSafe(async move { next.call(request).await }).catch_unwind();
    work::bounded(max_in_flight, app.limits.line(asker), handler.map(Ok))
        .await?
        .map_err(|_| Error::internal("a handler panicked"))?
        .map_err(Error::internal)
}
