//! One player's connection. It is kept lean, since it shares the machine with what it measures.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use http_body_util::{BodyExt, Full};
use hyper::{
    Request, Uri,
    body::Bytes,
    client::conn::http1::{SendRequest, handshake},
    header::{AUTHORIZATION, HOST},
    http::request::Builder,
};
use hyper_util::rt::TokioIo;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};

const PATIENCE: Duration = Duration::from_secs(30);

pub struct Client {
    sender: SendRequest<Full<Bytes>>,
    host: String,
    authorization: String,
}

/// A problem that the server answered with.
#[derive(Debug, Deserialize, thiserror::Error)]
#[error("the server answered {code}: {detail}")]
pub struct Refusal {
    pub code: String,
    detail: String,
}

impl Client {
    pub async fn connect(url: &Uri) -> Result<Self> {
        ensure!(
            url.scheme_str() == Some("http"),
            "--url must begin with http://"
        );
        let host = format!(
            "{}:{}",
            url.host().unwrap_or_default(),
            url.port_u16().unwrap_or(80)
        );
        let stream = TcpStream::connect(&host)
            .await
            .with_context(|| format!("cannot reach {url}"))?;
        stream.set_nodelay(true)?;
        let (sender, connection) = handshake(TokioIo::new(stream)).await?;
        tokio::spawn(connection);
        let mut client = Self {
            sender,
            host,
            authorization: String::new(),
        };
        client.become_new_guest().await?;
        Ok(client)
    }

    pub async fn become_new_guest(&mut self) -> Result<()> {
        let guest: Value = serde_json::from_slice(&self.post("/v1/auth/guest", &json!({})).await?)?;
        self.authorization = format!("Bearer {}", guest["token"].as_str().unwrap_or_default());
        Ok(())
    }

    /// Sends a fresh idempotency key with every request, as an app does.
    pub async fn post(&mut self, path: &str, body: &impl Serialize) -> Result<Bytes> {
        let key = const_hex::encode(rand::random::<[u8; 16]>());
        let request = Request::post(path).header("idempotency-key", key);
        self.send(path, request, serde_json::to_vec(body)?).await
    }

    pub async fn get(&mut self, path: &str) -> Result<Bytes> {
        self.send(path, Request::get(path), Vec::new()).await
    }

    async fn send(&mut self, path: &str, request: Builder, body: Vec<u8>) -> Result<Bytes> {
        let request = request
            .header(HOST, &self.host)
            .header(AUTHORIZATION, &self.authorization)
            .body(body.into())?;
        let exchange = async {
            self.sender.ready().await?;
            let (head, body) = self.sender.send_request(request).await?.into_parts();
            anyhow::Ok((head.status, body.collect().await?.to_bytes()))
        };
        let (status, body) = timeout(PATIENCE, exchange)
            .await
            .context("the server is silent")??;
        if status.is_success() {
            return Ok(body);
        }
        let refusal: Refusal =
            serde_json::from_slice(&body).map_err(|_| anyhow!("{path} answered {status}"))?;
        Err(refusal.into())
    }
}
