//! Memory (卡牌配对): one player turns cards up, two a turn, to find the pairs.

mod action;
mod event;
mod listing;
mod policy;
mod results;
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
const MAX_MOVES: u32 = 2_000;
