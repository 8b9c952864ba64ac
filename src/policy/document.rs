//! The policy's values, its two presets, and what a value may be.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::{
    catalog::{ByGame, GameKind},
    engine::{Assurance, GameLimits, check_range},
    error::Result,
    json::{self, Conventional},
    preset::Preset,
};

const MAX_CHIPS: u32 = 1_000_000_000;

/// The numbers of the economy, and who may do what. A limit of 0 is no limit.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Policy {
    /// A new player's chips.
    pub opening_chips: u32,
    pub grants: GrantPolicy,
    /// Taken from each win at a ranked table where seats play each other.
    pub table_fee_percent: u8,
    /// The most that a player can net from the house in a day.
    pub house_winnings_a_day: u32,
    /// Who appears on boards.
    pub boards_for: Assurance,
    /// Who may make a buy-in or a bet over `high_stakes_over_chips`.
    pub high_stakes_for: Assurance,
    pub high_stakes_over_chips: u32,
    pub hints_among_humans: HintPolicy,
    pub seating: SeatingPolicy,
    #[serde(flatten)]
    #[schema(value_type = ByGame)]
    by_game: Map<String, Value>,
    #[serde(skip)]
    limits: BTreeMap<GameKind, GameLimits>,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
pub struct GrantPolicy {
    /// 0 switches the daily grant off.
    pub daily_chips: u32,
    /// 0 switches relief off.
    pub reliefs_a_day: u32,
    /// A player with less, counting chips in play, can claim relief.
    pub relief_under_chips: u32,
    /// What relief tops them up to.
    pub relief_to_chips: u32,
}

/// When matchmaking keeps players apart.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
pub struct SeatingPolicy {
    /// The most that a player can net from newcomers in a day.
    pub newcomer_winnings_a_day: u32,
    /// A player who has netted this from an opponent today does not meet them again.
    pub opponent_winnings_a_day: u32,
}

/// Whether hints start with the bot's best move, or are just the legal ones.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum HintPolicy {
    Best,
    Legal,
}

impl Preset {
    pub fn document(self) -> Value {
        let open = Policy {
            opening_chips: 1_000,
            grants: GrantPolicy {
                daily_chips: 200,
                reliefs_a_day: 3,
                // Enough to sit down at any game with its default options.
                relief_under_chips: 60,
                relief_to_chips: 1_000,
            },
            table_fee_percent: 0,
            house_winnings_a_day: 0,
            boards_for: Assurance::Anyone,
            high_stakes_for: Assurance::Anyone,
            high_stakes_over_chips: 500,
            hints_among_humans: HintPolicy::Best,
            seating: SeatingPolicy {
                newcomer_winnings_a_day: 2_800,
                opponent_winnings_a_day: 1_000,
            },
            by_game: self.games_parts(),
            limits: BTreeMap::new(),
        };
        json!(match self {
            Self::Open => open,
            Self::Live => Policy {
                table_fee_percent: 5,
                house_winnings_a_day: 2_500,
                boards_for: Assurance::Registered,
                high_stakes_for: Assurance::Registered,
                hints_among_humans: HintPolicy::Legal,
                ..open
            },
        })
    }

    fn games_parts(self) -> Map<String, Value> {
        let part = |game: GameKind| match self {
            Self::Open => (game.name.to_owned(), (game.open_policy)()),
            Self::Live => (game.name.to_owned(), (game.live_policy)()),
        };
        GameKind::all().map(part).collect()
    }
}

impl Policy {
    /// Refuses a bad value by its name.
    pub(super) fn read(document: Value) -> Result<Self> {
        let mut policy: Self = json::deserialize(Conventional(document))?;
        let (grants, seating) = (policy.grants, policy.seating);
        check_range("opening_chips", policy.opening_chips, 1..=MAX_CHIPS)?;
        check_range("table_fee_percent", policy.table_fee_percent, 0..=50)?;
        check_range("grants.reliefs_a_day", grants.reliefs_a_day, 0..=100)?;
        for (name, chips) in [
            ("grants.daily_chips", grants.daily_chips),
            ("grants.relief_under_chips", grants.relief_under_chips),
            ("house_winnings_a_day", policy.house_winnings_a_day),
            ("high_stakes_over_chips", policy.high_stakes_over_chips),
            (
                "seating.newcomer_winnings_a_day",
                seating.newcomer_winnings_a_day,
            ),
            (
                "seating.opponent_winnings_a_day",
                seating.opponent_winnings_a_day,
            ),
        ] {
            check_range(name, chips, 0..=MAX_CHIPS)?;
        }
        let topped_up = grants.relief_under_chips..=MAX_CHIPS;
        check_range("grants.relief_to_chips", grants.relief_to_chips, topped_up)?;
        for game in GameKind::all() {
            policy
                .limits
                .insert(game, (game.limits)(policy.part_of(game))?);
        }
        Ok(policy)
    }

    /// The game's own part, as JSON.
    pub fn part_of(&self, game: GameKind) -> &Value {
        &self.by_game[game.name]
    }

    pub fn limits_of(&self, game: GameKind) -> GameLimits {
        self.limits[&game]
    }
}
