//! `cardroom arena`: a match between two bot levels.

use std::io::{self, Write};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    engine::BotLevel,
    games::dou_dizhu::{Bidding, Options, bots::arena, whole_game},
};

#[derive(clap::Args)]
pub struct Args {
    /// The level whose results are shown
    #[arg(ignore_case = true)]
    ours: BotLevel,
    /// The level that it plays against
    #[arg(ignore_case = true)]
    theirs: BotLevel,
    /// How many deals, each played from every side
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(2..=100_000_000))]
    deals: u64,
    /// Play whole games for chips with this bidding, one seat against two, at a stake of 10
    #[arg(long, ignore_case = true)]
    bidding: Option<Bidding>,
    /// Let the seats double before the play
    #[arg(long, requires = "bidding")]
    doubling: bool,
    /// The same seed gives the same deals and the same result
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(args.seed);
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} deals, {eta} left  {msg}")?;
    let progress = ProgressBar::new(args.deals).with_style(style);
    let (mut wins, mut points) = (Mean::default(), Mean::default());
    for _ in 0..args.deals {
        let result = match args.bidding {
            None => arena::duel(args.ours, args.theirs, rng),
            Some(bidding) => {
                let options = Options {
                    bidding,
                    doubling: args.doubling,
                    ..Options::default()
                };
                whole_game::rotate(args.ours, args.theirs, options, rng)?
            }
        };
        wins.add(result.wins);
        points.add(result.points);
        progress.set_message(format!("win rate {:.3}", wins.value()));
        progress.inc(1);
    }
    progress.finish_and_clear();
    let unit = args.bidding.map_or("points", |_| "chips");
    let mut output = io::stdout();
    writeln!(
        output,
        "{} deals, with 95% confidence intervals",
        args.deals
    )?;
    writeln!(
        output,
        "win rate: {:.3} ± {:.3}",
        wins.value(),
        wins.margin()
    )?;
    writeln!(
        output,
        "{unit} a game: {:+.2} ± {:.2}",
        points.value(),
        points.margin()
    )?;
    Ok(())
}

/// A running mean over deals. The games of one deal are not independent, so they count as one.
#[derive(Default)]
struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    fn value(&self) -> f64 {
        self.sum / self.count
    }

    /// Half the width of the 95% confidence interval.
    fn margin(&self) -> f64 {
        let variance = (self.squares - self.sum * self.value()).max(0.0) / (self.count - 1.0);
        1.96 * (variance / self.count).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hundred_fair_tosses_are_known_to_a_tenth() {
        let mut heads = Mean::default();
        (0..100).for_each(|toss| heads.add(f64::from(toss % 2)));
        assert_eq!(
            format!("{:.3} {:.3}", heads.value(), heads.margin()),
            "0.500 0.098"
        );
    }
}
