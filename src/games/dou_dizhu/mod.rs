//! Dou Dizhu (斗地主): a landlord races two peasants to an empty hand.

mod auction;
mod cardplay;
mod engine;
pub mod moves;
mod play;
mod position;
mod ranks;
mod score;
#[cfg(test)]
mod tests;
mod view;

use std::ops::RangeInclusive;

pub use auction::Bidding;
pub use engine::DouDizhu;
pub use play::{Play, PlayKind};
pub use position::{Choice, Position, Stage};
pub use ranks::{RankSet, Ranks};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
pub use view::View;

pub const SEATS: usize = 3;
pub const STAKES: RangeInclusive<i64> = 1..=1_000;
/// A player brings as much of this as they have, counted in stakes.
pub const BUY_IN_STAKES: RangeInclusive<i64> = 6..=48;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = DouDizhuOptions)]
pub struct Options {
    /// The chips that a multiplier of 1 is worth: 1 to 1,000.
    pub stake: i64,
    pub bidding: Bidding,
    /// Whether each seat may double its amount before play.
    pub doubling: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            stake: 10,
            bidding: Bidding::Points,
            doubling: false,
        }
    }
}

impl Options {
    fn buy_in(self) -> RangeInclusive<i64> {
        BUY_IN_STAKES.start() * self.stake..=BUY_IN_STAKES.end() * self.stake
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[schema(as = DouDizhuPhase)]
pub enum Phase {
    #[default]
    Ready,
    Bidding,
    Doubling,
    Playing,
    Finished,
}
