//! Cross-origin headers. The middleware adds them last, so that every error carries them too.

use actix_web::{
    HttpRequest, HttpResponse,
    http::{
        Method,
        header::{self, HeaderMap, HeaderValue},
    },
};

const OWN_HEADERS: &str = "Authorization, Content-Type, Idempotency-Key, X-Request-Id";
const EXPOSED_HEADERS: &str = "Idempotent-Replayed, Location, Retry-After, X-Request-Id";

/// The answer to a browser's preflight, if this request is one. Any header may be sent, since
/// tracing libraries add their own, and no cookie gives a page more than its token does.
pub fn preflight(request: &HttpRequest) -> Option<HttpResponse> {
    let asked = request.headers();
    if request.method() != Method::OPTIONS
        || !asked.contains_key(header::ACCESS_CONTROL_REQUEST_METHOD)
    {
        return None;
    }
    let wanted = asked.get_all(header::ACCESS_CONTROL_REQUEST_HEADERS);
    let wanted = wanted.filter_map(|names| names.to_str().ok());
    let allowed: Vec<&str> = [OWN_HEADERS].into_iter().chain(wanted).collect();
    let response = HttpResponse::NoContent()
        .insert_header((
            header::ACCESS_CONTROL_ALLOW_METHODS,
            "GET, POST, PUT, DELETE",
        ))
        .insert_header((header::ACCESS_CONTROL_ALLOW_HEADERS, allowed.join(", ")))
        .insert_header((header::ACCESS_CONTROL_MAX_AGE, "86400"))
        .finish();
    Some(response)
}

/// Lets the page at `origin` read the response, if `allowed` lists that origin or `*`.
pub fn allow(allowed: &[String], origin: Option<HeaderValue>, response: &mut HeaderMap) {
    response.append(header::VARY, HeaderValue::from_static("Origin"));
    let Some(origin) = origin else { return };
    let granted = if allowed.iter().any(|allowed| allowed == "*") {
        HeaderValue::from_static("*")
    } else if allowed.iter().any(|allowed| *allowed == origin) {
        origin
    } else {
        return;
    };
    response.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, granted);
    let exposed = HeaderValue::from_static(EXPOSED_HEADERS);
    response.insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, exposed);
}
