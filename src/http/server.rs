//! The HTTP server: its limits on connections, and its graceful stop.

use std::{io, net::TcpListener, time::Duration};

use actix_web::{HttpServer, middleware::from_fn, web};
use metrics_exporter_prometheus::PrometheusHandle;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use socket2::{Domain, Socket, TcpKeepalive, Type};
use tokio::time::{sleep, timeout};
use utoipa_actix_web::AppExt;

use super::{fallback, known_routes::KnownRoutes, metrics, middleware, openapi, web_client};
use crate::{http::App, settings::Settings, work};

const MAX_CONNECTIONS: u64 = 50_000;
/// Files kept back from clients, for the database's connections and our own use.
const RESERVED_FILES: u64 = 64;
const BACKLOG: i32 = 4096;
/// Above the usual 60 s of load balancers, so that they close an idle connection first.
const IDLE_TIMEOUT: Duration = Duration::from_secs(75);
const DRAIN_TIMEOUT: Duration = Duration::from_secs(6);

pub fn bind(settings: &Settings) -> io::Result<TcpListener> {
    let address = settings.listen;
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // Accepted connections inherit these options.
    socket.set_reuse_address(true)?;
    socket.set_tcp_keepalive(&TcpKeepalive::new().with_time(IDLE_TIMEOUT))?;
    // Drops a client that leaves what we sent unread.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(settings.client_timeout))?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}

/// Serves until `stop`, then drains.
pub async fn serve(
    app: App,
    metrics: PrometheusHandle,
    listener: TcpListener,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    // The calling thread runs the commits and the background work.
    let workers = (std::thread::available_parallelism()?.get() - 1).max(1);
    let connections = raise_file_limit(app.settings.database.database_connections)?;
    let (app, metrics) = (web::Data::new(app), web::Data::new(metrics));
    let document = openapi::document();
    let known_routes = web::Data::new(KnownRoutes::new(&document));
    let document = web::Bytes::from(document.to_string());
    actix_web::rt::spawn(keep_house(app.clone(), metrics.clone()));

    let shared = app.clone();
    let server = HttpServer::new(move || {
        shared.sessions.open_load_lane();
        (actix_web::App::new()
            .into_utoipa_app()
            .configure(super::routes)
            .into_app())
        .app_data(shared.clone())
        .app_data(metrics.clone())
        .app_data(known_routes.clone())
        .app_data(web::PathConfig::default().error_handler(fallback::bad_path))
        .service(metrics::scrape)
        .configure(|cfg| openapi::pages(cfg, document.clone()))
        .configure(web_client::routes)
        .default_service(web::to(fallback::no_route))
        .wrap(from_fn(middleware::around))
    })
    .workers(workers)
    .max_connections(connections.div_ceil(workers))
    .tcp_nodelay(true)
    .client_request_timeout(app.settings.client_timeout)
    .keep_alive(IDLE_TIMEOUT)
    // A long poll ends as soon as its client goes.
    .h1_allow_half_closed(false)
    .disable_signals()
    .shutdown_timeout(1)
    .listen(listener)?
    .run();

    let handle = server.handle();
    actix_web::rt::spawn(server);
    stop.await;
    drain(&app).await;
    handle.stop(true).await;
    Ok(())
}

/// Waits for the open requests while every worker still runs. A pooled database connection dies
/// with the worker that opened it, even if another worker is writing through it.
async fn drain(app: &App) {
    tracing::info!("stopping");
    app.stopping.cancel();
    app.tasks.close();
    let drained = async {
        while work::open() > 0 {
            sleep(Duration::from_millis(10)).await;
        }
        app.tasks.wait().await;
    };
    if timeout(DRAIN_TIMEOUT, drained).await.is_err() {
        tracing::warn!(
            requests = work::open(),
            tasks = app.tasks.len(),
            "gave up waiting"
        );
    }
}

async fn keep_house(app: web::Data<App>, metrics: web::Data<PrometheusHandle>) {
    loop {
        sleep(Duration::from_secs(1)).await;
        metrics.run_upkeep();
        app.limits.sweep();
    }
}

/// Raises the limit on open files, often 1,024, and returns how many clients fit under it.
fn raise_file_limit(database_connections: u32) -> io::Result<usize> {
    let reserved = RESERVED_FILES + u64::from(database_connections);
    let (soft, hard) = getrlimit(Resource::RLIMIT_NOFILE)?;
    let wanted = hard.min(MAX_CONNECTIONS + reserved).max(soft);
    let files = setrlimit(Resource::RLIMIT_NOFILE, wanted, hard).map_or(soft, |()| wanted);
    let connections = files.saturating_sub(reserved).clamp(1, MAX_CONNECTIONS);
    if connections < MAX_CONNECTIONS {
        tracing::info!(
            connections,
            "the limit on open files (ulimit -Hn) caps connections"
        );
    }
    Ok(connections as usize)
}
