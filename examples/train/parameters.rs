//! The value network's weights at full precision, and their gradient.

use std::array;

use cardroom::internals::bots::Outlook;
use cardroom::internals::bots::network::{
    Head, Layer, Network, OUTPUTS, PRODUCTS, ROW_UNIT, Row, WIDTH, positive,
};
use rand::{Rng, RngExt};

use crate::self_play::Lesson;

/// How much the two multipliers count in the loss, beside the chance of winning.
const MULTIPLIER_WEIGHT: f32 = 0.15;
/// Keeps a rare game with many bombs from swamping a batch.
const LARGEST_MULTIPLIER_ERROR: f32 = 6.0;

/// One number for each weight of the network.
#[derive(Clone)]
pub struct Parameters {
    rows: Vec<[f32; WIDTH]>,
    heads: Vec<Head>,
}

impl Parameters {
    pub fn zero() -> Self {
        let Network { rows, heads } = Network::zero();
        Self {
            rows: vec![[0.0; WIDTH]; rows.len()],
            heads,
        }
    }

    pub fn random(rng: &mut impl Rng) -> Self {
        let mut scatter = |weights: &mut [f32], spread: f32| {
            weights.fill_with(|| rng.random_range(-spread..spread));
        };
        let mut head = Head::ZERO;
        scatter(head.first.weights.as_flattened_mut(), 0.3);
        scatter(head.second.weights.as_flattened_mut(), 0.3);
        scatter(head.last.weights.as_flattened_mut(), 0.1);
        let mut parameters = Self::zero();
        parameters.heads.fill(head);
        scatter(parameters.rows.as_flattened_mut(), 0.08);
        parameters
    }

    pub fn slices_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let heads = self.heads.iter_mut().flat_map(Head::weights_mut);
        heads.chain([self.rows.as_flattened_mut()])
    }

    pub fn round_into(&self, network: &mut Network) {
        // Adding this leaves the nearest integer in a float's low bits. Unlike `as`, it vectorises.
        const ROUNDER: f32 = 12_582_912.0;
        for (rounded, row) in network.rows.iter_mut().zip(&self.rows) {
            for (rounded, weight) in rounded.0.iter_mut().zip(row) {
                *rounded = (weight * ROW_UNIT + ROUNDER).to_bits() as i16;
            }
        }
        network.heads.clone_from(&self.heads);
    }

    /// Adds the gradient of one lesson's loss.
    pub fn add_gradient(&mut self, network: &Network, lesson: &Lesson) {
        let (head, gradient) = (
            &network.heads[lesson.role.index()],
            &mut self.heads[lesson.role.index()],
        );
        let sum = network.sum(&Row::ZERO, &lesson.facts);
        let values = head.activate(&sum);
        let errors = output_errors(values.outputs, lesson.target);
        let errors = backward(&head.last, &mut gradient.last, &values.second, &errors);
        let errors = backward(&head.second, &mut gradient.second, &values.first, &errors);
        let errors = backward(&head.first, &mut gradient.first, &values.products, &errors);
        let mut row = [0.0; WIDTH];
        for (index, error) in errors.into_iter().enumerate() {
            row[index] = error * sum.rectified(index + PRODUCTS);
            row[index + PRODUCTS] = error * sum.rectified(index);
        }
        for fact in &lesson.facts {
            add_scaled(&mut self.rows[usize::from(*fact)], &row, 1.0);
        }
    }
}

/// Cross-entropy for the win, and Poisson regression for each multiplier given its ending.
fn output_errors(outputs: [f32; OUTPUTS], target: Outlook) -> [f32; OUTPUTS] {
    let [_, log_win, log_loss] = outputs;
    let multiplier_error = |log: f32, chance: f32, points: f32| {
        MULTIPLIER_WEIGHT
            * (chance * log.exp() - points)
                .clamp(-LARGEST_MULTIPLIER_ERROR, LARGEST_MULTIPLIER_ERROR)
    };
    // Q(λ)'s corrections can carry a target past certainty, which no output could reach.
    let chance = target.win_chance.clamp(0.0, 1.0);
    [
        Outlook::from_outputs(outputs).win_chance - chance,
        multiplier_error(log_win, chance, target.points_won.max(chance)),
        multiplier_error(log_loss, 1.0 - chance, target.points_lost.max(1.0 - chance)),
    ]
}

/// Adds a layer's gradient, and gives the errors of its inputs.
fn backward<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    gradient: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    errors: &[f32; OUT],
) -> [f32; IN] {
    add_scaled(&mut gradient.bias, errors, 1.0);
    let mut input_errors = [0.0; IN];
    for index in positive(inputs) {
        add_scaled(&mut gradient.weights[index], errors, inputs[index]);
        input_errors[index] = dot(&layer.weights[index], errors);
    }
    input_errors
}

pub fn add_scaled<const N: usize>(totals: &mut [f32; N], values: &[f32; N], factor: f32) {
    for (total, value) in totals.iter_mut().zip(values) {
        *total += value * factor;
    }
}

/// Sums in eight lanes, since the compiler may not reorder one running sum.
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let products: [f32; N] = array::from_fn(|index| a[index] * b[index]);
    let (chunks, rest) = products.as_chunks::<8>();
    let mut lanes = [0.0; 8];
    chunks
        .iter()
        .for_each(|chunk| add_scaled(&mut lanes, chunk, 1.0));
    lanes.iter().chain(rest).sum()
}
