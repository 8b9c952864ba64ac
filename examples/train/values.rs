//! Trains the value network by self-play, from random weights.

use cardroom::internals::bots::{Judge, network::Network};
use rand::{Rng, seq::SliceRandom};

use crate::{adam::Adam, parameters::Parameters, self_play};

/// Games played with the same weights, whose lessons are shuffled together.
pub const GAMES_PER_ROUND: u64 = 250;
const BATCHES_PER_ROUND: usize = 6;
const FIRST_RATE: f32 = 0.003;
/// The rate falls with the square root of the games played, counted in these. It does not depend
/// on how many are to come, so a shorter run is the start of a longer one.
const RATE_GAMES: f32 = 50_000.0;
/// The weights that are saved are an average over about this share of the run, at its end.
const AVERAGED_SHARE: f32 = 0.04;

pub struct Trainer {
    weights: Parameters,
    gradient: Parameters,
    average: Parameters,
    optimisers: Vec<Adam>,
    network: Network,
    games: u64,
}

impl Trainer {
    pub fn new(rng: &mut impl Rng) -> Self {
        let mut weights = Parameters::random(rng);
        let mut network = Network::zero();
        weights.round_into(&mut network);
        Self {
            optimisers: weights
                .slices_mut()
                .map(|slice| Adam::new(slice.len()))
                .collect(),
            gradient: Parameters::zero(),
            average: Parameters::zero(),
            weights,
            network,
            games: 0,
        }
    }

    pub fn train_round(&mut self, rng: &mut impl Rng) {
        let (mut judge, mut lessons) = (Judge::new(&self.network), Vec::new());
        for _ in 0..GAMES_PER_ROUND {
            self_play::play_game(&mut judge, rng, &mut lessons);
        }
        self.games += GAMES_PER_ROUND;
        lessons.shuffle(rng);
        for batch in lessons.chunks(lessons.len().div_ceil(BATCHES_PER_ROUND)) {
            batch
                .iter()
                .for_each(|lesson| self.gradient.add_gradient(&self.network, lesson));
            self.step();
        }
        self.update_average();
    }

    /// The network to ship.
    pub fn averaged(&self) -> Network {
        let mut network = Network::zero();
        self.average.round_into(&mut network);
        network
    }

    fn step(&mut self) {
        let rate = FIRST_RATE / (1.0 + self.games as f32 / RATE_GAMES).sqrt();
        let slices = self.weights.slices_mut().zip(self.gradient.slices_mut());
        for (optimiser, (weights, gradient)) in self.optimisers.iter_mut().zip(slices) {
            optimiser.step(weights, gradient, rate);
        }
        self.weights.round_into(&mut self.network);
    }

    fn update_average(&mut self) {
        let share = (GAMES_PER_ROUND as f32 / (AVERAGED_SHARE * self.games as f32)).min(1.0);
        for (averages, weights) in self.average.slices_mut().zip(self.weights.slices_mut()) {
            for (average, weight) in averages.iter_mut().zip(weights) {
                *average += share * (*weight - *average);
            }
        }
    }
}
