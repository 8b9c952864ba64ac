//! The San Gong table as anyone sees it. Cards exist only once a round is settled.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::{
    SanGong, Variant,
    state::{Part, Round},
};

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = SanGongView)]
pub struct View {
    rules: Variant,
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

impl View {
    pub(super) fn new(game: &SanGong) -> Self {
        let seats = 0..game.turns.len();
        Self {
            rules: game.options.rules,
            round: game.round,
            min_bet: game.bet_limits().min,
            max_bet: game.bet_limits().max,
            bets: game
                .bets()
                .map(|(seat, amount)| SanGongBet { seat, amount })
                .collect(),
            sat_out: seats
                .filter(|seat| game.turns[*seat] == Part::SatOut)
                .collect(),
            last_round: game.last_round.clone(),
        }
    }
}
