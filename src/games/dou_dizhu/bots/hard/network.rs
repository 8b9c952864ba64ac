//! The value network: from a list of facts to how the game will end.
//!
//! The facts' rows are summed, the two halves of the sum are multiplied, and a small dense head
//! for the seat's role reads the products. Rows are 16-bit, so that summing them is fast anywhere.

use std::iter;

use super::{facts::Feature, features::FEATURES};
use crate::games::dou_dizhu::bots::layout::Role;

pub const WIDTH: usize = 256;
pub const PRODUCTS: usize = WIDTH / 2;
const FIRST: usize = 64;
const SECOND: usize = 32;
/// The log-odds of a win, and the logs of what later bombs multiply a win and a loss by.
pub const OUTPUTS: usize = 3;
/// A [`Row`]'s value for 1.0.
pub const ROW_UNIT: f32 = 1024.0;

/// One fact's weights, or a sum of them.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

impl Row {
    pub const ZERO: Self = Self([0; WIDTH]);

    /// The sum at `index`, or 0 if it is negative.
    pub fn rectified(&self, index: usize) -> f32 {
        f32::from(self.0[index].max(0)) / ROW_UNIT
    }
}

/// A dense layer over inputs that are mostly 0 and never negative.
#[derive(Clone)]
#[repr(align(64))]
pub struct Layer<const IN: usize, const OUT: usize> {
    pub weights: [[f32; OUT]; IN],
    pub bias: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    const ZERO: Self = Self {
        weights: [[0.0; OUT]; IN],
        bias: [0.0; OUT],
    };

    #[inline]
    fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut outputs = self.bias;
        for index in positive(inputs) {
            for (output, weight) in outputs.iter_mut().zip(&self.weights[index]) {
                *output += inputs[index] * weight;
            }
        }
        outputs
    }
}

/// The indices of the positive values, found without a branch for the processor to mispredict.
#[inline]
pub fn positive<const N: usize>(values: &[f32; N]) -> impl Iterator<Item = usize> {
    /// Multiplying eight bytes of 0 or 1 by this gathers them as the bits of the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut flags = [0; N];
    for (flag, value) in flags.iter_mut().zip(values) {
        *flag = u8::from(*value > 0.0);
    }
    let mut mask = [0; size_of::<u128>()];
    for (byte, flags) in mask.iter_mut().zip(flags.as_chunks().0) {
        *byte = (u64::from_le_bytes(*flags).wrapping_mul(GATHER) >> 56) as u8;
    }
    let mut mask = u128::from_le_bytes(mask);
    iter::from_fn(move || {
        let index = mask.trailing_zeros() as usize;
        mask &= mask.checked_sub(1)?;
        Some(index % N)
    })
}

#[derive(Clone)]
pub struct Head {
    pub first: Layer<PRODUCTS, FIRST>,
    pub second: Layer<FIRST, SECOND>,
    pub last: Layer<SECOND, OUTPUTS>,
}

/// Every layer's values for one input, which training needs.
pub struct Activations {
    pub products: [f32; PRODUCTS],
    pub first: [f32; FIRST],
    pub second: [f32; SECOND],
    pub outputs: [f32; OUTPUTS],
}

impl Head {
    pub const ZERO: Self = Self {
        first: Layer::ZERO,
        second: Layer::ZERO,
        last: Layer::ZERO,
    };

    #[inline]
    pub fn activate(&self, sum: &Row) -> Activations {
        let mut products = [0.0; PRODUCTS];
        for (index, product) in products.iter_mut().enumerate() {
            *product = sum.rectified(index) * sum.rectified(index + PRODUCTS);
        }
        let first = rectified(self.first.apply(&products));
        let second = rectified(self.second.apply(&first));
        let outputs = self.last.apply(&second);
        Activations {
            products,
            first,
            second,
            outputs,
        }
    }

    /// Every weight, in the order of the weights file.
    pub fn weights_mut(&mut self) -> [&mut [f32]; 6] {
        [
            self.first.weights.as_flattened_mut(),
            &mut self.first.bias,
            self.second.weights.as_flattened_mut(),
            &mut self.second.bias,
            self.last.weights.as_flattened_mut(),
            &mut self.last.bias,
        ]
    }
}

fn rectified<const N: usize>(mut values: [f32; N]) -> [f32; N] {
    values.iter_mut().for_each(|value| *value = value.max(0.0));
    values
}

#[derive(Clone)]
pub struct Network {
    pub rows: Vec<Row>,
    /// By role.
    pub heads: Vec<Head>,
}

impl Network {
    pub fn zero() -> Self {
        Self {
            rows: vec![Row::ZERO; FEATURES],
            heads: vec![Head::ZERO; Role::ALL.len()],
        }
    }

    /// Reads what [`Self::into_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut network = Self::zero();
        let (rows, heads) = bytes.split_at(FEATURES * size_of::<Row>());
        let row_weights = network.rows.iter_mut().flat_map(|row| &mut row.0);
        for (weight, bytes) in row_weights.zip(rows.as_chunks().0) {
            *weight = i16::from_le_bytes(*bytes);
        }
        let head_weights = network
            .heads
            .iter_mut()
            .flat_map(Head::weights_mut)
            .flatten();
        for (weight, bytes) in head_weights.zip(heads.as_chunks().0) {
            *weight = f32::from_le_bytes(*bytes);
        }
        network
    }

    /// The rows and then the heads, little-endian.
    pub fn into_bytes(mut self) -> Vec<u8> {
        let rows = self
            .rows
            .iter()
            .flat_map(|row| row.0)
            .flat_map(i16::to_le_bytes);
        let heads = self.heads.iter_mut().flat_map(Head::weights_mut).flatten();
        rows.chain(heads.flat_map(|weight| weight.to_le_bytes()))
            .collect()
    }

    /// `start` plus the rows of `facts`.
    #[inline]
    pub fn sum(&self, start: &Row, facts: &[Feature]) -> Row {
        // A block is as much as stays in registers while every fact is added to it.
        const BLOCK: usize = 64;
        let mut sum = *start;
        for (nth, block) in sum.0.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let mut totals = *block;
            for fact in facts {
                let weights = &self.rows[usize::from(*fact)].0.as_chunks::<BLOCK>().0[nth];
                for (total, weight) in totals.iter_mut().zip(weights) {
                    *total = total.saturating_add(*weight);
                }
            }
            *block = totals;
        }
        sum
    }
}
