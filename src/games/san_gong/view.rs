//! The San Gong table as anyone sees it. Cards exist only once a round is settled.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::{BETS, Hand, Outcome, Rules, SanGong, Turn};
use crate::cards::Proof;

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = SanGongView)]
pub struct View {
    rules: Rules,
    /// The round that takes bets, counted from 1.
    round: u32,
    min_bet: i64,
    max_bet: i64,
    bets: Vec<SanGongBet>,
    /// The seats that sit this round out.
    #[schema(value_type = Vec<i32>)]
    sat_out: Vec<usize>,
    last_round: Option<Round>,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
struct SanGongBet {
    #[schema(value_type = i32)]
    seat: usize,
    amount: i64,
}

/// A settled round. All of it is public.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = SanGongRound)]
pub struct Round {
    pub dealer: Hand,
    pub hands: Vec<SettledHand>,
    #[serde(flatten)]
    pub proof: Proof,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = SanGongSettledHand)]
pub struct SettledHand {
    #[schema(value_type = i32)]
    pub seat: usize,
    #[serde(flatten)]
    pub hand: Hand,
    pub bet: i64,
    pub net: i64,
    pub outcome: Outcome,
}

impl View {
    pub(super) fn new(game: &SanGong) -> Self {
        let seats = 0..game.turns.len();
        Self {
            rules: game.options.rules,
            round: game.round,
            min_bet: *BETS.start(),
            max_bet: *BETS.end(),
            bets: game
                .bets()
                .map(|(seat, amount)| SanGongBet { seat, amount })
                .collect(),
            sat_out: seats
                .filter(|seat| game.turns[*seat] == Turn::SatOut)
                .collect(),
            last_round: game.last_round.clone(),
        }
    }
}
