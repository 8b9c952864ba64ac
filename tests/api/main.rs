//! Tests of the real binary, over HTTP, on a real PostgreSQL.

mod harness;
mod operations;
mod players;
