//! Dou Dizhu (斗地主): a landlord races two peasants to an empty hand.

mod action;
mod auction;
pub mod bots;
mod cardplay;
mod commands;
mod event;
mod listing;
mod moves;
mod options;
mod play;
mod policy;
mod position;
mod ranks;
mod results;
mod review;
mod rules;
mod score;
mod seat_bot;
mod state;
mod strategy;
#[cfg(test)]
mod tests;
mod view;
mod whole_game;
mod working;

use action::{Move, MoveType};
use auction::Bidding;
use event::Event;
use options::{BUY_IN_STAKES, Options, Phase, STAKES};
use play::{Play, PlayKind};
use position::{Choice, Position, Stage};
use ranks::{RankSet, Ranks};
pub use results::outcome;
pub use state::DouDizhu;

const SEATS: usize = 3;
