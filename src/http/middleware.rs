//! The one layer around every request: its id, admission, shared headers, metrics and log line.

use std::time::Instant;

use actix_web::{
    HttpResponse, ResponseError,
    body::BoxBody,
    dev::{ServiceRequest, ServiceResponse},
    error::InternalError,
    http::{
        Method, Uri,
        header::{self, HeaderName, HeaderValue},
    },
    middleware::Next,
    web,
};
use tracing::Instrument;

use super::{admission::admit, chunked::ChunkedBody, cors, known_routes::KnownRoutes, metrics};
use crate::http::App;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const MAX_REQUEST_ID_BYTES: usize = 64;

pub async fn around(
    app: web::Data<App>,
    routes: web::Data<KnownRoutes>,
    mut request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let started = Instant::now();
    let id = request_id(&request);
    let span = tracing::error_span!("request", id = id.to_str().unwrap_or_default());
    merge_slashes(&mut request);
    // The connection remembers that it was asked for HEAD, and leaves the body out.
    if request.method() == Method::HEAD {
        request.head_mut().method = Method::GET;
    }
    let method = request.method().clone();
    let origin = request.headers().get(header::ORIGIN).cloned();
    let chunked_body = ChunkedBody::of(&mut request);
    let outcome = match cors::preflight(request.request()) {
        Some(response) => Ok(request.into_response(response)),
        None => {
            admit(&app, &routes, request, next)
                .instrument(span.clone())
                .await
        }
    };

    let finish = |response: &mut HttpResponse, route: Option<String>| {
        let (status, took) = (response.status(), started.elapsed());
        // Only the route's pattern is logged: a path or a query could hold a secret.
        tracing::debug!(parent: &span, %method, route, status = status.as_u16(), took_ms = took.as_millis() as u64, "answered");
        metrics::record(&method, route, status, took);
        if let Some(body) = chunked_body {
            body.hold_until_sent(response);
        }
        let headers = response.headers_mut();
        headers.insert(REQUEST_ID, id);
        // An answer may hold a token or a hand.
        if !headers.contains_key(header::CACHE_CONTROL) {
            headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
        }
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

/// A base URL that ends in a slash gives `//v1/…`. actix's `NormalizePath` would run a regular
/// expression on every path, which slows every move.
fn merge_slashes(request: &mut ServiceRequest) {
    if !request.path().contains("//") {
        return;
    }
    let mut path = request.path().as_bytes().to_vec();
    path.dedup_by(|one, other| *one == b'/' && *other == b'/');
    path.push(b'?');
    path.extend(request.query_string().bytes());
    if let Ok(uri) = Uri::try_from(path) {
        request.match_info_mut().get_mut().update(&uri);
        request.head_mut().uri = uri;
    }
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
            let id = const_hex::encode(rand::random::<[u8; 12]>());
            HeaderValue::try_from(id).expect("hex digits are a header value")
        })
}
