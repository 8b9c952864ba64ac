//! A board's state, and what a flip does to it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Event, MAX_MOVES,
    contest::Contest,
    results::{FORMULA_VERSION, outcome, score},
};
use crate::{
    cards::{ClientSeed, Seeds, Shuffler},
    engine::{CancelReason, Step, Time},
    error::{Result, refuse},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = MemoryOptions)]
pub struct Options {
    /// 2 to 8. `rows` × `cols` must be even.
    pub rows: u8,
    /// 2 to 8.
    pub cols: u8,
    /// 1 to 4. The default is 1, and 4 in a room. With more than one, the game is unranked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<u8>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rows: 4,
            cols: 4,
            seats: None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    pub(super) options: Options,
    pub(super) client_seed: ClientSeed,
    /// Row by row. Empty until the first flip.
    pub(super) symbols: Vec<u8>,
    /// One bit a card.
    pub(super) matched: u64,
    /// This turn's first card, or the two of a miss.
    pub(super) up: Vec<u8>,
    pub(super) moves: u32,
    pub(super) started_at: Option<Time>,
    pub(super) elapsed_ms: i64,
    /// Present at a table for several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) contest: Option<Contest>,
}

impl Memory {
    pub(super) fn size(&self) -> u8 {
        self.options.rows * self.options.cols
    }

    pub(super) fn is_matched(&self, index: u8) -> bool {
        self.matched & (1 << index) != 0
    }

    fn is_cleared(&self) -> bool {
        self.matched.count_ones() == u32::from(self.size())
    }

    /// A solo game's score, once every pair is found.
    pub(super) fn score(&self) -> Option<u32> {
        let won = self.contest.is_none() && self.is_cleared() && self.moves < MAX_MOVES;
        won.then(|| score(self.moves, u32::from(self.size()) / 2, self.elapsed_ms))
    }

    /// Gives the shuffler, for what else it is to draw.
    pub(super) fn lay_cards(
        &mut self,
        seeds: &Seeds,
        client_seeds: &[ClientSeed],
    ) -> Result<Shuffler> {
        let pairs = 0..self.size() / 2;
        let mut shuffler = Shuffler::new(&seeds.round(1)?, client_seeds, 0);
        self.symbols = shuffler.shuffled(pairs.clone().chain(pairs).collect());
        Ok(shuffler)
    }

    pub(super) fn flippable(&self, index: i64) -> Result<u8> {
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

    pub(super) fn flip(&mut self, seat: usize, index: u8, step: &mut Step<Event>) {
        let started_at = *self.started_at.get_or_insert(step.at);
        self.elapsed_ms = step.at.ms_since(started_at);
        self.moves += 1;
        let symbol = self.symbols[usize::from(index)];
        step.emit(seat, Event::Flipped { index, symbol });
        match self.up[..] {
            [first] if self.symbols[usize::from(first)] == symbol => {
                self.matched |= (1 << first) | (1 << index);
                self.up.clear();
                if let Some(contest) = &mut self.contest {
                    contest.score_pair(seat);
                    step.restart_clock();
                }
                step.emit(
                    seat,
                    Event::Matched {
                        indexes: [first, index],
                    },
                );
            }
            [first] => {
                self.up.push(index);
                if let Some(contest) = &mut self.contest {
                    contest.pass_turn(step);
                }
                step.emit(
                    seat,
                    Event::Missed {
                        indexes: [first, index],
                    },
                );
            }
            _ => self.up = vec![index],
        }
    }

    /// Ends a turn before its second card. A first card that is up goes down again.
    pub(super) fn give_up_turn(&mut self, step: &mut Step<Event>) {
        if let Some(contest) = &mut self.contest {
            self.up.clear();
            contest.passes += 1;
            contest.pass_turn(step);
        }
    }

    pub(super) fn end_if_due(&mut self, seat: usize, step: &mut Step<Event>) {
        let passes = self.contest.as_ref().map_or(0, |contest| contest.passes);
        if let Some(score) = self.score() {
            let sides = (self.options.rows, self.options.cols);
            step.record(
                seat,
                outcome(sides, self.moves, self.elapsed_ms, score, FORMULA_VERSION),
            );
            step.finish();
        } else if let (true, Some(contest)) = (self.is_cleared(), &mut self.contest) {
            contest.finish(step);
        } else if self.moves + passes >= MAX_MOVES {
            step.cancel(CancelReason::MoveLimit);
        }
    }
}
