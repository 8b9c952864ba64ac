//! How well a bot plays.

use serde::{Deserialize, Serialize};

/// How well a Dou Dizhu bot plays.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    utoipa::ToSchema,
    clap::ValueEnum,
)]
#[serde(rename_all = "snake_case")]
pub enum BotLevel {
    Easy,
    Medium,
    Hard,
}

impl BotLevel {
    /// The fixed Elo rating that players are rated against.
    pub fn rating(self) -> i32 {
        match self {
            Self::Easy => 1350,
            Self::Medium => 1500,
            Self::Hard => 1650,
        }
    }
}
