//! The REST API: routes, wire types and what surrounds every request.

mod cors;
mod extract;
mod fallback;
mod health;
mod limits;
pub mod metrics;
mod middleware;
pub mod openapi;
mod page;
mod problem;
pub mod server;
mod work;

pub use limits::Limits;
use utoipa_actix_web::service_config::ServiceConfig;

/// Every route. Registering one here also puts it in the OpenAPI document.
fn routes(cfg: &mut ServiceConfig) {
    health::routes(cfg);
}
