//! The games' rules.

mod bot_level;
pub mod dou_dizhu;
mod result;

pub use bot_level::BotLevel;
pub use result::{GameResult, Rated};
