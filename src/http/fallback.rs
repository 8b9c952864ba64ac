//! The framework's own refusals, as problems.

use actix_web::{
    HttpRequest, HttpResponse, ResponseError,
    error::PathError,
    http::header::{ALLOW, HeaderValue},
    web,
};

use super::known_routes::KnownRoutes;
use crate::error::Code;

pub async fn no_route(request: HttpRequest, known: web::Data<KnownRoutes>) -> HttpResponse {
    let (method, path) = (request.method(), request.path());
    let Some(methods) = known.methods(path) else {
        let detail = format!("there is no route {path}; /docs lists them");
        return Code::NotFound.because(detail).error_response();
    };
    let methods = methods.join(", ");
    let detail = format!("{path} takes {methods}, not {method}");
    let mut response = Code::MethodNotAllowed.because(detail).error_response();
    let allow = HeaderValue::try_from(methods).expect("method names are a header value");
    response.headers_mut().insert(ALLOW, allow);
    response
}

pub fn bad_path(error: PathError, request: &HttpRequest) -> actix_web::Error {
    let names: Vec<&str> = request.match_info().iter().map(|(name, _)| name).collect();
    let cause = match error {
        PathError::Deserialize(cause) => cause.to_string(),
        other => other.to_string(),
    };
    let detail = format!("{} in the path: {cause}", names.join(" or "));
    Code::InvalidRequest.because(detail).into()
}
