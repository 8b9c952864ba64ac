//! High Card, the example in docs/adding-a-game.md. Each seat antes and gets one hidden card, then
//! stays for one more ante or folds. The highest card that stayed takes the pot.

mod listing;
mod rules;

pub use rules::HighCard;
