//! `cardroom bench`: measures a running server.

use std::{
    io::{Write, stdout},
    time::Duration,
};

use anyhow::Result;
use clap::ValueEnum;
use hyper::Uri;
use serde_json::json;

use crate::{bench::Run, catalog::GameKind, engine::BotLevel};

#[derive(clap::Args)]
#[command(after_help = "It adds guests and games to the server's database. \
    Start the server with CARDROOM_RATE_LIMITS=off.")]
pub struct Args {
    /// The server, such as http://127.0.0.1:8080
    #[arg(long)]
    url: Uri,
    /// The games of one run, with commas between [default: each game alone, then a mix]
    #[arg(long, value_delimiter = ',', ignore_case = true)]
    games: Vec<GameKind>,
    /// The level of the bots, in a game that has them
    #[arg(long, default_value = "medium", ignore_case = true)]
    bots: BotLevel,
    /// How many players, each on a connection of their own
    #[arg(long, default_value_t = 32, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    connections: u16,
    /// How long each run lasts
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=3_600))]
    seconds: u16,
    /// Print each run as a line of JSON
    #[arg(long)]
    json: bool,
}

pub async fn run(args: Args) -> Result<()> {
    let all = GameKind::value_variants();
    let runs: Vec<&[GameKind]> = match &args.games[..] {
        [] => all.chunks(1).chain([all]).collect(),
        games => vec![games],
    };
    if !args.json {
        writeln!(
            stdout(),
            "{:<10}{:>11}{:>9}{:>9}{:>9}",
            "",
            "actions/s",
            "p50 ms",
            "p99 ms",
            "max ms"
        )?;
    }
    for games in runs {
        let run = Run {
            url: &args.url,
            games,
            bots: args.bots,
            connections: args.connections.into(),
            duration: Duration::from_secs(args.seconds.into()),
        };
        let report = run.measure().await?;
        let name = match games {
            [game] => game.to_string(),
            _ => "mix".to_owned(),
        };
        if args.json {
            let mut line = json!(report);
            line["run"] = name.into();
            writeln!(stdout(), "{line}")?;
        } else {
            writeln!(
                stdout(),
                "{name:<10}{:>11.0}{:>9.1}{:>9.1}{:>9.1}",
                report.actions_per_second,
                report.p50_ms,
                report.p99_ms,
                report.max_ms
            )?;
        }
    }
    Ok(())
}
