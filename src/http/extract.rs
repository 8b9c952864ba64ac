//! Reads bodies and query strings into types. A refusal names the field.

use actix_web::{FromRequest, HttpMessage, HttpRequest, dev::Payload, http::header};
use futures_util::{
    StreamExt,
    future::{LocalBoxFuture, Ready, ready},
};
use serde::{Deserializer, de::DeserializeOwned};
use serde_json::Value;

use super::{auth, json::Conventional, work};
use crate::error::{Code, Error, Result, refuse};

pub const MAX_BODY_BYTES: usize = 16 * 1024;

/// A JSON body, whatever its `Content-Type`, since `curl -d` calls it a form.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Body<T> {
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
            parse_json(&bytes?).map(Self)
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
    let value: Value = serde_json::from_slice(text)
        .map_err(|error| invalid(format!("the body is not JSON: {error}")))?;
    if !value.is_object() {
        refuse!(InvalidRequest, "the body must be a JSON object");
    }
    deserialize(Conventional(value))
}

/// The query string. An empty value, as in `?cursor=`, is an absent one.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let pairs = request.query_string().split('&');
        let has_value = |pair: &&str| {
            pair.split_once('=')
                .is_some_and(|(_, value)| !value.is_empty())
        };
        let query = pairs.filter(has_value).collect::<Vec<_>>().join("&");
        let fields = serde_urlencoded::Deserializer::new(form_urlencoded::parse(query.as_bytes()));
        ready(deserialize(fields).map(Self))
    }
}

fn deserialize<'de, T: DeserializeOwned>(source: impl Deserializer<'de>) -> Result<T> {
    serde_path_to_error::deserialize(source)
        .map_err(|error| invalid(in_api_terms(error.to_string())))
}

/// serde's messages end in the names of Rust's types, which mean nothing to a client.
fn in_api_terms(message: String) -> String {
    if let Some(field) = message.strip_suffix("invalid digit found in string") {
        return format!("{field}expected a whole number");
    }
    let Some((found, rust_type)) = message.rsplit_once(", expected ") else {
        return message;
    };
    let expected = match rust_type {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" => "a whole number from 0 to 4294967295",
        "u64" | "usize" => "a whole number, 0 or more",
        "i16" | "i32" | "i64" => "a whole number",
        "a sequence" => "an array",
        other if other.starts_with("struct ") || other.starts_with("internally tagged") => {
            "an object"
        }
        other => other,
    };
    format!("{found}, expected {expected}")
}

fn invalid(detail: String) -> Error {
    Code::InvalidRequest.because(detail)
}
