//! An HTTP client that holds every response to the API's conventions.

use chrono::{DateTime, SecondsFormat};
use reqwest::{
    Method,
    header::{CONTENT_TYPE, HeaderMap},
};
use serde_json::Value;

use super::{Build, PATIENCE, Server};

#[derive(Clone)]
pub struct Client {
    /// The player's id; empty unless signed in.
    pub id: String,
    /// Empty unless signed in.
    pub token: String,
    url: String,
    build: Build,
    headers: Vec<(String, String)>,
    http: reqwest::Client,
}

impl Client {
    pub fn new(url: &str) -> Self {
        #[expect(deprecated, reason = "the other provider is a large C build")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        // With no roots to load, building a client is cheap.
        let http = reqwest::Client::builder()
            .no_proxy()
            .tls_certs_only([])
            // The pool may hold a connection that it never used, which gets 408 after 15 s.
            .pool_idle_timeout(std::time::Duration::from_secs(5))
            .timeout(PATIENCE);
        Self {
            id: String::new(),
            token: String::new(),
            url: url.to_owned(),
            build: Build::New,
            headers: Vec::new(),
            http: http.build().unwrap(),
        }
    }

    /// The player of a sign-in's answer.
    pub fn signed_in(&self, answer: &Value) -> Self {
        let id = answer["player"]["id"].as_str().unwrap().to_owned();
        Self {
            id,
            ..self.with_token(answer["token"].as_str().unwrap())
        }
    }

    pub fn with_token(&self, token: &str) -> Self {
        Self {
            token: token.to_owned(),
            ..self.clone()
        }
    }

    pub fn with_header(&self, name: &str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((name.to_owned(), value.to_owned()));
        client
    }

    /// The same client, sending this `Idempotency-Key`.
    pub fn with_key(&self, key: &str) -> Self {
        self.with_header("Idempotency-Key", key)
    }

    /// The same player on another instance, or on a restarted one.
    pub fn via(&self, server: &Server) -> Self {
        Self {
            build: server.build,
            ..self.at(&server.url)
        }
    }

    pub fn at(&self, url: &str) -> Self {
        Self {
            url: url.to_owned(),
            ..self.clone()
        }
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send(Method::GET, path, "").await
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        self.send(Method::POST, path, body.to_string()).await
    }

    pub async fn put(&self, path: &str, body: Value) -> Reply {
        self.send(Method::PUT, path, body.to_string()).await
    }

    pub async fn delete(&self, path: &str) -> Reply {
        self.send(Method::DELETE, path, "").await
    }

    /// Sends any bytes as the body.
    pub async fn send(&self, method: Method, path: &str, body: impl Into<Vec<u8>>) -> Reply {
        self.try_send(method, path, body).await.unwrap()
    }

    /// The same, where the connection may fail.
    pub async fn try_send(
        &self,
        method: Method,
        path: &str,
        body: impl Into<Vec<u8>>,
    ) -> reqwest::Result<Reply> {
        let label = format!("{method} {path}");
        let mut request = self.http.request(method, format!("{}{path}", self.url));
        if !self.token.is_empty() {
            request = request.bearer_auth(&self.token);
        }
        for (name, value) in &self.headers {
            request = request.header(name, value);
        }
        let response = request.body(body.into()).send().await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await?;
        let is_json = headers
            .get(CONTENT_TYPE)
            .is_some_and(|kind| kind.as_bytes().ends_with(b"json"));
        let json = if is_json {
            serde_json::from_str(&text).unwrap()
        } else {
            Value::Null
        };
        let reply = Reply {
            request: label,
            status,
            headers,
            text,
            json,
        };
        // Some conventions are younger than the release.
        if self.build == Build::New {
            reply.check_conventions();
        }
        Ok(reply)
    }
}

#[derive(Debug)]
pub struct Reply {
    request: String,
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    /// `Null` if the body is not JSON.
    pub json: Value,
}

impl Reply {
    /// Asserts the status and gives the body.
    #[track_caller]
    pub fn expect(self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}: {}", self.request, self.text);
        self.json
    }

    /// Asserts a problem's status and code, and gives its `detail`.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> String {
        assert_eq!(
            (self.status, self.code()),
            (status, code),
            "{}: {}",
            self.request,
            self.text
        );
        self.json["detail"].as_str().unwrap().to_owned()
    }

    /// The problem's code; empty for a success.
    pub fn code(&self) -> &str {
        self.json["code"].as_str().unwrap_or_default()
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    fn check_conventions(&self) {
        assert!(
            self.header("x-request-id").is_some(),
            "no request id: {self:?}"
        );
        assert!(
            self.json.is_null() || !holds_null(&self.json),
            "a null was sent: {self:?}"
        );
        assert!(
            self.header("cache-control").is_some(),
            "no Cache-Control: {self:?}"
        );
        assert!(
            !holds_odd_time(&self.json),
            "a time lacks its milliseconds: {self:?}"
        );
        if self.status < 400 {
            return;
        }
        assert_eq!(
            self.header("content-type"),
            Some("application/problem+json"),
            "{self:?}"
        );
        assert_eq!(self.json["status"], self.status, "{self:?}");
        for field in ["title", "detail", "code"] {
            let text = self.json[field].as_str().unwrap_or_default();
            assert!(!text.is_empty(), "no {field}: {self:?}");
        }
        if matches!(self.code(), "rate_limited" | "unavailable") {
            assert!(
                self.header("retry-after").is_some(),
                "no Retry-After: {self:?}"
            );
        }
    }
}

fn holds_null(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(holds_null),
        Value::Object(fields) => fields.values().any(holds_null),
        other => other.is_null(),
    }
}

/// Every time has one form, such as `2026-03-02T08:15:00.000Z`.
fn holds_odd_time(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(holds_odd_time),
        // The OpenAPI document's examples are checked too.
        Value::Object(fields) => fields.values().any(holds_odd_time),
        Value::String(text) => DateTime::parse_from_rfc3339(text)
            .is_ok_and(|time| time.to_utc().to_rfc3339_opts(SecondsFormat::Millis, true) != *text),
        _ => false,
    }
}
