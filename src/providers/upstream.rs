//! Requests to one provider, bounded so that its trouble stays its own.

use std::{fmt::Display, time::Duration};

use reqwest::{Client, RequestBuilder, StatusCode, Url, header::HeaderMap};
use serde::de::DeserializeOwned;
use tokio::sync::Semaphore;

use crate::{
    error::{Code, Error, Result},
    outbound,
};

pub const TIMEOUT: Duration = Duration::from_secs(3);
const AT_ONCE: usize = 256;

pub struct Upstream {
    name: &'static str,
    under_way: Semaphore,
}

pub struct Answered {
    pub status: StatusCode,
    pub headers: HeaderMap,
    body: Vec<u8>,
}

impl Upstream {
    pub fn new(name: &'static str) -> Self {
        Self {
            name,
            under_way: Semaphore::new(AT_ONCE),
        }
    }

    /// Gives a success or a 400, which is how OAuth refuses. Anything else is the provider's trouble.
    pub async fn ask(&self, request: impl FnOnce(&Client) -> RequestBuilder) -> Result<Answered> {
        let _place = self
            .under_way
            .try_acquire()
            .map_err(|_| self.trouble("too many requests are waiting for it"))?;
        let request = request(outbound::client()?).timeout(TIMEOUT);
        let failed = |error| self.trouble(outbound::cause(error));
        let response = request.send().await.map_err(failed)?;
        let (status, headers) = (response.status(), response.headers().clone());
        if !status.is_success() && status != StatusCode::BAD_REQUEST {
            return Err(self.trouble(format_args!("it answered {status}")));
        }
        Ok(Answered {
            status,
            headers,
            body: response.bytes().await.map_err(failed)?.into(),
        })
    }

    /// Whatever its `Content-Type`. A parser's message may quote a secret, so it is not logged.
    pub fn read<T: DeserializeOwned>(&self, answered: &Answered) -> Result<T> {
        serde_json::from_slice(&answered.body)
            .map_err(|_| self.trouble("its answer is not the JSON that was expected"))
    }

    pub fn trouble(&self, cause: impl Display) -> Error {
        tracing::warn!(provider = self.name, %cause, "a sign-in provider failed");
        metrics::counter!("cardroom_provider_failures_total", "provider" => self.name).increment(1);
        let detail = format!("{} cannot check sign-ins just now; try again", self.name);
        Code::Unavailable
            .because(detail)
            .retry_after(Duration::from_secs(1))
    }
}

/// `path` under a provider's address, which may have a path of its own.
pub fn under(base: &Url, path: &str) -> Url {
    let mut url = base.clone();
    url.set_path(&format!("{}/{path}", base.path().trim_end_matches('/')));
    url
}
