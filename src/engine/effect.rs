//! What the rules ask the world outside the table to do, in the action's own commit.

use uuid::Uuid;

use super::Outcome;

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
}
