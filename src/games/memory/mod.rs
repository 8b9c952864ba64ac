//! Memory (卡牌配对): one player turns cards up, two a turn, to find the pairs.

mod view;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::view::View;
use super::{
    Action, ActionType, CancelReason, EventKind, Game, GameResult, GameView, Seats, Status, Step,
    Time, Viewer,
};
use crate::{
    cards::{ClientSeed, Seeds, Shuffler},
    error::{Result, refuse},
};

pub const SIDES: RangeInclusive<u8> = 2..=8;
pub const MAX_MOVES: u32 = 2_000;
/// Stored with each result, so that scores by different formulas never mix.
pub const FORMULA_VERSION: u16 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = MemoryOptions)]
pub struct Options {
    /// 2 to 8. `rows` × `cols` must be even.
    pub rows: u8,
    /// 2 to 8.
    pub cols: u8,
}

impl Default for Options {
    fn default() -> Self {
        Self { rows: 4, cols: 4 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    pub(super) options: Options,
    client_seed: ClientSeed,
    /// Row by row. Empty until the first flip.
    symbols: Vec<u8>,
    /// One bit a card.
    matched: u64,
    /// This turn's first card, or the two of a miss.
    up: Vec<u8>,
    moves: u32,
    started_at: Option<Time>,
    elapsed_ms: i64,
}

pub fn score(moves: u32, pairs: u32, elapsed_ms: i64) -> u32 {
    let extra_moves = i64::from(moves.saturating_sub(pairs));
    (1000 - 15 * extra_moves - 5 * (elapsed_ms / 3000)).max(0) as u32
}

impl Memory {
    pub fn new(options: Options) -> Result<Self> {
        let Options { rows, cols } = options;
        if !SIDES.contains(&rows) || !SIDES.contains(&cols) {
            refuse!(
                InvalidRequest,
                "`rows` and `cols` are each 2 to 8, not {rows} and {cols}"
            );
        }
        if rows * cols % 2 == 1 {
            refuse!(
                InvalidRequest,
                "a {rows} × {cols} board has an odd number of cards: make `rows` or `cols` even"
            );
        }
        Ok(Self {
            options,
            ..Self::default()
        })
    }

    fn size(&self) -> u8 {
        self.options.rows * self.options.cols
    }

    fn is_matched(&self, index: u8) -> bool {
        self.matched & (1 << index) != 0
    }

    /// The score, once every pair is found.
    fn score(&self) -> Option<u32> {
        let cards = u32::from(self.size());
        let won = self.matched.count_ones() == cards && self.moves < MAX_MOVES;
        won.then(|| score(self.moves, cards / 2, self.elapsed_ms))
    }

    fn flippable(&self, index: i64) -> Result<u8> {
        let last = self.size() - 1;
        match u8::try_from(index) {
            Ok(index) if index <= last && self.is_matched(index) => {
                refuse!(InvalidFlip, "card {index} is already matched")
            }
            Ok(index) if self.up == [index] => {
                refuse!(InvalidFlip, "card {index} is already up: flip another")
            }
            Ok(index) if index <= last => Ok(index),
            _ => refuse!(
                InvalidFlip,
                "`index` is 0 to {last} on this board, not {index}"
            ),
        }
    }

    fn flip(&mut self, seat: usize, index: u8, step: &mut Step) {
        let started_at = *self.started_at.get_or_insert(step.at);
        self.elapsed_ms = step.at.ms_since(started_at);
        self.moves += 1;
        let symbol = self.symbols[usize::from(index)];
        step.emit(seat, EventKind::Flipped { index, symbol });
        match self.up[..] {
            [first] if self.symbols[usize::from(first)] == symbol => {
                self.matched |= (1 << first) | (1 << index);
                self.up.clear();
                step.emit(
                    seat,
                    EventKind::Matched {
                        indexes: [first, index],
                    },
                );
            }
            [first] => {
                self.up.push(index);
                step.emit(
                    seat,
                    EventKind::Missed {
                        indexes: [first, index],
                    },
                );
            }
            _ => self.up = vec![index],
        }
    }

    fn end_if_due(&self, seat: usize, step: &mut Step) {
        if let Some(score) = self.score() {
            let result = GameResult::Memory {
                rows: self.options.rows,
                cols: self.options.cols,
                moves: self.moves,
                elapsed_ms: self.elapsed_ms,
                score,
                formula_version: FORMULA_VERSION,
            };
            step.record(seat, result);
            step.finish();
        } else if self.moves >= MAX_MOVES {
            step.cancel(CancelReason::MoveLimit);
        }
    }
}

impl Game for Memory {
    fn seat_count(&self) -> usize {
        1
    }

    fn apply(&mut self, seat: usize, action: &Action, step: &mut Step) -> Result<()> {
        match action {
            Action::Flip { index, client_seed } => {
                let index = self.flippable(*index)?;
                if self.moves == 0 {
                    let client_seed = client_seed.clone().unwrap_or_default();
                    self.lay_out(step.seeds, std::slice::from_ref(&client_seed))?;
                    self.client_seed = client_seed;
                }
                self.flip(seat, index, step);
                self.end_if_due(seat, step);
            }
            Action::Leave => {
                step.walk_away(seat);
                step.cancel(CancelReason::Abandoned);
            }
            _ => refuse!(InvalidRequest, "Memory's actions are `flip` and `leave`"),
        }
        Ok(())
    }

    fn to_act(&self, _seats: &Seats) -> Vec<usize> {
        vec![0]
    }

    fn allowed(&self, _seat: usize, _seats: &Seats, _status: Status) -> Vec<ActionType> {
        vec![ActionType::Flip]
    }

    fn view(&self, viewer: Viewer) -> GameView {
        GameView::Memory(Box::new(View::new(self, viewer)))
    }

    fn revealed_round(&self, over: bool) -> Option<(u32, Vec<ClientSeed>)> {
        over.then(|| (1, vec![self.client_seed.clone()]))
    }

    fn lay_out(&mut self, seeds: &Seeds, client_seeds: &[ClientSeed]) -> Result<()> {
        let pairs = 0..self.size() / 2;
        let deck = pairs.clone().chain(pairs).collect();
        self.symbols = Shuffler::new(&seeds.round(1)?, client_seeds, 0).shuffled(deck);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_score_at_its_edges() {
        assert_eq!(score(16, 8, 0), 880);
        assert_eq!(score(16, 8, 2_999), 880);
        assert_eq!(score(16, 8, 3_000), 875);
        assert_eq!(score(8, 8, 0), 1000);
        assert_eq!(score(2, 8, 0), 1000);
        assert_eq!(score(74, 8, 5_999), 5);
        assert_eq!(score(74, 8, 6_000), 0);
        assert_eq!(score(MAX_MOVES, 2, i64::MAX), 0);
    }

    #[test]
    fn only_even_boards_of_two_to_eight_are_laid() {
        let sizes = (0..=255).flat_map(|rows| (0..=255).map(move |cols| Options { rows, cols }));
        assert_eq!(
            sizes.filter(|size| Memory::new(*size).is_ok()).count(),
            7 * 7 - 3 * 3
        );
    }
}
