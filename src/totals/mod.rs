//! Daily totals of players, games and chips. They are counted in the background from rows that play
//! writes anyway, so no move pays for them, and an older database's past is counted the same way.

mod counting;
mod reading;

pub use counting::start;
pub use reading::{Totals, read};
