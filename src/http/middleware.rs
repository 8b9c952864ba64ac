//! The one layer around every request: its id, admission, CORS, metrics and log line.

use std::{panic::AssertUnwindSafe, time::Instant};

use actix_web::{
    HttpResponse, ResponseError,
    body::BoxBody,
    dev::{ServiceRequest, ServiceResponse},
    error::InternalError,
    http::header::{self, HeaderName, HeaderValue},
    middleware::Next,
    web,
};
use futures_util::FutureExt;
use tracing::Instrument;

use super::{auth::Bearer, chunked::ChunkedBody, cors, metrics, work};
use crate::{
    app::App,
    error::{Error, Result},
};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const MAX_REQUEST_ID_BYTES: usize = 64;

pub async fn around(
    app: web::Data<App>,
    mut request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let started = Instant::now();
    let id = request_id(&request);
    let span = tracing::error_span!("request", id = id.to_str().unwrap_or_default());
    let method = request.method().clone();
    let origin = request.headers().get(header::ORIGIN).cloned();
    let chunked_body = ChunkedBody::of(&mut request);
    let outcome = admit(&app, request, next).instrument(span.clone()).await;

    let finish = |response: &mut HttpResponse, route: Option<String>| {
        let (status, took) = (response.status(), started.elapsed());
        // Only the route's pattern is logged: a path or a query could hold a secret.
        let _in_span = span.enter();
        tracing::debug!(%method, route, status = status.as_u16(), took_ms = took.as_millis() as u64, "answered");
        metrics::record(&method, route, status, took);
        if let Some(body) = chunked_body {
            body.hold_until_sent(response);
        }
        let headers = response.headers_mut();
        headers.insert(REQUEST_ID, id);
        cors::allow(&app.settings.cors_origins, origin, headers);
    };
    match outcome {
        Ok(mut response) => {
            let route = response.request().match_pattern();
            finish(response.response_mut(), route);
            Ok(response)
        }
        // The request went with its handler, so this response has to travel as an error.
        Err(error) => {
            let mut response = error.error_response();
            finish(&mut response, None);
            Err(InternalError::from_response(error, response).into())
        }
    }
}

async fn admit(app: &App, request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse> {
    if let Some(response) = cors::preflight(request.request()) {
        return Ok(request.into_response(response));
    }
    // An overloaded or stopping instance is still alive, and its metrics matter most then.
    let max_in_flight = if matches!(request.path(), "/healthz" | "/metrics") {
        u32::MAX
    } else if let Err(refusal) = check_admission(app, &request) {
        return Ok(request.error_response(refusal));
    } else {
        app.settings.max_in_flight
    };
    let handler = AssertUnwindSafe(async move { next.call(request).await }).catch_unwind();
    work::bounded(max_in_flight, handler)
        .await?
        .map_err(|_| Error::internal("a handler panicked"))?
        .map_err(Error::internal)
}

fn check_admission(app: &App, request: &ServiceRequest) -> Result<()> {
    if app.stopping.is_cancelled() {
        return Err(Error::unavailable("this instance is stopping; try again"));
    }
    Bearer::of(request.request()).map_or(Ok(()), |Bearer(token)| app.limits.check_token(&token))
}

/// The id that a proxy or the client gave, if it is plain, or else a new one.
fn request_id(request: &ServiceRequest) -> HeaderValue {
    let is_plain = |id: &&HeaderValue| {
        (1..=MAX_REQUEST_ID_BYTES).contains(&id.len())
            && id
                .as_bytes()
                .iter()
                .all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(byte))
    };
    request
        .headers()
        .get(REQUEST_ID)
        .filter(is_plain)
        .cloned()
        .unwrap_or_else(|| {
            let id = hex::encode(rand::random::<[u8; 12]>());
            HeaderValue::try_from(id).expect("hex digits are a header value")
        })
}
