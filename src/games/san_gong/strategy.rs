//! The benchmark's player.

use anyhow::Result;
use serde::Deserialize;

use super::Move;
use crate::engine::{Action, Seen, Strategy, fresh_seed};

pub struct LeastBet;

#[derive(Deserialize)]
struct Shown {
    round: u32,
    min_bet: i64,
}

impl Strategy for LeastBet {
    fn choose(&mut self, seen: &Seen) -> Result<Action> {
        let Shown { round, min_bet } = serde_json::from_str(seen.view.get())?;
        Ok(Action::of(&Move::Bet {
            amount: min_bet,
            round: Some(round),
            client_seed: fresh_seed(),
        }))
    }
}
