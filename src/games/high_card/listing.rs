//! What the server is told of the game, beside its rules.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::rules::{ANTE, HighCard, HighCardOptions, SEATS, fewest_seats};
use crate::{
    engine::{Board, Bounds, Game, GameSettings, Ranking},
    error::Result,
};

#[derive(Serialize, ToSchema)]
pub struct HighCardInfo {
    defaults: HighCardOptions,
    seats: Bounds,
    ante: i64,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct HighCardStatistics {
    played: i64,
    won: i64,
    net: i64,
    folded: i64,
}

impl Game for HighCard {
    const TITLE: &str = "High Card";
    const BOARDS: &[Board] = &[Board {
        name: "high_card_winnings",
        number: 5,
        ranking: Ranking::Winnings,
    }];

    type Request = HighCardOptions;
    type Info = HighCardInfo;
    type Statistics = HighCardStatistics;

    fn options_for(request: Self::Request, _: &GameSettings, _: bool) -> Result<Self::Options> {
        Ok(request)
    }

    fn info(_: &GameSettings) -> HighCardInfo {
        let defaults = HighCardOptions {
            seats: fewest_seats(),
        };
        HighCardInfo {
            defaults,
            seats: SEATS.into(),
            ante: ANTE,
        }
    }
}
