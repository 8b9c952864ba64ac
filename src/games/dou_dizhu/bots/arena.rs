//! Matches between two levels. Each deal is played from every side, so the cards' luck cancels.

use rand::{Rng, RngExt};

use super::{
    choose,
    layout::Role,
    playout::{Deal, Playout},
};
use crate::{
    engine::BotLevel,
    games::dou_dizhu::{Choice, Position, Stage},
};

/// One level's mean result over the games of one deal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DealResult {
    pub wins: f64,
    pub points: f64,
}

impl DealResult {
    /// `points` has one entry for each game, positive for a win.
    pub fn mean(points: &[i64]) -> Self {
        let games = points.len() as f64;
        Self {
            wins: points.iter().filter(|points| **points > 0).count() as f64 / games,
            points: points.iter().sum::<i64>() as f64 / games,
        }
    }
}

/// Plays a deal without bidding, with `ours` as the landlord and then as both peasants.
/// A game is worth 2 points, doubled by each bomb.
pub fn duel(ours: BotLevel, theirs: BotLevel, rng: &mut impl Rng) -> DealResult {
    let (deal, seed) = (Deal::random(rng), rng.random());
    DealResult::mean(&[Role::Landlord, Role::Up].map(|side| {
        let (winner, bombs) = play_cards(deal, |position, game| {
            let level = if game.layout.to_play.sides_with(side) {
                ours
            } else {
                theirs
            };
            choose(level, position, seed)
        });
        (if winner.sides_with(side) { 2 } else { -2 }) << bombs
    }))
}

/// Plays a deal with seat 0 as the landlord, and gives who went out and the bombs played.
pub(super) fn play_cards(
    deal: Deal,
    mut decide: impl FnMut(&Position, &Playout) -> Choice,
) -> (Role, u32) {
    let (mut game, mut turns) = (Playout::new(deal), Vec::new());
    loop {
        let seat = game.layout.to_play.index();
        let stage = Stage::Play {
            landlord: 0,
            kitty: deal.kitty,
            turns: turns.clone(),
        };
        let position = Position {
            seat,
            hand: game.hands[seat],
            bids: Vec::new(),
            stage,
        };
        let turn = match decide(&position, &game) {
            Choice::Play(play) => Some(play),
            _ => None,
        };
        turns.push(turn);
        game.take(turn);
        if let Some(winner) = game.layout.winner() {
            return (winner, game.layout.bombs);
        }
    }
}
