//! The REST API: routes, wire types and what surrounds every request.

mod accounts;
mod admin;
mod admission;
mod app;
mod auth;
mod board_page;
mod chunked;
mod compression;
mod cors;
mod examples;
mod export;
mod extract;
mod fallback;
mod friends;
mod health;
mod idempotency;
mod identities;
mod inbox;
mod known_routes;
mod leaderboards;
mod limits;
pub mod metrics;
mod middleware;
pub mod openapi;
mod page;
mod players;
mod preferences;
mod problem;
mod query;
mod recovery;
mod reports;
pub mod server;
mod sessions;
mod shunning;
mod tournaments;
mod wallet;
mod web_client;

pub use app::App;
use utoipa_actix_web::service_config::ServiceConfig;

/// Every route. Registering one here also puts it in the OpenAPI document.
fn routes(cfg: &mut ServiceConfig) {
    sessions::routes(cfg);
    inbox::routes(cfg);
    accounts::routes(cfg);
    players::routes(cfg);
    wallet::routes(cfg);
    leaderboards::routes(cfg);
    tournaments::routes(cfg);
    friends::routes(cfg);
    shunning::routes(cfg);
    preferences::routes(cfg);
    identities::routes(cfg);
    recovery::routes(cfg);
    cfg.service(reports::send_report).service(export::export_me);
    admin::routes(cfg);
    health::routes(cfg);
}
