//! The framework's own refusals, as problems.

use actix_web::{
    HttpRequest, HttpResponse, ResponseError,
    dev::ResourceDef,
    error::PathError,
    http::header::{ALLOW, HeaderValue},
    web,
};

use crate::error::Code;

/// Every path with its methods, to tell a wrong method from a wrong path.
pub struct KnownRoutes(Vec<(ResourceDef, Vec<String>)>);

impl KnownRoutes {
    pub fn new(document: &serde_json::Value) -> Self {
        let paths = document["paths"].as_object().into_iter().flatten();
        let documented = paths.map(|(path, item)| {
            let methods = item.as_object().into_iter().flat_map(|item| item.keys());
            (
                path.as_str(),
                methods.map(|method| method.to_uppercase()).collect(),
            )
        });
        let pages =
            ["/", "/docs", "/metrics", "/openapi.json"].map(|path| (path, vec!["GET".into()]));
        let routes = documented.chain(pages);
        Self(
            routes
                .map(|(path, methods)| (ResourceDef::new(path), methods))
                .collect(),
        )
    }
}

pub async fn no_route(request: HttpRequest, known: web::Data<KnownRoutes>) -> HttpResponse {
    let (method, path) = (request.method(), request.path());
    // Of `/sessions/join` and `/sessions/{id}`, the literal one is meant.
    let matches = known.0.iter().filter(|(route, _)| route.is_match(path));
    let Some((_, methods)) = matches.max_by_key(|(route, _)| route.pattern() == Some(path)) else {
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
