//! How the benchmark's players choose: cheaply, and never passing when they can play.

use anyhow::{Context, Result};
use serde::Deserialize;
use uuid::Uuid;

use crate::{
    cards::{Card, ClientSeed},
    games::{
        Action, ActionType, Status,
        dou_dizhu::{Play, Ranks, moves},
        san_gong,
    },
};

/// The part of a Session that a player needs.
#[derive(Deserialize)]
pub struct Seen {
    pub id: Uuid,
    pub status: Status,
    pub version: u32,
    allowed: Vec<ActionType>,
    dou_dizhu: Option<DouDizhu>,
    san_gong: Option<SanGong>,
    memory: Option<Memory>,
    events: Vec<Flip>,
}

#[derive(Deserialize)]
struct DouDizhu {
    hand: Vec<Card>,
    last_play: Option<LastPlay>,
}

#[derive(Deserialize)]
struct LastPlay {
    cards: Vec<Card>,
}

#[derive(Deserialize)]
struct SanGong {
    round: u32,
}

#[derive(Deserialize)]
struct Memory {
    moves: u32,
}

#[derive(Deserialize)]
struct Flip {
    index: Option<i64>,
    symbol: Option<u8>,
}

/// One game's player. At Memory it forgets nothing.
#[derive(Default)]
pub struct Strategy {
    /// The Memory cards that have been seen and not matched, with their symbols.
    known: Vec<(i64, u8)>,
    first_unseen: i64,
    turns_first_card: Option<(i64, u8)>,
}

impl Strategy {
    pub fn choose(&mut self, seen: &Seen) -> Result<Action> {
        Ok(
            match seen.allowed.first().context("no action is allowed")? {
                ActionType::Ready => Action::Ready {
                    client_seed: fresh_seed(),
                },
                ActionType::Bid if rand::random_ratio(1, 3) => Action::Bid { points: 3 },
                ActionType::Play => play(seen.dou_dizhu.as_ref().context("no hand is shown")?)?,
                ActionType::Bet => Action::Bet {
                    amount: *san_gong::BETS.start(),
                    round: seen.san_gong.as_ref().map(|table| table.round),
                    client_seed: fresh_seed(),
                },
                ActionType::Flip => self.flip(seen),
                _ => Action::Pass,
            },
        )
    }

    fn flip(&mut self, seen: &Seen) -> Action {
        if let Some(card) = seen
            .events
            .iter()
            .find_map(|flip| flip.index.zip(flip.symbol))
        {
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
        let is_first_flip = seen.memory.as_ref().is_some_and(|board| board.moves == 0);
        Action::Flip {
            index: sure.map_or(self.first_unseen, |card| card.0),
            client_seed: is_first_flip.then(fresh_seed).flatten(),
        }
    }
}

/// Of the plays that shed the lowest card that can be shed, the longest.
fn play(table: &DouDizhu) -> Result<Action> {
    let ranks = |cards: &[Card]| cards.iter().map(|card| card.rank()).collect::<Ranks>();
    let target = table
        .last_play
        .as_ref()
        .and_then(|last| Play::classify(ranks(&last.cards)));
    let chosen = moves::all(ranks(&table.hand), target)
        .into_iter()
        .min_by_key(|play| {
            (
                play.ranks().cards().next(),
                std::cmp::Reverse(play.ranks().len()),
            )
        })
        .context("`play` is allowed, but the hand has none")?;
    Ok(Action::Play {
        cards: chosen.pick_from(table.hand.iter().copied()),
    })
}

fn fresh_seed() -> Option<ClientSeed> {
    hex::encode(rand::random::<[u8; 16]>()).try_into().ok()
}
