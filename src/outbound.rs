//! The HTTP client for webhooks' receivers and sign-in providers.

use std::{error::Error as _, sync::LazyLock};

use reqwest::{Client, ClientBuilder, redirect::Policy};

use crate::error::{Error, Result};

pub fn builder() -> ClientBuilder {
    #[expect(deprecated, reason = "the other provider is a large C build")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    Client::builder().user_agent(concat!("cardroom/", env!("CARGO_PKG_VERSION")))
}

/// It follows no redirect. It is made at its first use, since that reads the system's certificates.
pub fn client() -> Result<&'static Client> {
    static CLIENT: LazyLock<reqwest::Result<Client>> =
        LazyLock::new(|| builder().redirect(Policy::none()).build());
    CLIENT
        .as_ref()
        .map_err(|error| Error::internal(format_args!("{error:?}")))
}

/// Why a request failed. It leaves out the URL, which may hold a secret.
pub fn cause(error: reqwest::Error) -> String {
    let error = error.without_url();
    let deepest = std::iter::successors(error.source(), |&cause| cause.source()).last();
    deepest.map_or_else(|| error.to_string(), ToString::to_string)
}
