//! How much help a player gets from the bots: hints, autoplay, and the move after a timeout.

use super::Table;
use crate::{
    engine::{Action, BotLevel},
    error::Result,
};

impl Table {
    /// Whether the terms keep a good bot from playing for a human here.
    fn limits_help(&self) -> bool {
        let has_rivals = self.terms.tournament.is_some() || self.seats.player_ids().count() > 1;
        self.terms.legal_hints == Some(true) && has_rivals
    }

    /// Legal moves for a seat whose turn it is: the best first, unless help is limited.
    pub fn hints(&self, number: usize, limit: usize) -> Result<Vec<Action>> {
        let decision = self.decision(number)?;
        Ok(match self.limits_help() {
            true => decision.legal_moves(limit),
            false => decision.hints(limit),
        })
    }

    /// The bot that moves for a human. It takes microseconds.
    pub fn stand_in(&self) -> BotLevel {
        match self.limits_help() {
            true => BotLevel::Easy,
            false => BotLevel::Medium,
        }
    }
}
