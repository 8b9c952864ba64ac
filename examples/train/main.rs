//! Trains the `hard` bot's weights by self-play. See docs/bots.md.

mod adam;
mod parameters;
mod self_play;
mod tells;
mod values;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// Trains the hard bot's weights by self-play, on one core
#[derive(Parser)]
struct Args {
    /// The folder to write values.bin and tells.bin into
    folder: PathBuf,
    /// Games for the value network
    #[arg(long, value_parser = clap::value_parser!(u64).range(values::GAMES_PER_ROUND..))]
    games: u64,
    /// Games of the finished network, for the tells
    #[arg(long)]
    tell_games: u64,
    /// The same seed and counts give the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<()> {
    let args = Args::parse();
    fs::create_dir_all(&args.folder)
        .with_context(|| format!("creating {}", args.folder.display()))?;
    let style = ProgressStyle::with_template("{bar:40} {human_pos}/{human_len} games, {eta} left")?;
    let progress = ProgressBar::new(args.games + args.tell_games).with_style(style);
    let seeded = || Xoshiro256PlusPlus::seed_from_u64(args.seed);

    let rng = &mut seeded();
    let mut trainer = values::Trainer::new(rng);
    for _ in 0..args.games / values::GAMES_PER_ROUND {
        trainer.train_round(rng);
        progress.inc(values::GAMES_PER_ROUND);
    }
    let network = trainer.averaged();
    save(
        &args.folder.join("values.bin"),
        &network.clone().into_bytes(),
    )?;

    let on_progress = |played| progress.set_position(args.games + played);
    let tells = tells::train(&network, args.tell_games, &mut seeded(), on_progress);
    progress.finish();
    save(&args.folder.join("tells.bin"), &tells.to_bytes())
}

fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("writing {}", path.display()))
}
