//! Results, and the boards and statistics made from them. The writing is done by the SQL function
//! `record_outcomes`, inside a game's own commit.

mod board;
mod result_row;
mod standings;
mod statistics;
mod tally;

pub use board::{BoardName, Period};
pub use result_row::{Played, ResultRow};
pub use standings::{
    BoardPeriod, LeaderboardEntry, Listing, Place, Standings, Start, standings,
    standings_among_friends,
};
pub use statistics::{Profile, profile, statistics};
pub use tally::{DayFigures, Tally, tally};
