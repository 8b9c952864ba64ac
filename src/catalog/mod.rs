//! The way to any game on the list: by its name, from a request, or from what is stored.

mod consistency;
mod kind;
mod offer;
mod sent_action;
mod setup;
mod table_request;

pub use kind::{ByGame, GameKind};
pub use offer::{GameInfo, Offer};
pub use sent_action::{Intent, SentAction};
pub use setup::{GameOptions, Setup};
pub use table_request::TableRequest;
