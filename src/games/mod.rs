//! The games' rules, and the table that seats their players. All of it is pure.

mod action;
mod bot_level;
pub mod dou_dizhu;
mod effect;
mod event;
mod game;
pub mod memory;
mod registry;
mod result;
pub mod san_gong;
mod seat;
mod table;
mod time;

pub use action::{Action, ActionType, Input, Source};
pub use bot_level::BotLevel;
pub use effect::{ChipMove, Effect};
pub use event::{CancelReason, Event, EventKind};
pub use game::{Game, Step};
pub use registry::{GameKind, GameOptions, GameState, GameView};
pub use result::{GameResult, Rated};
pub use seat::{Occupant, Seat, Seats, Viewer};
pub use table::{Entry, MAX_LOG_ENTRIES, Seating, Setup, Status, Table, Timer};
pub use time::Time;

/// Displays plain enums by their names in JSON, which the database and messages also use.
macro_rules! display_as_in_json {
    ($($name:ty),+) => {$(
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                serde::Serialize::serialize(self, f)
            }
        }
    )+};
}
display_as_in_json!(
    ActionType,
    GameKind,
    Source,
    Status,
    dou_dizhu::Phase,
    san_gong::Rules
);
