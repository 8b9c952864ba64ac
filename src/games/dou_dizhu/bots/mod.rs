//! Dou Dizhu players. Each is given one seat's [`Position`], so none can see a hidden card.

pub mod arena;
mod bidding;
mod easy;
mod forced_win;
mod hard;
mod knowledge;
mod layout;
mod medium;
mod notation;
mod playout;
mod split;
#[cfg(test)]
mod tests;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub use self::notation::Notation;
use self::{
    bidding::Prospects,
    hard::assessment::{self, Assessment},
    knowledge::Knowledge,
    layout::{Layout, Role, Turn},
};
use crate::{
    engine::BotLevel,
    games::dou_dizhu::{Choice, Position, Ranks, Stage},
};

/// What the trainer and the benchmark need.
pub mod internals {
    pub use super::{
        hard::{
            deals::Hidden,
            facts::Feature,
            judge::{Judge, Judged, Outlook},
            network, tells,
        },
        knowledge::Knowledge,
        layout::{Role, Turn},
        medium::choose as medium_turn,
        playout::{Deal, Playout},
    };
}

/// A legal choice. The same position and seed give the same choice.
pub fn choose(level: BotLevel, position: &Position, seed: u64) -> Choice {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let turn = with_view(position, |view| match level {
        BotLevel::Easy => easy::choose(view),
        BotLevel::Medium => medium::choose(view),
        BotLevel::Hard => hard::choose(view, strengths_shown(position, view.role), rng),
    });
    turn.map(choice).unwrap_or_else(|| match level {
        BotLevel::Easy => bids_by_strength(position, easy::strength)[0],
        BotLevel::Medium => bids_by_strength(position, medium::strength)[0],
        BotLevel::Hard => bidding::ranked(position, |role| hard::prospects(position, role, rng))[0],
    })
}

/// Judges the turn that was taken. The same position gives the same answer, and before the play none.
pub fn assess(position: &Position, taken: Turn) -> Option<Assessment> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(position.hand.bits());
    with_view(position, |view| {
        assessment::assess(view, strengths_shown(position, view.role), taken, rng)
    })
}

/// Every legal choice, in the order that `medium` likes them.
pub fn hints(position: &Position) -> Vec<Choice> {
    match with_view(position, medium::ranked) {
        Some(turns) => turns.into_iter().map(choice).collect(),
        None => bids_by_strength(position, medium::strength),
    }
}

/// Gives `None` before the play begins.
fn with_view<T>(position: &Position, decide: impl FnOnce(&Knowledge) -> T) -> Option<T> {
    let Stage::Play {
        landlord,
        kitty,
        turns,
    } = &position.stage
    else {
        return None;
    };
    let (role, mut layout) = (
        Role::of(position.seat, *landlord),
        Layout::after(*kitty, turns),
    );
    layout.set_cards_left(role, position.hand.len());
    Some(decide(&Knowledge::new(&layout, role, position.hand)))
}

/// By role.
fn strengths_shown(position: &Position, own: Role) -> [f32; 3] {
    let landlord = position.seat + 3 - own.index();
    Role::ALL.map(|role| bidding::strength_shown(&position.bids, (landlord + role.index()) % 3))
}

fn bids_by_strength(position: &Position, strength: fn(Ranks) -> f32) -> Vec<Choice> {
    let strength = strength(position.hand);
    bidding::ranked(position, |role| Prospects::from_strength(strength, role))
}

fn choice(turn: Turn) -> Choice {
    turn.map_or(Choice::Pass, Choice::Play)
}
