//! The commands that run the bots without a server.

mod arena;
mod bot;

use clap::{Args, FromArgMatches};

use crate::engine::GameCommand;

pub fn all() -> Vec<GameCommand> {
    vec![
        GameCommand {
            usage: bot::Args::augment_args(clap::Command::new("bot"))
                .about("Play Dou Dizhu as an engine, one JSON position a line"),
            run: |given| bot::run(&FromArgMatches::from_arg_matches(given)?),
        },
        GameCommand {
            usage: arena::Args::augment_args(clap::Command::new("arena"))
                .about("Play a match between two bot levels"),
            run: |given| arena::run(&FromArgMatches::from_arg_matches(given)?),
        },
    ]
}
