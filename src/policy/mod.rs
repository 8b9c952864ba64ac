//! The operator's policy: a preset with overrides, kept in the database, and the terms that it
//! gives each new table.

mod document;
mod overrides;
mod player_day;
mod terms;
mod versions;

pub use document::{GrantPolicy, Policy, SeatingPolicy};
pub use overrides::Overrides;
pub use player_day::{DayCount, MyLimits, PlayerDay, SWEEP_DAILY_COUNTS};
pub use versions::{Policies, PolicyChange, PolicyInForce};
