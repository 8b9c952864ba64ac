//! An outcome, with the boards that it counts on.

use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDate, Utc};
use chrono_tz::Tz;
use serde::Serialize;
use serde_json::Value;
use serde_with::skip_serializing_none;
use uuid::Uuid;

use crate::{
    calendar::Day,
    catalog::GameKind,
    engine::{Attempt, Outcome, Ranking, Rated, Sources},
};

/// Who played which round, and when it ended.
#[derive(Clone, Copy, Serialize)]
pub struct Played {
    pub session_id: Uuid,
    pub game: GameKind,
    #[serde(skip)]
    pub ranked: bool,
    pub round: u32,
    pub player_id: Uuid,
    pub at: DateTime<Utc>,
}

/// A row of `results`, and what else the SQL function `record_outcomes` needs to settle it.
#[skip_serializing_none]
#[derive(Clone, Serialize)]
pub struct ResultRow {
    #[serde(flatten)]
    played: Played,
    day: NaiveDate,
    won: Option<bool>,
    net: Option<i64>,
    /// The board that ranks its attempt, or else its winnings.
    board: Option<i32>,
    /// False until settlement finds otherwise.
    personal_best: bool,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    counters: BTreeMap<&'static str, i64>,
    rating_board: Option<i32>,
    teams: Option<Vec<Rated>>,
    #[serde(flatten)]
    attempt: Option<Attempt>,
    key: Option<i64>,
    own_function: Option<&'static str>,
    #[serde(flatten)]
    sources: Sources,
    #[serde(flatten)]
    detail: Option<Value>,
}

impl ResultRow {
    /// Boards are looked for only among those of the game played, so no game can move another's.
    pub fn new(played: Played, outcome: Outcome, zone: Tz) -> Self {
        let game = played.game.listed();
        let board = |ranking, number: Option<i32>| {
            let mut own = game
                .boards
                .iter()
                .filter(|board| played.ranked && board.ranking == ranking);
            let found = own.find(|board| number.is_none_or(|number| board.number == number));
            found.map(|board| board.number)
        };
        let rating_board = outcome.teams.as_ref().and(board(Ranking::Rating, None));
        let own_sql = game.own_sql.as_ref().filter(|own| (own.records)(&outcome));
        Self {
            played,
            day: Day::at(played.at, zone).date,
            won: outcome.won,
            net: outcome.net,
            board: match outcome.attempt {
                Some(attempt) => board(Ranking::Best, Some(attempt.series)),
                None => outcome.net.and(board(Ranking::Winnings, None)),
            },
            personal_best: false,
            counters: outcome.counters,
            rating_board,
            teams: rating_board.and(outcome.teams),
            attempt: outcome.attempt,
            key: outcome.attempt.map(Attempt::key),
            own_function: own_sql.map(|own| own.record),
            sources: Sources::default(),
            detail: outcome.detail,
        }
    }

    pub(crate) fn with_sources(self, sources: Sources) -> Self {
        Self { sources, ..self }
    }
}
