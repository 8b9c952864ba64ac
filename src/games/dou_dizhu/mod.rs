//! Dou Dizhu (斗地主).

pub mod moves;
mod play;
mod position;
mod ranks;

pub use play::{Play, PlayKind};
pub use position::{Choice, Position, Stage};
pub use ranks::{RankSet, Ranks};
