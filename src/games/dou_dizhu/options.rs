//! What a table is opened with, and the phases that its game goes through.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Bidding;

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
    pub fn buy_in(self) -> RangeInclusive<i64> {
        BUY_IN_STAKES.start() * self.stake..=BUY_IN_STAKES.end() * self.stake
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    ToSchema,
    strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = DouDizhuPhase)]
pub enum Phase {
    #[default]
    Ready,
    Bidding,
    Doubling,
    Playing,
    Finished,
}
