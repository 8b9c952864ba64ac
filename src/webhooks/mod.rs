//! Webhooks: the feed, posted to a studio's own servers by the Standard Webhooks specification.

mod attempt;
mod courier;
pub mod deliveries;
pub mod endpoints;

pub use courier::Courier;
