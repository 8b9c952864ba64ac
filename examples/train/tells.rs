//! Learns what a seat's play tells about its hand, by telling the true deal from a reshuffled one.

use cardroom::internals::bots::{
    Deal, Hidden, Judge, Playout,
    network::Network,
    tells::{HAND_FACTS, Tells, hand_facts, record_facts},
};
use rand::Rng;

use crate::{adam::Adam, parameters::add_scaled, self_play};

const GAMES_PER_BATCH: u64 = 50;
const FIRST_RATE: f32 = 0.01;

/// Calls `on_progress` with the number of games played so far.
pub fn train(
    network: &Network,
    games: u64,
    rng: &mut impl Rng,
    on_progress: impl Fn(u64),
) -> Tells {
    let (mut tells, mut gradient) = (Tells::zero(), Tells::zero());
    let mut optimiser = Adam::new(tells.weights.as_flattened().len());
    let mut judge = Judge::new(network);
    for played in 1..=games {
        let mut game = Playout::new(Deal::random(rng));
        while game.layout.winner().is_none() {
            let view = game.view();
            if view.must_pass() {
                game.take(None);
                continue;
            }
            add_gradient(
                &tells,
                &mut gradient,
                &game,
                &Hidden::shuffled(&view, rng).game(),
            );
            game.take(self_play::explore(&mut judge, &view, rng).1.turn);
        }
        if played % GAMES_PER_BATCH == 0 {
            let rate = FIRST_RATE * (1.0 - played as f32 / games as f32);
            optimiser.step(
                tells.weights.as_flattened_mut(),
                gradient.weights.as_flattened_mut(),
                rate,
            );
            on_progress(played);
        }
    }
    tells
}

/// The logistic loss of choosing between the two deals.
fn add_gradient(tells: &Tells, gradient: &mut Tells, truth: &Playout, decoy: &Playout) {
    let table = &truth.layout;
    let hidden = [table.to_play.next(), table.to_play.previous()];
    let margins = hidden.map(|role| {
        let reading = tells.read(table, role);
        reading.log_likelihood(truth.hands[role.index()])
            - reading.log_likelihood(decoy.hands[role.index()])
    });
    let error = 1.0 / (1.0 + (margins[0] + margins[1]).exp());
    for role in hidden {
        let mut slopes = [0.0; HAND_FACTS];
        hand_facts(truth.hands[role.index()], |fact| {
            slopes[usize::from(fact)] -= 1.0
        });
        hand_facts(decoy.hands[role.index()], |fact| {
            slopes[usize::from(fact)] += 1.0
        });
        record_facts(table, role, |fact| {
            add_scaled(&mut gradient.weights[usize::from(fact)], &slopes, error)
        });
    }
}
