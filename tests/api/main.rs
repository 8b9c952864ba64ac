//! Tests of the real binary, over HTTP, on a real PostgreSQL.

mod conventions;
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
mod slow_clients;
mod web_client;
