//! What the policy or a tournament asks of one table. It is fixed when the table opens.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Bounds, Time};

/// The parts of the policy that a table opened with. An absent one limits nothing.
#[skip_serializing_none]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Terms {
    /// Taken from each win, rounded down.
    pub fee_percent: Option<u8>,
    /// The most that a player can net from the house in a day.
    pub house_winnings_a_day: Option<u32>,
    pub high_stakes: Option<HighStakes>,
    /// In place of the game's own limits of a bet.
    pub bet: Option<Bounds>,
    /// An attempt that is faster than this, on average, does not count.
    pub least_ms_per_move: Option<u32>,
    /// Among humans and in a tournament, hints are the legal moves in a plain order.
    pub legal_hints: Option<bool>,
    pub unranked_because: Option<Unranked>,
    pub tournament: Option<TournamentTerms>,
}

impl Terms {
    /// The oldest stored format that can hold terms or a room.
    pub const FORMAT: i16 = 2;

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn fee_on(&self, net: i64) -> i64 {
        net.max(0) * i64::from(self.fee_percent.unwrap_or_default()) / 100
    }
}

/// How well a player has shown who they are. Each includes those before it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Assurance {
    /// Any player, guests included.
    #[default]
    Anyone,
    /// With a username and password.
    Registered,
    /// With an outside identity.
    Verified,
}

impl Assurance {
    /// What a player who lacks it must get.
    pub fn needs(self) -> &'static str {
        match self {
            Self::Anyone | Self::Registered => "a registered account",
            Self::Verified => "a verified identity",
        }
    }
}

/// A buy-in or a bet over `over_chips` needs `assurance`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct HighStakes {
    pub over_chips: u32,
    pub assurance: Assurance,
}

/// Why a result moves neither chips nor boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Unranked {
    PrivateTable,
    Rematch,
    EasyBots,
    DailyWinnings,
    DailyAttempts,
    TooFast,
    Tournament,
}

/// One of an entrant's games. It scores only if it is finished.
#[skip_serializing_none]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct TournamentTerms {
    /// The tournament's.
    pub id: Uuid,
    /// Which of the entrant's `games` this is, from 1.
    pub number: u32,
    pub games: u32,
    /// In a game of bets: how many it lasts, and the notional chips that it starts with.
    pub rounds: Option<u32>,
    pub bankroll: Option<u32>,
    /// When it is ended, if it is not finished.
    #[schema(value_type = String, format = DateTime)]
    pub closes_at: Time,
}
