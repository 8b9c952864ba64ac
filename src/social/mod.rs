//! What players do with each other away from the cards: friends, blocks, invitations and emotes.

pub mod emotes;
pub mod friend_codes;
pub mod friends;
pub mod invitations;
mod pair;
pub mod recent;
pub mod shunning;

pub use pair::{Acquaintance, Relation, list};
