//! What a game counts towards: the boards, the rating and a player's statistics.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::engine::{Board, Outcome, OwnSql, Ranking, Rated};

pub const BOARDS: &[Board] = &[
    Board::new("dou_dizhu_rating", 2, Ranking::Rating),
    Board::new("dou_dizhu_winnings", 3, Ranking::Winnings),
];

/// The games as landlord would be counters, but release 0.1 reads and writes them as columns.
pub const OWN_SQL: OwnSql = OwnSql {
    record: "count_landlord_game",
    records: |outcome| {
        outcome
            .detail
            .as_ref()
            .is_some_and(|detail| detail["landlord"] == true)
    },
    uncount: "uncount_landlord_game",
    statistics: None,
    checks: &[("statistics", include_str!("audit.sql"))],
};

pub fn outcome(is_landlord: bool, won: bool, net: i64, teams: Vec<Rated>) -> Outcome {
    Outcome {
        teams: Some(teams),
        detail: Some(json!({"landlord": is_landlord})),
        ..Outcome::of_chips(won, net)
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct DouDizhuStatistics {
    /// Games, ranked or not.
    played: i64,
    won: i64,
    played_as_landlord: i64,
    won_as_landlord: i64,
    /// Net chips from ranked games.
    net: i64,
    /// Present after a first ranked game.
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<i64>,
}
