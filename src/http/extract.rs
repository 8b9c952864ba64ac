//! Reads bodies into types. A refusal names the field.

use actix_web::{FromRequest, HttpMessage, HttpRequest, dev::Payload, http::header};
use futures_util::{StreamExt, future::LocalBoxFuture};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::auth;
use crate::{
    error::{Code, Error, Result, refuse},
    json::{Conventional, deserialize},
    work,
};

pub const MAX_BODY_BYTES: usize = 16 * 1024;
const QUOTED_CHARS: usize = 20;

/// A JSON body, whatever its `Content-Type`, since `curl -d` calls it a form.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Body<T> {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let reading = RawBody::from_request(request, payload);
        Box::pin(async { parse_json(&reading.await?.0).map(Self) })
    }
}

pub struct RawBody(pub Vec<u8>);

impl FromRequest for RawBody {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let length = request.get_header::<header::ContentLength>();
        let reading = read_body(payload.take(), length.map_or(0, |length| length.0));
        let patience = auth::app(request).settings.client_timeout;
        Box::pin(async move {
            let Ok(bytes) = work::parked(tokio::time::timeout(patience, reading)).await else {
                refuse!(
                    RequestTimeout,
                    "the body did not arrive within {patience:?}"
                );
            };
            work::check_capacity()?;
            bytes.map(Self)
        })
    }
}

async fn read_body(mut payload: Payload, declared_bytes: usize) -> Result<Vec<u8>> {
    check_size(declared_bytes)?;
    let mut bytes = Vec::new();
    while let Some(chunk) = payload.next().await {
        let chunk = chunk.map_err(|error| invalid(format!("the body is broken: {error}")))?;
        check_size(bytes.len() + chunk.len())?;
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_BODY_BYTES {
        refuse!(BodyTooLarge, "a body holds at most {MAX_BODY_BYTES} bytes");
    }
    Ok(())
}

/// Parses a JSON object. No text at all reads as `{}`, and a `null` field as an absent one.
pub fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    check_size(bytes.len())?;
    let text = match bytes
        .strip_prefix("\u{feff}".as_bytes())
        .unwrap_or(bytes)
        .trim_ascii()
    {
        b"" => b"{}",
        text => text,
    };
    let value: Value = serde_json::from_slice(text).map_err(|error| not_json(text, &error))?;
    if !value.is_object() {
        refuse!(InvalidRequest, "the body must be a JSON object");
    }
    deserialize(Conventional(value))
}

/// Quotes only the start, which is enough to show a form or a percent-encoded body.
fn not_json(text: &[u8], error: &serde_json::Error) -> Error {
    let start: String = String::from_utf8_lossy(text)
        .chars()
        .take(QUOTED_CHARS)
        .collect();
    invalid(format!(
        "the body is not JSON: {error}; it starts with `{start}`"
    ))
}

fn invalid(detail: String) -> Error {
    Code::InvalidRequest.because(detail)
}
