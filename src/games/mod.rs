//! The games' rules.

mod bot_level;
pub mod dou_dizhu;

pub use bot_level::BotLevel;
