//! The benchmark's player. It never passes when it can play.

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Move, Play, Ranks, moves};
use crate::{
    cards::Card,
    engine::{Action, BotLevel, Seen, Strategy, fresh_seed},
};

pub struct ShedLowest;

#[derive(Deserialize)]
struct Shown {
    hand: Vec<Card>,
    last_play: Option<ShownPlay>,
}

#[derive(Deserialize)]
struct ShownPlay {
    cards: Vec<Card>,
}

impl Strategy for ShedLowest {
    /// The least stake, so that a player seldom goes broke.
    fn table(&self, bots: BotLevel) -> Value {
        json!({"dou_dizhu": {"stake": 1}, "bots": [bots, bots]})
    }

    fn choose(&mut self, seen: &Seen) -> Result<Action> {
        Ok(Action::of(&match seen.allowed.first() {
            Some(&"ready") => Move::Ready {
                client_seed: fresh_seed(),
            },
            Some(&"bid") if rand::random_ratio(1, 3) => Move::Bid { points: 3 },
            Some(&"play") => play(&serde_json::from_str(seen.view.get())?)?,
            _ => Move::Pass,
        }))
    }
}

/// Of the plays that shed the lowest card that can be shed, the longest.
fn play(shown: &Shown) -> Result<Move> {
    let ranks = |cards: &[Card]| cards.iter().map(|card| card.rank()).collect::<Ranks>();
    let last_play = shown.last_play.as_ref();
    let target = last_play.and_then(|last| Play::classify(ranks(&last.cards)));
    let chosen = moves::all(ranks(&shown.hand), target)
        .into_iter()
        .min_by_key(|play| {
            (
                play.ranks().cards().next(),
                std::cmp::Reverse(play.ranks().len()),
            )
        })
        .context("`play` is allowed, but the hand has none")?;
    Ok(Move::Play {
        cards: chosen.pick_from(shown.hand.iter().copied()),
    })
}
