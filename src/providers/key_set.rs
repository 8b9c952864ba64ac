//! A provider's public keys, kept for as long as it says and fetched again when they rotate.

use std::{
    collections::HashMap,
    num::NonZeroU32,
    sync::{Arc, RwLock},
    time::Duration,
};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use jsonwebtoken::{DecodingKey, jwk::Jwk};
use reqwest::{Url, header::CACHE_CONTROL};
use serde::Deserialize;
use serde_json::Value;
use tokio::{
    sync::Mutex,
    time::{Instant, timeout},
};

use super::{
    bad_proof,
    upstream::{Answered, TIMEOUT, Upstream},
};
use crate::{error::Result, work};

const DEFAULT_LIFETIME: Duration = Duration::from_secs(60 * 60);
const LONGEST_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);
/// Anyone can send a token that names a made-up key, so such tokens cause only this many fetches.
const EARLY_FETCHES: Quota =
    Quota::per_minute(NonZeroU32::new(12).unwrap()).allow_burst(NonZeroU32::new(3).unwrap());

pub struct KeySet {
    upstream: Upstream,
    url: Url,
    cached: RwLock<Option<Arc<Fetched>>>,
    /// Held during a fetch. It says whether the last one failed.
    fetching: Mutex<bool>,
    early_fetches: DefaultDirectRateLimiter,
}

struct Fetched {
    keys: HashMap<String, DecodingKey>,
    at: Instant,
    lifetime: Duration,
}

#[derive(Deserialize)]
struct Published {
    /// Read one by one, so that a key of a kind that we do not know spoils no other.
    keys: Vec<Value>,
}

impl KeySet {
    pub fn new(upstream: Upstream, url: Url) -> Self {
        Self {
            upstream,
            url,
            cached: RwLock::default(),
            fetching: Mutex::default(),
            early_fetches: RateLimiter::direct(EARLY_FETCHES),
        }
    }

    pub async fn key(&self, id: &str) -> Result<DecodingKey> {
        let asked = Instant::now();
        let fetched = match self.fresh_at(asked) {
            Some(fetched) if fetched.keys.contains_key(id) => fetched,
            _ => {
                let refreshed = work::parked(timeout(TIMEOUT, self.refresh(asked))).await;
                refreshed.map_err(|_| self.upstream.trouble("its keys did not come in time"))??
            }
        };
        fetched
            .keys
            .get(id)
            .cloned()
            .ok_or_else(|| bad_proof("the provider has no such key"))
    }

    fn fresh_at(&self, instant: Instant) -> Option<Arc<Fetched>> {
        let cached = self.cached.read().expect("no holder panics").clone();
        cached.filter(|fetched| fetched.at + fetched.lifetime >= instant)
    }

    /// Requests that come together share one fetch.
    async fn refresh(&self, asked: Instant) -> Result<Arc<Fetched>> {
        let mut last_failed = self.fetching.lock().await;
        match self.fresh_at(asked) {
            Some(fetched) if fetched.at >= asked => return Ok(fetched),
            Some(fetched) if self.early_fetches.check().is_err() => {
                return match *last_failed {
                    true => Err(self.upstream.trouble("its keys could not be fetched")),
                    false => Ok(fetched),
                };
            }
            _ => *last_failed = true,
        }
        let fetched = Arc::new(self.fetch().await?);
        *self.cached.write().expect("no holder panics") = Some(fetched.clone());
        *last_failed = false;
        Ok(fetched)
    }

    async fn fetch(&self) -> Result<Fetched> {
        let answered = self.upstream.ask(|http| http.get(self.url.clone())).await?;
        let published: Published = self.upstream.read(&answered)?;
        let usable = |key| {
            let key: Jwk = serde_json::from_value(key).ok()?;
            Some((
                key.common.key_id.clone()?,
                DecodingKey::from_jwk(&key).ok()?,
            ))
        };
        Ok(Fetched {
            keys: published.keys.into_iter().filter_map(usable).collect(),
            at: Instant::now(),
            lifetime: max_age(&answered)
                .unwrap_or(DEFAULT_LIFETIME)
                .min(LONGEST_LIFETIME),
        })
    }
}

fn max_age(answered: &Answered) -> Option<Duration> {
    let mut directives = answered
        .headers
        .get(CACHE_CONTROL)?
        .to_str()
        .ok()?
        .split(',');
    let seconds =
        directives.find_map(|directive| directive.trim().strip_prefix("max-age=")?.parse().ok());
    seconds.map(Duration::from_secs)
}
