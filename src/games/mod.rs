//! The list of games. Nothing else outside a game's folder knows that the game exists.

mod dou_dizhu;
#[cfg(feature = "example-game")]
mod high_card;
mod memory;
mod san_gong;

use crate::engine::Listed;

pub const LIST: &[Listed] = &[
    Listed::of::<dou_dizhu::DouDizhu>(),
    Listed::of::<san_gong::SanGong>(),
    Listed::of::<memory::Memory>(),
    #[cfg(feature = "example-game")]
    Listed::of::<high_card::HighCard>(),
];

/// What this repository's tests, benchmarks and trainer reach into.
pub mod internals {
    pub use super::{
        dou_dizhu::{bots::internals as bots, outcome as dou_dizhu_outcome},
        memory::outcome as memory_outcome,
    };
}
