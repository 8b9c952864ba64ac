//! The score, and what a cleared board counts towards: the boards and a player's bests.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::engine::{Attempt, Board, Outcome, OwnSql, Ranking};

/// Stored with each result, so that scores by different formulas never mix.
pub const FORMULA_VERSION: u16 = 1;

pub const BOARDS: &[Board] = &[
    board("memory_4x4", 4, 4),
    board("memory_6x4", 6, 4),
    board("memory_6x6", 6, 6),
];

/// A best is kept for every size, and not only for those with a leaderboard.
pub const OWN_SQL: OwnSql = OwnSql {
    record: "keep_memory_best",
    records: |_| true,
    uncount: "uncount_memory_game",
    statistics: Some(|| {
        format!(
            include_str!("statistics.sql"),
            formula_version = FORMULA_VERSION
        )
    }),
    checks: &[("personal bests", include_str!("audit.sql"))],
};

const fn board(name: &'static str, rows: u8, cols: u8) -> Board {
    Board::new(name, series(FORMULA_VERSION, rows, cols), Ranking::Best)
}

const fn series(formula_version: u16, rows: u8, cols: u8) -> i32 {
    100 * formula_version as i32 + 10 * rows as i32 + cols as i32
}

/// A board on its side is the same game.
fn upright((rows, cols): (u8, u8)) -> (u8, u8) {
    (rows.max(cols), rows.min(cols))
}

pub fn board_at(sides: (u8, u8)) -> Option<&'static Board> {
    let (rows, cols) = upright(sides);
    let number = series(FORMULA_VERSION, rows, cols);
    BOARDS.iter().find(|board| board.number == number)
}

pub fn score(moves: u32, pairs: u32, elapsed_ms: i64) -> u32 {
    let extra_moves = i64::from(moves.saturating_sub(pairs));
    (1000 - 15 * extra_moves - 5 * (elapsed_ms / 3000)).max(0) as u32
}

pub fn outcome(
    sides: (u8, u8),
    moves: u32,
    elapsed_ms: i64,
    score: u32,
    formula_version: u16,
) -> Outcome {
    let (rows, cols) = upright(sides);
    Outcome {
        attempt: Some(Attempt {
            series: series(formula_version, rows, cols),
            moves,
            elapsed_ms,
            score,
        }),
        detail: Some(json!({"rows": rows, "cols": cols, "formula_version": formula_version})),
        ..Outcome::default()
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct MemoryStatistics {
    /// Boards cleared.
    played: i64,
    /// The best game at each size, smallest first.
    bests: Vec<MemoryBest>,
}

/// The game with the fewest moves, then the least time, at one board size.
#[derive(Serialize, Deserialize, ToSchema)]
struct MemoryBest {
    /// The board's longer side.
    rows: i32,
    cols: i32,
    moves: i32,
    elapsed_ms: i64,
    /// That game's score.
    score: i32,
    /// The highest score of any game at this size.
    top_score: i32,
    session_id: uuid::Uuid,
}
