//! What every game is built on: the traits that it implements, and the table that seats its
//! players. All of it is pure, and none of it knows any one game.

mod action;
mod any_rules;
mod board;
mod bot;
mod bounds;
mod effect;
mod event;
mod game;
mod game_policy;
mod listed;
mod outcome;
mod reference;
mod review;
mod room;
mod rules;
mod schemas;
mod seat;
mod status;
mod step;
mod strategy;
mod table;
mod terms;
mod time;
#[cfg(test)]
pub mod trial;

pub use action::{Action, AnyMove, CancelReason, Input, Source};
pub use any_rules::Decision;
pub use board::{Board, Ranking};
pub use bot::{Bot, BotLevel, NoBot};
pub use bounds::{Bounds, check_range};
pub use effect::{ChipMove, Effect, Progress, Sources, Taking};
pub use event::{AnyEvent, Audience, GameEvent, TableEvent};
pub use game::{Game, GameCommand, GameSettings, OwnSql};
#[cfg_attr(not(feature = "example-game"), expect(unused_imports))]
pub use game_policy::NoPolicy;
pub use game_policy::{GameLimits, GamePolicy, limit_of};
pub use listed::Listed;
pub use outcome::{Attempt, Outcome, Rated};
pub use review::{Reviewed, Reviewer};
pub use room::{Points, Room, RunningScore};
pub use rules::Rules;
pub use schemas::{Field, Schemas, Shape};
pub use seat::{Seat, Seats, Viewer};
pub use status::{Seating, Status};
pub use step::Step;
pub use strategy::{Seen, Strategy, fresh_seed};
pub use table::{Entry, MAX_LOG_ENTRIES, Table, Timer};
pub use terms::{Assurance, HighStakes, Terms, TournamentTerms, Unranked};
pub use time::Time;
