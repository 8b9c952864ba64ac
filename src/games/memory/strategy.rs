//! The benchmark's player, who forgets nothing.

use anyhow::Result;
use serde::Deserialize;

use super::Move;
use crate::engine::{Action, Seen, Strategy, fresh_seed};

#[derive(Default)]
pub struct PerfectRecall {
    /// The cards that have been seen and not matched, with their symbols.
    known: Vec<(i64, u8)>,
    first_unseen: i64,
    turns_first_card: Option<(i64, u8)>,
}

/// Any event, of which only `flipped` has both fields.
#[derive(Deserialize)]
struct Flip {
    index: Option<i64>,
    symbol: Option<u8>,
}

impl Strategy for PerfectRecall {
    fn choose(&mut self, seen: &Seen) -> Result<Action> {
        let events: Vec<Flip> = serde_json::from_str(seen.events.get())?;
        if let Some(card) = events.iter().find_map(|flip| flip.index.zip(flip.symbol)) {
            if card.0 == self.first_unseen {
                self.known.push(card);
                self.first_unseen += 1;
            }
            match self.turns_first_card.take() {
                None => self.turns_first_card = Some(card),
                Some((_, symbol)) if symbol == card.1 => {
                    self.known.retain(|known| known.1 != symbol)
                }
                Some(_) => {}
            }
        }
        let twin = |card: &(i64, u8)| {
            self.known
                .iter()
                .find(|other| other.1 == card.1 && other.0 != card.0)
        };
        let sure = match &self.turns_first_card {
            Some(first) => twin(first),
            None => self.known.iter().find_map(twin),
        };
        Ok(Action::of(&Move::Flip {
            index: sure.map_or(self.first_unseen, |card| card.0),
            client_seed: (self.first_unseen == 0).then(fresh_seed).flatten(),
        }))
    }
}
