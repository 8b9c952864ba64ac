//! Memory (卡牌配对): turn cards up, two a turn, to find the pairs, alone or against friends.

mod action;
mod contest;
mod event;
mod listing;
mod policy;
mod results;
mod review;
mod rules;
mod state;
mod strategy;
#[cfg(test)]
mod tests;
mod view;

use std::ops::RangeInclusive;

use action::{Move, MoveType};
use event::Event;
pub use results::outcome;
pub use state::Memory;
use state::Options;

const SIDES: RangeInclusive<u8> = 2..=8;
const SEATS: RangeInclusive<u8> = 1..=4;
const MAX_MOVES: u32 = 2_000;
