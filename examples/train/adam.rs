//! The AdamW optimiser, over one slice of weights.

const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.998;
const WEIGHT_DECAY: f32 = 0.02;
/// Gradients are summed over a batch, so this damps only the weights that are hardly ever used.
const EPSILON: f32 = 1e-3;

pub struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub fn new(weights: usize) -> Self {
        Self {
            means: vec![0.0; weights],
            squares: vec![0.0; weights],
            steps: 0,
        }
    }

    /// Moves the weights against the gradient, and clears the gradient.
    pub fn step(&mut self, weights: &mut [f32], gradient: &mut [f32], rate: f32) {
        self.steps += 1;
        let unbiased_rate = rate * (1.0 - SQUARE_MOMENTUM.powi(self.steps)).sqrt();
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(moments) {
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * *slope;
            *square = SQUARE_MOMENTUM * *square + (1.0 - SQUARE_MOMENTUM) * *slope * *slope;
            *weight -=
                unbiased_rate * *mean / (square.sqrt() + EPSILON) + rate * WEIGHT_DECAY * *weight;
            *slope = 0.0;
        }
    }
}
