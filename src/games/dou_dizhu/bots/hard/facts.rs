//! Numbers the facts that a model has weights for.

use crate::{cards::Rank, games::dou_dizhu::Ranks};

/// The index of a fact.
pub type Feature = u16;

/// A family of facts, one for each combination of `N` small numbers.
pub struct Facts<const N: usize> {
    first: usize,
    sizes: [usize; N],
}

impl<const N: usize> Facts<N> {
    pub const fn first(sizes: [usize; N]) -> Self {
        Self { first: 0, sizes }
    }

    pub const fn end(&self) -> usize {
        let (mut count, mut axis) = (1, 0);
        while axis < N {
            count *= self.sizes[axis];
            axis += 1;
        }
        self.first + count
    }

    pub const fn then<const M: usize>(&self, sizes: [usize; M]) -> Facts<M> {
        Facts {
            first: self.end(),
            sizes,
        }
    }

    /// A number past its axis counts as the axis's last.
    pub fn at(&self, numbers: [usize; N]) -> Feature {
        let offset = (0..N).fold(0, |offset, axis| {
            offset * self.sizes[axis] + numbers[axis].min(self.sizes[axis] - 1)
        });
        (self.first + offset) as Feature
    }
}

/// Each rank that is present, with how many cards it has beyond the first.
pub fn counts(cards: Ranks) -> impl Iterator<Item = (Rank, usize)> {
    cards
        .at_least(1)
        .map(move |rank| (rank, usize::from(cards.count(rank)) - 1))
}
