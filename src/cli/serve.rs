//! `cardroom serve`.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use tokio::signal::unix::{SignalKind, signal};
use tracing::Level;
use tracing_subscriber::{
    filter::{LevelFilter, Targets},
    fmt,
    prelude::*,
};

use crate::{
    db::Database,
    http::{self, App},
    settings::{LogFormat, Settings},
};

pub async fn run(settings: Settings) -> Result<()> {
    start_logging(&settings);
    let metrics = http::metrics::install()?;
    // First, so that a port in use is reported before the slow steps.
    let listener = http::server::bind(&settings)
        .with_context(|| format!("cannot listen on {} (CARDROOM_LISTEN)", settings.listen))?;
    let database = Database::open(&settings.database).await?;
    let app = App::start(settings, database.pool.clone()).await?;
    let stop = stop_signal()?;
    println!("cardroom is serving at http://{}", listener.local_addr()?);
    http::server::serve(app, metrics, listener, stop).await?;
    database.close().await;
    tracing::info!("stopped");
    Ok(())
}

fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

fn start_logging(settings: &Settings) {
    // Libraries stay at `warn`: their detailed messages can hold headers and SQL.
    let filter = Targets::new()
        .with_default(settings.log.min(Level::WARN))
        .with_target("sqlx::query", Level::ERROR)
        // It reports each try at a standby. `db::Health` gives the cause once.
        .with_target("sqlx_core::pool::inner", LevelFilter::OFF)
        // It reports each client that sends broken HTTP as an error of ours.
        .with_target("actix_http", LevelFilter::OFF)
        .with_target("cardroom", settings.log);
    let lines = fmt::layer()
        .with_writer(io::stderr)
        .log_internal_errors(false);
    let lines = match settings.log_format {
        LogFormat::Json => lines
            .json()
            .flatten_event(true)
            .with_span_list(false)
            // The one span is a request's, and its one field is plain text. The usual writer
            // would build a map for each request, though few are ever logged.
            .fmt_fields(fmt::format::debug_fn(|out, name, value| {
                write!(out, r#"{{"{name}":{value:?}}}"#)
            }))
            .boxed(),
        LogFormat::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
    };
    tracing_subscriber::registry()
        .with(lines)
        .with(filter)
        .init();
}
