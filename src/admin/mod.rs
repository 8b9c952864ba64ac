//! Operators: their keys, what they can do, and the record of having done it.

mod action;
mod chips;
pub mod keys;
mod record;
mod search;

pub use action::ActionKind;
pub use chips::{ChipAdjustment, adjust_chips};
pub use keys::Scope;
pub use record::{ActionFilter, AdminAction, Operator, Use, list_actions};
pub use search::{AdminPlayer, Search, find, get};
