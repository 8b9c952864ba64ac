//! Prometheus metrics. Labels come from route patterns and never from a request's text.

use std::{cell::RefCell, collections::HashMap, time::Duration};

use actix_web::{
    HttpResponse, get,
    http::{Method, StatusCode},
    web,
};
use metrics::{Histogram, gauge, histogram};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};

use super::work;
use crate::app::App;

const BUCKETS_SECONDS: [f64; 12] = [
    0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 5.0, 35.0,
];

type Labels = (&'static str, Option<String>, StatusCode);

thread_local! {
    /// Finding a series by its labels costs more than recording in it.
    static REQUEST_SERIES: RefCell<HashMap<Labels, Histogram>> = RefCell::default();
}

/// Makes the `metrics` macros record. Samples pile up until the handle's `run_upkeep`.
pub fn install() -> anyhow::Result<PrometheusHandle> {
    Ok(PrometheusBuilder::new()
        .set_buckets(&BUCKETS_SECONDS)?
        .install_recorder()?)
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
