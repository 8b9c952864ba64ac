//! What a game tells the boards when it ends.

use chrono::{DateTime, NaiveDate, Utc};
use chrono_tz::Tz;
use serde::Serialize;
use uuid::Uuid;

use super::board::{Board, MEMORY_FORMULA_VERSION};
use crate::{calendar::Day, games::GameResult};

/// One human's result in one game or round, in the form that `record_outcomes` reads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    pub session_id: Uuid,
    pub round: u32,
    pub player_id: Uuid,
    pub at: DateTime<Utc>,
    day: NaiveDate,
    board: Option<i32>,
    #[serde(flatten)]
    result: GameResult,
    /// San Gong has no `won` of its own.
    #[serde(rename = "won", skip_serializing_if = "Option::is_none")]
    gained: Option<bool>,
}

impl Outcome {
    pub fn new(
        session_id: Uuid,
        round: u32,
        player_id: Uuid,
        at: DateTime<Utc>,
        zone: Tz,
        mut result: GameResult,
    ) -> Self {
        // A board on its side is the same game.
        if let GameResult::Memory { rows, cols, .. } = &mut result
            && rows < cols
        {
            std::mem::swap(rows, cols);
        }
        Self {
            session_id,
            round,
            player_id,
            at,
            day: Day::at(at, zone).date,
            board: board_number(result),
            result,
            gained: match result {
                GameResult::SanGong { net } => Some(net > 0),
                _ => None,
            },
        }
    }
}

fn board_number(result: GameResult) -> Option<i32> {
    let number = |board: Board| board.number(MEMORY_FORMULA_VERSION);
    match result {
        GameResult::DouDizhu { ranked, .. } => ranked.then(|| number(Board::DouDizhuWinnings)),
        GameResult::SanGong { .. } => Some(number(Board::SanGongWinnings)),
        GameResult::Memory {
            rows,
            cols,
            formula_version,
            ..
        } => Board::for_memory(rows, cols).map(|board| board.number(formula_version)),
    }
}
