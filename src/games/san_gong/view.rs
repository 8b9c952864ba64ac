//! The San Gong table as anyone sees it. Cards exist only once a round is settled.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::{
    SanGong, Variant,
    state::{Part, Round},
};
use crate::engine::Viewer;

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
    pub(super) fn new(game: &SanGong, viewer: Viewer) -> Self {
        let mut last_round = game.last_round.clone();
        // A replay stays as release 0.1 wrote it, so that either build verifies the other's.
        if let Some(Round { dealer, hands, .. }) =
            last_round.as_mut().filter(|_| viewer != Viewer::Replay)
        {
            for settled in hands {
                settled.decided_by = Some(game.options.rules.decider(&settled.hand, dealer));
            }
        }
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
            last_round,
        }
    }
}
