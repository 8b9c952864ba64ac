//! Finds the wins that no deal can stop: plays that cannot be beaten, and then any last play.

use std::collections::HashSet;

use crate::{
    bots::{table::Turn, view::View},
    games::dou_dizhu::{Play, Ranks, moves},
};

/// Bounds the work. A hand that needs more is left to the network.
const MOST_DEAD_ENDS: usize = 300;

pub struct ForcedWins<'a> {
    view: &'a View<'a>,
    /// Hands that cannot be sure of going out from the lead.
    dead_ends: HashSet<Ranks>,
}

impl<'a> ForcedWins<'a> {
    pub fn new(view: &'a View<'a>) -> Self {
        Self {
            view,
            dead_ends: HashSet::new(),
        }
    }

    pub fn start_with(&mut self, turn: Turn) -> bool {
        turn.is_some_and(|play| self.wins(self.view.hand, play))
    }

    fn wins(&mut self, hand: Ranks, play: Play) -> bool {
        let rest = hand - play.ranks();
        if rest.is_empty() {
            return true;
        }
        if !self.is_unbeatable(play) || self.dead_ends.contains(&rest) {
            return false;
        }
        let wins = Play::classify(rest).is_some()
            || self.dead_ends.len() < MOST_DEAD_ENDS
                && moves::all(rest, None)
                    .into_iter()
                    .rev()
                    .any(|next| self.wins(rest, next));
        if !wins {
            self.dead_ends.insert(rest);
        }
        wins
    }

    fn is_unbeatable(&self, play: Play) -> bool {
        self.view.threats_to(play) == 0
            && !self.view.rocket_is_possible()
            && (play.is_bomb_or_rocket() || self.view.possible_bombs() == 0)
    }
}
