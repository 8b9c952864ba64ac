//! San Gong (三公): round after round, each seat bets three cards against the house's three.

mod action;
mod event;
mod hand;
mod listing;
mod rules;
mod state;
mod strategy;
#[cfg(test)]
mod tests;
mod view;

use std::ops::RangeInclusive;

use action::{Move, MoveType};
use event::Event;
use hand::{Hand, Showdown, Variant};
use state::Options;
pub use state::SanGong;

const SEATS: RangeInclusive<u8> = 1..=6;
const BETS: RangeInclusive<i64> = 10..=200;
const MAX_ROUNDS: u32 = 500;
