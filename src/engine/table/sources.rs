//! Works out whose chips each ranked outcome won, for the daily limit and for fair seating.

use super::Table;
use crate::engine::{Effect, Seat, Sources, Taking};

impl Table {
    /// `nets` is what each seat won or lost in the step that had these effects.
    pub(super) fn trace_sources(&self, effects: &mut [Effect], nets: &[(usize, i64)]) {
        for effect in effects {
            if let Effect::Outcome {
                ranked: true,
                outcome,
                sources,
                ..
            } = effect
                && let Some(net) = outcome.net
            {
                let kept = net - self.terms.fee_on(net);
                let takings = match self.game.seats_play_each_other() {
                    true => self.takings(kept, nets),
                    false => Vec::new(),
                };
                let from_humans: i64 = takings.iter().map(|taking| taking.chips).sum();
                let house_limit = self.terms.house_winnings_a_day;
                *sources = Sources {
                    house_limit,
                    paid_by_house: (house_limit.is_some() || !takings.is_empty())
                        .then_some(kept - from_humans),
                    takings,
                };
            }
        }
    }

    /// A win comes from the losers in proportion to their losses, and a loss goes to the winners alike.
    fn takings(&self, own_net: i64, nets: &[(usize, i64)]) -> Vec<Taking> {
        let other_side = || {
            nets.iter()
                .filter(|(_, net)| net.signum() * own_net.signum() < 0)
        };
        let total: i64 = other_side().map(|(_, net)| net).sum();
        let taking = |&(seat, net): &(usize, i64)| {
            Some(Taking {
                player_id: self.seats.get(seat).and_then(Seat::player_id)?,
                chips: own_net * net / total,
            })
        };
        other_side().filter_map(taking).collect()
    }
}
