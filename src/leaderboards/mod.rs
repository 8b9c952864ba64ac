//! Results, and the boards and statistics made from them. The writing is done by the SQL function
//! `record_outcomes`, inside a game's own commit.

mod board;
mod outcome;
mod standings;
mod statistics;
mod tally;

pub use board::{Board, Period};
pub use outcome::Outcome;
pub use standings::{LeaderboardEntry, Listing, Position, Start, standings};
pub use statistics::{Profile, profile};
pub use tally::{Tally, tally};
