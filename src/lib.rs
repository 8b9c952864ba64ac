//! A REST server for card games.

mod account_deletion;
mod admin;
mod audit;
mod bench;
mod calendar;
mod cards;
mod catalog;
mod choices;
mod cli;
mod clock;
mod db;
mod engine;
mod error;
mod export;
mod feed;
mod games;
mod http;
mod inbox;
mod json;
mod leaderboards;
mod moderation;
mod outbound;
mod players;
mod policy;
mod preset;
mod providers;
mod request_keys;
mod sessions;
mod settings;
mod short_code;
mod social;
mod totals;
mod tournaments;
mod upkeep;
mod wallet;
mod webhooks;
mod work;

pub use cli::run;

/// What this repository's tests and benchmarks reach into. It may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        catalog::GameKind,
        db::{PrivatePostgres, resolve as resolve_sql},
        engine::{Attempt, Outcome, Rated},
        games::internals::*,
        leaderboards::{Played, ResultRow},
        wallet::{Movement, Posting, Reason},
    };
}
