//! Cards and the fair shuffle.

mod card;

pub use card::{Card, Rank};
