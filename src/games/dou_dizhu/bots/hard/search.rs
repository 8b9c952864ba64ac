//! Tries the network's few best turns on imagined deals, playing each out with the network.
//!
//! In those playouts every seat still decides from its own view, so no turn is credited with
//! knowing the hidden cards.

use std::collections::HashMap;

use rand::Rng;

use super::{
    conventions,
    deals::Dealer,
    judge::{Judge, Judged, Outlook},
};
use crate::games::dou_dizhu::bots::{knowledge::Knowledge, layout::Turn, playout::Playout};

const MOST_DEALS: usize = 300;
const MOST_CANDIDATES: usize = 8;
/// The network's own opinion of a turn counts as this many playouts.
pub const PRIOR_PLAYOUTS: f32 = 12.0;
/// The variance assumed of the difference between two turns, until playouts have measured it.
const PRIOR_VARIANCE: f32 = 0.25;
/// A candidate is dropped when it trails by this many standard errors.
const DROP_AT_ERRORS: f32 = 1.7;
/// At each of the seat's later decisions, this share of a playout's result is left to what follows.
const LAMBDA: f32 = 0.85;
/// A playout stops when the seat's chance is this close to 0 or 1.
const SETTLED: f32 = 0.015;

struct Candidate {
    turn: Turn,
    prior: f32,
    convention_cost: f32,
    /// The utility reached on each deal so far.
    results: Vec<f32>,
}

impl Candidate {
    fn estimate(&self) -> f32 {
        let total = PRIOR_PLAYOUTS * self.prior + self.results.iter().sum::<f32>();
        total / (PRIOR_PLAYOUTS + self.results.len() as f32) - self.convention_cost
    }

    fn may_overtake(&self, leader: &Self) -> bool {
        let gap = leader.estimate() - self.estimate();
        let pairs = leader.results.iter().zip(&self.results);
        let squares: f32 = pairs.map(|(ahead, own)| (ahead - own - gap).powi(2)).sum();
        let error = (squares + PRIOR_PLAYOUTS * PRIOR_VARIANCE).sqrt()
            / (PRIOR_PLAYOUTS + self.results.len() as f32);
        gap <= DROP_AT_ERRORS * error
    }
}

/// It stops once `judge` has run the network `most_evaluations` times.
pub fn best_turn(
    view: &Knowledge,
    turns: &[Judged],
    judge: &mut Judge,
    dealer: &mut Dealer,
    most_evaluations: usize,
    rng: &mut impl Rng,
) -> Turn {
    let mut candidates: Vec<_> = turns
        .iter()
        .map(|judged| Candidate {
            turn: judged.turn,
            prior: judged.outlook.utility(),
            convention_cost: conventions::cost(view, judged.turn),
            results: Vec::new(),
        })
        .collect();
    // Late in a game the same few deals come up again and again.
    let mut known = HashMap::new();
    for deals in 0.. {
        let spent = (judge.evaluations as f32 / most_evaluations as f32)
            .max(deals as f32 / MOST_DEALS as f32);
        drop_laggards(&mut candidates, spent);
        if candidates.len() == 1 {
            break;
        }
        let game = dealer.deal(rng);
        for Candidate { turn, results, .. } in &mut candidates {
            let key = (game.hands, turn.map(|play| play.ranks()));
            results.push(
                *known
                    .entry(key)
                    .or_insert_with(|| play_out(judge, game, *turn, Outlook::utility)),
            );
        }
    }
    candidates[0].turn
}

/// Sorts best first, and halves the field with each third of the work.
fn drop_laggards(candidates: &mut Vec<Candidate>, spent: f32) {
    candidates.sort_by(|a, b| b.estimate().total_cmp(&a.estimate()));
    let room = (MOST_CANDIDATES as f32).powf(1.0 - spent).ceil() as usize;
    candidates.truncate(room.max(1));
    let mut others = candidates.split_off(1);
    others.retain(|other| other.may_overtake(&candidates[0]));
    candidates.append(&mut others);
}

/// The `measure` of `turn` on one deal: a blend of the ending and the seat's outlooks on the way.
pub fn play_out(
    judge: &mut Judge,
    mut game: Playout,
    turn: Turn,
    measure: fn(Outlook) -> f32,
) -> f32 {
    let (role, bombs_before) = (game.layout.to_play, game.layout.bombs);
    let worth = |outlook: Outlook, game: &Playout| {
        measure(outlook.before_bombs(game.layout.bombs - bombs_before))
    };
    let (mut blend, mut share_left) = (0.0, 1.0);
    game.take(turn);
    loop {
        if let Some(winner) = game.layout.winner() {
            return blend + share_left * worth(Outlook::ended(winner.sides_with(role)), &game);
        }
        let view = game.view();
        if view.must_pass() {
            game.take(None);
            continue;
        }
        let Judged { turn, outlook } = judge.best(&view);
        if view.role == role {
            if !(SETTLED..1.0 - SETTLED).contains(&outlook.win_chance) {
                return blend + share_left * worth(outlook, &game);
            }
            blend += share_left * (1.0 - LAMBDA) * worth(outlook, &game);
            share_left *= LAMBDA;
        }
        game.take(turn);
    }
}
