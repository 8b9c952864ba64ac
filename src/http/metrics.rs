//! Prometheus metrics. Labels come from route patterns and never from a request's text.

use std::{cell::RefCell, collections::HashMap, time::Duration};

use actix_web::{
    HttpResponse, get,
    http::{Method, StatusCode},
    web,
};
use metrics::{Histogram, describe_counter, describe_gauge, describe_histogram, gauge, histogram};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};

use crate::{http::App, work};

const BUCKETS_SECONDS: [f64; 12] = [
    0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 5.0, 35.0,
];

const GAUGES: [(&str, &str); 5] = [
    (
        "cardroom_requests_in_flight",
        "Requests and socket messages being worked on",
    ),
    (
        "cardroom_requests_waiting",
        "Requests waiting for a change, for their body or for their turn",
    ),
    ("cardroom_database_connections", "The pool's connections"),
    (
        "cardroom_database_connections_idle",
        "The pool's idle connections",
    ),
    (
        "cardroom_watched_sessions",
        "Sessions that a long poll or a socket is watching",
    ),
];
const COUNTERS: [(&str, &str); 11] = [
    (
        "cardroom_webhook_attempts_total",
        "Attempts to deliver an event, by outcome",
    ),
    (
        "cardroom_provider_failures_total",
        "Sign-ins and revocations that a provider failed, by provider",
    ),
    (
        "cardroom_requests_shed_total",
        "Requests refused for overload",
    ),
    (
        "cardroom_requests_overdue_total",
        "Requests given up at their deadline",
    ),
    (
        "cardroom_requests_run_alone_total",
        "Requests taken out of a shared statement by a lock or a fault",
    ),
    (
        "cardroom_long_reads_refused_total",
        "Long reads refused for want of a turn",
    ),
    (
        "cardroom_session_conflicts_total",
        "Commits that lost a race and were tried again",
    ),
    (
        "cardroom_clock_failures_total",
        "Deadlines that could not be enforced at the first try",
    ),
    (
        "cardroom_tournament_failures_total",
        "Steps of a tournament's closing or payment that failed",
    ),
    (
        "cardroom_seats_kept_apart_total",
        "Times that fair seating kept a player from a table",
    ),
    (
        "cardroom_bot_fallbacks_total",
        "Moves that medium made because hard had no time",
    ),
];

type Labels = (&'static str, Option<String>, StatusCode);

thread_local! {
    /// Finding a series by its labels costs more than recording in it.
    static REQUEST_SERIES: RefCell<HashMap<Labels, Histogram>> = RefCell::default();
}

/// Makes the `metrics` macros record. Samples pile up until the handle's `run_upkeep`.
pub fn install() -> anyhow::Result<PrometheusHandle> {
    let handle = PrometheusBuilder::new()
        .set_buckets(&BUCKETS_SECONDS)?
        .install_recorder()?;
    describe_histogram!(
        "cardroom_request_seconds",
        "The time to answer, by method, route and status"
    );
    for (name, help) in GAUGES {
        describe_gauge!(name, help);
    }
    for (name, help) in COUNTERS {
        describe_counter!(name, help);
    }
    Ok(handle)
}

pub(super) fn record(method: &Method, route: Option<String>, status: StatusCode, took: Duration) {
    let known = ["GET", "POST", "PUT", "DELETE"]
        .into_iter()
        .find(|&name| method == name);
    REQUEST_SERIES.with_borrow_mut(|series| {
        let labels = (known.unwrap_or("other"), route, status);
        let series = series
            .entry(labels)
            .or_insert_with_key(|(method, route, status)| {
                histogram!(
                    "cardroom_request_seconds",
                    "method" => *method,
                    "route" => route.clone().unwrap_or_else(|| "none".into()),
                    "status" => status.as_str().to_owned(),
                )
            });
        series.record(took);
    });
}

#[get("/metrics")]
pub(super) async fn scrape(app: web::Data<App>, all: web::Data<PrometheusHandle>) -> HttpResponse {
    gauge!("cardroom_requests_in_flight").set(work::in_flight());
    gauge!("cardroom_requests_waiting").set(work::waiting());
    gauge!("cardroom_database_connections").set(app.db.size());
    gauge!("cardroom_database_connections_idle").set(app.db.num_idle() as f64);
    HttpResponse::Ok()
        .content_type("text/plain; version=0.0.4")
        .body(all.render())
}
