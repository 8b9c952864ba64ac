//! What one seat knows when it must decide. Bots and hints are given this and nothing else.

use super::{Play, Ranks};

/// A seat's whole knowledge: its own cards and what was said and played in the open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub seat: usize,
    pub hand: Ranks,
    /// This deal's bidding so far, in order. Empty where a game was played without bidding.
    pub bids: Vec<(usize, Choice)>,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Points bidding: pass, or bid above `highest` (0 before the first bid).
    Bid { highest: u8 },
    /// Nobody has called yet: call or pass.
    Call,
    /// Rob or pass.
    Rob,
    /// Double or pass. The landlord's hand already holds the kitty.
    Double { landlord: usize, kitty: Ranks },
    /// `turns` is every turn since the landlord's opening lead, with `None` for a pass.
    Play {
        landlord: usize,
        kitty: Ranks,
        turns: Vec<Option<Play>>,
    },
}

/// A decision, without suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Pass,
    Bid(u8),
    Call,
    Rob,
    Double,
    Play(Play),
}
