//! Tests of the real binary, over HTTP, on a real PostgreSQL.

#![expect(
    clippy::disallowed_methods,
    reason = "a test stands outside the server, with its own clock"
)]

mod conventions;
mod database;
mod faults;
mod harness;
mod openapi;
mod operations;
mod outages;
mod players;
mod private_postgres;
mod rate_limits;
mod sessions;
mod settings;
mod sign_in;
mod slow_clients;
mod web_client;
