//! Cards and the fair shuffle.

mod card;
mod seeds;
mod set;
mod shuffle;

pub use card::{Card, Rank};
pub use seeds::{ClientSeed, Commitment, Proof, Seeds, ServerSeed};
pub use set::CardSet;
pub use shuffle::Shuffler;
