//! For a review: the chance of winning after the turn that was taken, and after `hard`'s own choice.

use rand::Rng;

use super::{
    NETWORK, TELLS, choose_within,
    deals::Dealer,
    judge::Judge,
    search::{PRIOR_PLAYOUTS, play_out},
};
use crate::games::dou_dizhu::bots::{forced_win::ForcedWins, knowledge::Knowledge, layout::Turn};

/// The runs of the network for finding the best turn, and then for each turn that is measured.
/// Unoptimised, each is 100 times slower.
const EVALUATIONS_TO_CHOOSE: usize = if cfg!(debug_assertions) { 1 } else { 5_000 };
const EVALUATIONS_TO_MEASURE: usize = if cfg!(debug_assertions) { 1 } else { 1_800 };
const MOST_DEALS: usize = 60;
/// Play-outs favour the side that moves, so its odds are scaled by this. It is fitted to the
/// calibration table of benches/service/review.py.
const ODDS_CORRECTION: f32 = 0.72;

pub struct Assessment {
    pub taken_chance: f32,
    pub best: Turn,
    pub best_chance: f32,
}

/// The two turns are measured on the same deals, and not on those that the best was chosen by,
/// which would flatter it.
pub fn assess(
    view: &Knowledge,
    strengths_shown: [f32; 3],
    taken: Turn,
    rng: &mut impl Rng,
) -> Assessment {
    let best = choose_within(EVALUATIONS_TO_CHOOSE, view, strengths_shown, rng);
    let turns = if best == taken {
        vec![taken]
    } else {
        vec![taken, best]
    };
    let (mut judge, mut sums) = (Judge::new(&NETWORK), vec![0.0; turns.len()]);
    judge.for_each(view, |judged| {
        if let Some(place) = turns.iter().position(|turn| *turn == judged.turn) {
            sums[place] = PRIOR_PLAYOUTS * judged.outlook.win_chance;
        }
    });
    let mut dealer = Dealer::new(view, &TELLS, strengths_shown, rng);
    let mut deals = 0;
    while deals < MOST_DEALS && judge.evaluations < EVALUATIONS_TO_MEASURE * turns.len() {
        let game = dealer.deal(rng);
        for (turn, sum) in turns.iter().zip(&mut sums) {
            *sum += play_out(&mut judge, game, *turn, |outlook| outlook.win_chance);
        }
        deals += 1;
    }
    let mut forced_wins = ForcedWins::new(view);
    let mut chance = |place: usize| match forced_wins.doublings(turns[place]) {
        Some(_) => 1.0,
        None => corrected(sums[place] / (PRIOR_PLAYOUTS + deals as f32)),
    };
    Assessment {
        taken_chance: chance(0),
        best,
        best_chance: chance(turns.len() - 1),
    }
}

fn corrected(chance: f32) -> f32 {
    let wins = chance * ODDS_CORRECTION;
    wins / (wins + 1.0 - chance)
}
