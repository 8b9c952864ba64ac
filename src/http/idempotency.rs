//! The `Idempotency-Key` header, and the header that marks a repeated answer.

use actix_web::{
    FromRequest, HttpRequest, HttpResponse,
    dev::Payload,
    http::{StatusCode, header::HeaderName},
};
use futures_util::future::{Ready, ready};
use serde::Serialize;
use utoipa::IntoParams;

use crate::{
    error::{Code, Error, Result},
    request_keys::{Answer, RequestKey},
};

static KEY: HeaderName = HeaderName::from_static("idempotency-key");
pub const REPLAYED: (&str, &str) = ("Idempotent-Replayed", "true");

/// List it in a route's `params(..)` to document the header.
#[derive(IntoParams)]
#[into_params(names("Idempotency-Key"), parameter_in = Header)]
pub struct IdempotencyKey(
    /// Any unique text. A repeat with the same key changes nothing and gets the first answer.
    #[param(min_length = 1, max_length = 255, nullable = false)]
    Option<String>,
);

impl IdempotencyKey {
    pub fn text(&self) -> Option<&str> {
        self.0.as_deref()
    }

    pub fn for_request(&self, route: &str, body: &impl Serialize) -> Result<Option<RequestKey>> {
        let key = self.text();
        Ok(key
            .map(RequestKey::new)
            .transpose()?
            .map(|key| key.for_request(route, body)))
    }
}

impl FromRequest for IdempotencyKey {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let header = request.headers().get(&KEY);
        let key = header.map(|value| String::from_utf8(value.as_bytes().to_vec()));
        let not_text = |_| Code::InvalidRequest.because("`Idempotency-Key` is not UTF-8 text");
        ready(key.transpose().map(Self).map_err(not_text))
    }
}

/// A 200 with the answer, marked if it is a repeat.
pub fn respond(answer: Answer<impl Serialize>) -> HttpResponse {
    let mut response = HttpResponse::Ok();
    if answer.replayed {
        response.insert_header(REPLAYED);
    }
    response.json(answer.body)
}

/// The same with a 201.
pub fn respond_created(answer: Answer<impl Serialize>) -> HttpResponse {
    let mut response = respond(answer);
    *response.status_mut() = StatusCode::CREATED;
    response
}
