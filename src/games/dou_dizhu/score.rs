//! Settling a finished game.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::SEATS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = DouDizhuSide)]
pub enum Side {
    Landlord,
    Peasants,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]

pub struct Score {
    pub winner: Side,
    /// A spring or an anti-spring.
    pub spring: bool,
    /// Bombs and rockets played.
    pub bombs: u32,
    pub net: [SeatNet; SEATS],
    /// Whether a buy-in limited an amount.
    pub capped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct SeatNet {
    #[schema(value_type = i32)]
    pub seat: usize,
    pub net: i64,
}

/// What the amounts depend on.
pub struct Stakes {
    pub landlord: usize,
    /// The stake times the multiplier.
    pub amount: i64,
    pub doubled: [bool; SEATS],
    pub buy_ins: [i64; SEATS],
}

impl Stakes {
    /// Each seat's net chips, and whether a buy-in limited them.
    pub fn settle(&self, winner: Side) -> ([SeatNet; SEATS], bool) {
        let mut nets = std::array::from_fn(|seat| SeatNet { seat, net: 0 });
        let mut capped = false;
        for peasant in (0..SEATS).filter(|seat| *seat != self.landlord) {
            let due = due(self.amount, self.doubled, peasant, self.landlord);
            let paid = due
                .min(self.buy_ins[peasant])
                .min(self.buy_ins[self.landlord] / 2);
            let to_landlord = if winner == Side::Landlord {
                paid
            } else {
                -paid
            };
            nets[self.landlord].net += to_landlord;
            nets[peasant].net -= to_landlord;
            capped |= paid < due;
        }
        (nets, capped)
    }
}

/// What passes between a peasant and the landlord, unless a buy-in limits it.
pub fn due(amount: i64, doubled: [bool; SEATS], peasant: usize, landlord: usize) -> i64 {
    amount << (u32::from(doubled[peasant]) + u32::from(doubled[landlord]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settle(
        amount: i64,
        doubled: [bool; 3],
        buy_ins: [i64; 3],
        winner: Side,
    ) -> ([i64; 3], bool) {
        let (nets, capped) = Stakes {
            landlord: 1,
            amount,
            doubled,
            buy_ins,
        }
        .settle(winner);
        (nets.map(|seat| seat.net), capped)
    }

    #[test]
    fn a_peasant_doubles_their_own_amount_and_the_landlord_both() {
        let doubled = |doubled| settle(30, doubled, [480; 3], Side::Landlord);
        assert_eq!(doubled([false; 3]), ([-30, 60, -30], false));
        assert_eq!(doubled([true, false, false]), ([-60, 90, -30], false));
        assert_eq!(doubled([true, true, false]), ([-120, 180, -60], false));
    }

    #[test]
    fn buy_ins_limit_losses_and_winnings_alike() {
        let bringing = |buy_ins| settle(240, [false; 3], buy_ins, Side::Peasants);
        assert_eq!(bringing([480; 3]), ([240, -480, 240], false));
        assert_eq!(bringing([60, 480, 480]), ([60, -300, 240], true));
        assert_eq!(bringing([480, 61, 480]), ([30, -60, 30], true));
    }
}
