//! The `hard` bot: a value network learned by self-play, and a search over imagined deals.

pub mod assessment;
mod conventions;
pub mod deals;
pub mod facts;
pub mod features;
pub mod judge;
pub mod network;
mod search;
pub mod tells;

use std::{cmp::Reverse, sync::LazyLock};

use rand::{Rng, seq::IndexedRandom};

use self::{
    deals::Dealer,
    judge::{Judge, Outlook},
    network::Network,
    tells::Tells,
};
use super::{
    bidding::Prospects,
    forced_win::ForcedWins,
    knowledge::Knowledge,
    layout::{Layout, Role, Turn},
};
use crate::games::dou_dizhu::{Position, Ranks, Stage};

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("values.bin")));
static TELLS: LazyLock<Tells> = LazyLock::new(|| Tells::from_bytes(include_bytes!("tells.bin")));

/// How many kitties a hand is tried with before the real one is shown.
const KITTIES: usize = if cfg!(debug_assertions) { 40 } else { 400 };

/// The runs of the network that one decision may use. Unoptimised, each is 100 times slower.
const MOST_EVALUATIONS: usize = if cfg!(debug_assertions) { 200 } else { 22_000 };

/// `strengths_shown` is what each role's bidding showed, in standard deviations.
pub fn choose(view: &Knowledge, strengths_shown: [f32; 3], rng: &mut impl Rng) -> Turn {
    choose_within(MOST_EVALUATIONS, view, strengths_shown, rng)
}

fn choose_within(
    most_evaluations: usize,
    view: &Knowledge,
    strengths_shown: [f32; 3],
    rng: &mut impl Rng,
) -> Turn {
    if view.must_pass() {
        return None;
    }
    let (mut judge, mut turns) = (Judge::new(&NETWORK), Vec::new());
    judge.for_each(view, |judged| turns.push(judged));
    turns.sort_by(|a, b| b.outlook.utility().total_cmp(&a.outlook.utility()));

    let mut forced_wins = ForcedWins::new(view);
    let richest_win = turns
        .iter()
        .filter_map(|judged| Some((judged.turn, forced_wins.doublings(judged.turn)?)))
        .min_by_key(|(_, doublings)| Reverse(*doublings));
    if let Some((turn, _)) = richest_win {
        return turn;
    }
    let mut dealer = Dealer::new(view, &TELLS, strengths_shown, rng);
    search::best_turn(view, &turns, &mut judge, &mut dealer, most_evaluations, rng)
}

/// The network's opinion of a hand before the opening lead, averaged over the possible kitties.
pub fn prospects(position: &Position, role: Role, rng: &mut impl Rng) -> Prospects {
    let mut judge = Judge::new(&NETWORK);
    let mut outlook_with =
        |hand, kitty| judge.before_lead(&Knowledge::new(&Layout::new(kitty), role, hand));
    let outlook = if let Stage::Double { kitty, .. } = position.stage {
        outlook_with(position.hand, kitty)
    } else {
        let unseen: Vec<_> = (Ranks::DECK - position.hand).cards().collect();
        (0..KITTIES).fold(Outlook::default(), |mean, _| {
            let kitty = unseen.sample(rng, 3).copied().collect();
            let taken = if role == Role::Landlord {
                kitty
            } else {
                Ranks::EMPTY
            };
            mean + outlook_with(position.hand + taken, kitty) * (1.0 / KITTIES as f32)
        })
    };
    let win_chance = outlook.win_chance.clamp(0.001, 0.999);
    Prospects {
        log_odds: (win_chance / (1.0 - win_chance)).ln(),
        win_multiplier: outlook.points_won / win_chance,
        loss_multiplier: outlook.points_lost / (1.0 - win_chance),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fails when the facts or the layers are changed without training again.
    #[test]
    fn the_weights_fit_the_models() {
        assert!(NETWORK.clone().into_bytes() == include_bytes!("values.bin"));
        assert!(TELLS.to_bytes() == include_bytes!("tells.bin"));
    }
}
