//! San Gong (三公): round after round, each seat bets three cards against the house's three.

mod action;
mod event;
mod hand;
mod listing;
mod policy;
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
use hand::{Decider, Hand, Showdown, Variant};
use state::Options;
pub use state::SanGong;

use crate::engine::Bounds;

const SEATS: RangeInclusive<u8> = 1..=6;
/// At a table whose terms do not say otherwise.
const BET: Bounds = Bounds { min: 10, max: 200 };
const LARGEST_BET: i64 = 1_000_000;
const MAX_ROUNDS: u32 = 500;
