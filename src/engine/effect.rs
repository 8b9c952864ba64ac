//! What the rules ask the world outside the table to do, in the action's own commit.

use serde::Serialize;
use uuid::Uuid;

use super::{Attempt, Outcome, TournamentTerms};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Chips {
        player_id: Uuid,
        chips: ChipMove,
    },
    Outcome {
        player_id: Uuid,
        round: u32,
        ranked: bool,
        outcome: Outcome,
        sources: Sources,
    },
    Tournament {
        player_id: Uuid,
        terms: TournamentTerms,
        progress: Progress,
    },
}

/// The rules never see a balance. They ask for chips, and the wallet may refuse the commit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChipMove {
    /// From the wallet into escrow.
    BuyIn(i64),
    /// From the wallet into escrow.
    Bet(i64),
    /// From escrow back to the wallet.
    Refund(i64),
    /// The escrow goes back to the wallet, with the winnings or less the loss.
    Payout { escrow: i64, net: i64 },
    /// From the wallet to the house, out of the payout before it.
    Fee(i64),
}

/// Where the chips of a ranked outcome came from, after the fee. A loss is negative.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sources {
    /// The table's daily limit.
    pub house_limit: Option<u32>,
    /// Present with either of the others.
    pub paid_by_house: Option<i64>,
    pub takings: Vec<Taking>,
}

/// Chips won from one human.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Taking {
    pub player_id: Uuid,
    pub chips: i64,
}

/// How far an entrant's game has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Opened,
    /// It ended with nothing to score.
    Forfeited,
    ChipsLeft(i64),
    Attempted(Attempt),
}
