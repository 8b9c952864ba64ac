//! Finding and undoing foul play. What is held against an account is in `players::sanctions`.

pub mod opponents;
pub mod reports;
pub mod voids;
