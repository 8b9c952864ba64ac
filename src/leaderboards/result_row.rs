//! An outcome, with the boards that it counts on.

use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDate, Utc};
use chrono_tz::Tz;
use serde::Serialize;
use serde_json::Value;
use serde_with::skip_serializing_none;
use sqlx::types::Json;
use uuid::Uuid;

use crate::{
    calendar::Day,
    catalog::GameKind,
    db,
    engine::{Attempt, Outcome, Ranking, Rated, Sources, Taking},
};

/// Who played which round, and when it ended.
#[derive(Clone, Copy)]
pub struct Played {
    pub session_id: Uuid,
    pub game: GameKind,
    pub ranked: bool,
    pub round: u32,
    pub player_id: Uuid,
    pub at: DateTime<Utc>,
}

/// A row of `results`, and what else the SQL function `record_outcomes` needs to settle it.
#[skip_serializing_none]
#[derive(Clone, Serialize, sqlx::Encode)]
pub struct ResultRow {
    session_id: Uuid,
    game: &'static str,
    round: i32,
    player_id: Uuid,
    at: DateTime<Utc>,
    day: NaiveDate,
    won: Option<bool>,
    net: Option<i64>,
    /// The board that ranks its attempt, or else its winnings.
    board: Option<i32>,
    /// False until settlement finds otherwise.
    personal_best: bool,
    counters: Option<Json<BTreeMap<&'static str, i64>>>,
    rating_board: Option<i32>,
    teams: Option<Json<Vec<Rated>>>,
    // Of its `Attempt`.
    series: Option<i32>,
    moves: Option<i32>,
    elapsed_ms: Option<i64>,
    score: Option<i32>,
    key: Option<i64>,
    // Of its `Sources`.
    house_limit: Option<i64>,
    paid_by_house: Option<i64>,
    takings: Option<Json<Vec<Taking>>>,
    /// Under a daily limit. Settlement adds what newcomers lost.
    #[serde(skip)]
    from_house: Option<i64>,
    /// Under a daily limit, 0 until settlement finds otherwise.
    #[serde(skip)]
    withheld: Option<i64>,
    own_function: Option<&'static str>,
    #[serde(flatten)]
    detail: Option<Json<Value>>,
}

db::sql_type!(ResultRow, "cardroom.outcome");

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
        let attempt = outcome.attempt;
        Self {
            session_id: played.session_id,
            game: game.name,
            round: played.round as i32,
            player_id: played.player_id,
            at: played.at,
            day: Day::at(played.at, zone).date,
            won: outcome.won,
            net: outcome.net,
            board: match attempt {
                Some(attempt) => board(Ranking::Best, Some(attempt.series)),
                None => outcome.net.and(board(Ranking::Winnings, None)),
            },
            personal_best: false,
            counters: (!outcome.counters.is_empty()).then_some(Json(outcome.counters)),
            rating_board,
            teams: rating_board.and(outcome.teams).map(Json),
            series: attempt.map(|attempt| attempt.series),
            moves: attempt.map(|attempt| attempt.moves as i32),
            elapsed_ms: attempt.map(|attempt| attempt.elapsed_ms),
            score: attempt.map(|attempt| attempt.score as i32),
            key: attempt.map(Attempt::key),
            house_limit: None,
            paid_by_house: None,
            takings: None,
            from_house: None,
            withheld: None,
            own_function: own_sql.map(|own| own.record),
            detail: outcome.detail.map(Json),
        }
    }

    pub(crate) fn with_sources(self, sources: Sources) -> Self {
        Self {
            house_limit: sources.house_limit.map(i64::from),
            paid_by_house: sources.paid_by_house,
            from_house: sources.house_limit.and(sources.paid_by_house),
            withheld: sources.house_limit.map(|_| 0),
            takings: (!sources.takings.is_empty()).then_some(Json(sources.takings)),
            ..self
        }
    }

    pub(crate) fn has_sources(&self) -> bool {
        self.paid_by_house.is_some()
    }
}
