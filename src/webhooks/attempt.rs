//! One attempt to deliver one event.

use std::time::Duration;

use chrono::DateTime;
use reqwest::{
    Response,
    header::{CONTENT_TYPE, RETRY_AFTER},
};
use serde::Serialize;
use standardwebhooks::{HEADER_WEBHOOK_ID, HEADER_WEBHOOK_SIGNATURE, HEADER_WEBHOOK_TIMESTAMP};
use tokio::time::Instant;
use uuid::Uuid;

use crate::{clock, feed::FeedItem, json, outbound};

pub const TIMEOUT: Duration = Duration::from_secs(15);
const MAX_ATTEMPTS: i32 = 12;
const FIRST_WAIT: Duration = Duration::from_secs(5);
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

/// A delivery that this instance has taken on.
#[derive(sqlx::FromRow)]
pub struct Parcel {
    pub webhook_id: Uuid,
    url: String,
    secrets: Vec<String>,
    /// This one included.
    attempts: i32,
    #[sqlx(flatten)]
    event: FeedItem,
}

/// How an attempt went, as the SQL function `take_deliveries` reads it.
#[derive(Serialize)]
pub struct Attempted {
    pub webhook_id: Uuid,
    number: i64,
    took_ms: u64,
    http_status: Option<u16>,
    failure: Option<String>,
    /// Absent if there is to be no other attempt.
    retry_seconds: Option<f64>,
}

impl Parcel {
    pub async fn deliver(self) -> Attempted {
        let started = Instant::now();
        let (http_status, failure, asked_wait) = match self.post().await {
            Ok(response) => {
                let status = response.status();
                let failure =
                    (!status.is_success()).then(|| format!("the receiver answered {status}"));
                (Some(status.as_u16()), failure, asked_wait(&response))
            }
            Err(cause) => (None, Some(cause), None),
        };
        let outcome = if failure.is_some() {
            "failed"
        } else {
            "delivered"
        };
        metrics::counter!("cardroom_webhook_attempts_total", "outcome" => outcome).increment(1);
        let wait = wait_after(self.attempts, asked_wait).filter(|_| failure.is_some());
        Attempted {
            webhook_id: self.webhook_id,
            number: self.event.number,
            took_ms: started.elapsed().as_millis() as u64,
            http_status,
            failure,
            retry_seconds: wait.map(|wait| wait.as_secs_f64()),
        }
    }

    async fn post(&self) -> Result<Response, String> {
        let (id, now, body) = (
            self.event.id.to_string(),
            clock::now().timestamp(),
            json::text(&self.event),
        );
        let sign = |secret: &String| {
            standardwebhooks::Webhook::new(secret)?.sign(&id, now, body.as_bytes())
        };
        let signatures: Result<Vec<String>, _> = self.secrets.iter().map(sign).collect();
        let signatures = signatures.map_err(|error| error.to_string())?;
        let client = outbound::client().map_err(|error| error.to_string())?;
        let request = client
            .post(&self.url)
            .timeout(TIMEOUT)
            .header(CONTENT_TYPE, "application/json")
            .header(HEADER_WEBHOOK_ID, id)
            .header(HEADER_WEBHOOK_TIMESTAMP, now)
            .header(HEADER_WEBHOOK_SIGNATURE, signatures.join(" "));
        request.body(body).send().await.map_err(outbound::cause)
    }
}

/// `Retry-After` holds seconds or a date.
fn asked_wait(response: &Response) -> Option<Duration> {
    let text = response.headers().get(RETRY_AFTER)?.to_str().ok()?;
    let until = || {
        (DateTime::parse_from_rfc2822(text).ok()?.to_utc() - clock::now())
            .to_std()
            .ok()
    };
    text.parse().ok().map(Duration::from_secs).or_else(until)
}

/// Each wait is about three times the last. The jitter spreads out the retries of one outage.
fn wait_after(attempts: i32, asked: Option<Duration>) -> Option<Duration> {
    (attempts < MAX_ATTEMPTS).then(|| {
        let own = FIRST_WAIT.mul_f64(3_f64.powi(attempts - 1) * rand::random_range(1.0..1.2));
        own.max(asked.unwrap_or_default()).min(LONGEST_WAIT)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retries_run_from_five_seconds_to_a_day_apart_and_end_within_three_days() {
        let waits: Vec<u64> = (1..)
            .map_while(|attempts| Some(wait_after(attempts, None)?.as_secs()))
            .collect();
        assert_eq!((waits.len(), waits[0], waits[10]), (11, 5, 86_400));
        assert!(waits.is_sorted() && waits.iter().sum::<u64>() < 3 * 86_400);
        assert_eq!(wait_after(1, Some(Duration::MAX)), Some(LONGEST_WAIT));
    }
}
