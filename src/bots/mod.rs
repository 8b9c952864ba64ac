//! Dou Dizhu players. Each is given one seat's [`Position`], so none can see a hidden card.

mod bidding;
mod easy;
mod medium;
#[cfg(test)]
mod playout;
mod split;
mod table;
#[cfg(test)]
mod tests;

use self::{
    bidding::Prospects,
    table::{Role, Table, Turn, View},
};
use crate::games::{
    BotLevel,
    dou_dizhu::{Choice, Position, Ranks, Stage},
};

/// A legal choice. The same position and seed give the same choice.
pub fn choose(level: BotLevel, position: &Position, _seed: u64) -> Choice {
    let turn = with_view(position, |view| match level {
        BotLevel::Easy => easy::choose(view),
        BotLevel::Medium | BotLevel::Hard => medium::choose(view),
    });
    turn.map(choice).unwrap_or_else(|| match level {
        BotLevel::Easy => bids_by_strength(position, easy::strength)[0],
        BotLevel::Medium | BotLevel::Hard => bids_by_strength(position, medium::strength)[0],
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
fn with_view<T>(position: &Position, decide: impl FnOnce(&View) -> T) -> Option<T> {
    let Stage::Play {
        landlord,
        kitty,
        turns,
    } = &position.stage
    else {
        return None;
    };
    let table = Table::after(*kitty, turns);
    Some(decide(&View::new(
        &table,
        Role::of(position.seat, *landlord),
        position.hand,
    )))
}

fn bids_by_strength(position: &Position, strength: fn(Ranks) -> f32) -> Vec<Choice> {
    let strength = strength(position.hand);
    bidding::ranked(position, |role| Prospects::from_strength(strength, role))
}

fn choice(turn: Turn) -> Choice {
    turn.map_or(Choice::Pass, Choice::Play)
}
