//! A REST game server for Dou Dizhu, San Gong and Memory.

mod admin;
mod app;
mod audit;
mod bench;
mod bots;
mod calendar;
mod cards;
mod cli;
mod clock;
mod db;
mod error;
mod games;
mod http;
mod leaderboards;
mod players;
mod request_keys;
mod sessions;
mod settings;
mod upkeep;
mod wallet;
mod work;

pub use cli::run;

/// What this repository's tests and benchmarks reach into. It may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::bots::internals as bots;
    pub use crate::db::PrivatePostgres;
    pub use crate::games::{GameResult, Rated};
    pub use crate::leaderboards::Outcome;
}
