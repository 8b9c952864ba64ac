//! The Memory board as a player sees it.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::{Memory, contest::SeatPairs};
use crate::engine::{Time, Viewer};

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = MemoryView)]
pub struct View {
    rows: u8,
    cols: u8,
    /// Row by row.
    cards: Vec<MemoryCard>,
    moves: u32,
    matched_pairs: u32,
    /// The time of the first flip.
    #[schema(value_type = Option<String>, format = DateTime)]
    started_at: Option<Time>,
    /// As of the last flip.
    elapsed_ms: i64,
    score: Option<u32>,
    /// At the end: whether this was the player's best game yet on this size. Not in a replay.
    pub personal_best: Option<bool>,
    /// Present at a table for several, as are `ready` and `pairs`.
    pub seats: Option<u8>,
    /// The seats that have sent `ready`.
    #[schema(value_type = Option<Vec<i32>>)]
    ready: Option<Vec<usize>>,
    /// Each player's. Empty until the cards are laid.
    pairs: Option<Vec<SeatPairs>>,
    /// At the end of a game for several: the seats that won, or that share the win.
    #[schema(value_type = Option<Vec<i32>>)]
    winners: Option<Vec<usize>>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
struct MemoryCard {
    state: MemoryCardState,
    /// From 0 to the number of pairs less one. Absent while hidden, but for a replay.
    symbol: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum MemoryCardState {
    Hidden,
    Up,
    Matched,
}

impl View {
    pub(super) fn new(game: &Memory, viewer: Viewer) -> Self {
        let card = |index: u8| {
            let state = if game.is_matched(index) {
                MemoryCardState::Matched
            } else if game.up.contains(&index) {
                MemoryCardState::Up
            } else {
                MemoryCardState::Hidden
            };
            let shown = state != MemoryCardState::Hidden || viewer == Viewer::Replay;
            let symbol = game
                .symbols
                .get(usize::from(index))
                .copied()
                .filter(|_| shown);
            MemoryCard { state, symbol }
        };
        let contest = game.contest.as_ref();
        Self {
            rows: game.options.rows,
            cols: game.options.cols,
            cards: (0..game.size()).map(card).collect(),
            moves: game.moves,
            matched_pairs: game.matched.count_ones() / 2,
            started_at: game.started_at,
            elapsed_ms: game.elapsed_ms,
            score: game.score(),
            personal_best: None,
            seats: contest.and(game.options.seats),
            ready: contest.map(|contest| {
                (0..contest.ready.len())
                    .filter(|seat| contest.ready[*seat].is_some())
                    .collect()
            }),
            pairs: contest.map(|contest| contest.pairs.clone()),
            winners: contest
                .map(|contest| contest.winners.clone())
                .filter(|winners| !winners.is_empty()),
        }
    }
}
