//! The command line.

mod audit;
mod bench;
mod distribute;
mod key;
mod serve;
mod verify;

use std::{env, ffi::OsString, io::Write, process::ExitCode};

use clap::{CommandFactory, FromArgMatches, Parser};

use crate::{
    catalog::GameKind,
    http,
    settings::{DatabaseSettings, Settings, env_file::EnvFile},
};

#[derive(Parser)]
#[command(name = "cardroom", version, about)]
#[command(
    after_help = "With no command, cardroom serves. `cardroom help serve` lists the settings."
)]
enum Command {
    /// Migrate the database and serve
    Serve(Box<Settings>),
    /// Print the OpenAPI document
    Openapi,
    /// Check a saved replay: commitments, deals, every action and the result
    Verify(verify::Args),
    /// Check the database: balances, escrow, states, results and boards
    Audit(Box<DatabaseSettings>),
    /// Make a key to the admin routes and the console
    Key(Box<key::Args>),
    /// Spread the sessions over the workers of a Citus cluster, or even them out again
    Distribute(Box<distribute::Args>),
    /// Play real games against a running server, and report its speed
    Bench(bench::Args),
}

/// Runs the `cardroom` command with this process's arguments.
pub fn run() -> ExitCode {
    match parse_and_execute() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn execute(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Serve(settings) => block_on(serve::run(*settings)),
        Command::Verify(args) => verify::run(&args),
        Command::Audit(settings) => block_on(audit::run(&settings)),
        Command::Key(args) => block_on(key::run(*args)),
        Command::Distribute(args) => block_on(distribute::run(&args)),
        Command::Bench(args) => block_on(bench::run(args)),
        Command::Openapi => Ok(writeln!(
            std::io::stdout(),
            "{:#}",
            http::openapi::document()
        )?),
    }
}

fn block_on<T>(work: impl Future<Output = T>) -> T {
    actix_web::rt::System::new().block_on(work)
}

fn parse_and_execute() -> anyhow::Result<()> {
    let args = serve_by_default(env::args_os().collect());
    // The other commands take no settings, so some other program's `.env` must not stop them.
    let env_file = match args.get(1).and_then(|command| command.to_str()) {
        Some("serve" | "audit" | "key" | "distribute") => EnvFile::read()?,
        _ => EnvFile::default(),
    };
    let of_games: Vec<_> = GameKind::all().flat_map(|game| (game.commands)()).collect();
    let matches = Command::command()
        .subcommands(of_games.iter().map(|command| &command.usage))
        .mut_subcommands(|command| command.mut_args(|arg| env_file.supply(arg)))
        .get_matches_from(args);
    for command in &of_games {
        if let Some(given) = matches.subcommand_matches(command.usage.get_name()) {
            return (command.run)(given);
        }
    }
    execute(Command::from_arg_matches(&matches)?)
}

fn serve_by_default(mut args: Vec<OsString>) -> Vec<OsString> {
    let is_setting = |arg: &str| arg.starts_with("--") && !matches!(arg, "--help" | "--version");
    if args
        .get(1)
        .is_none_or(|arg| is_setting(&arg.to_string_lossy()))
    {
        args.insert(args.len().min(1), "serve".into());
    }
    args
}
