//! Bidding, calling, robbing and doubling, by the points that each choice is expected to bring.
//!
//! The levels differ only in how well they estimate their own hand.

use super::layout::Role;
use crate::games::dou_dizhu::{Choice, Position, Stage};

/// What a standard deviation of strength in a seat's 17 cards adds to its side's log-odds.
const LOG_ODDS_PER_STRENGTH: f32 = 0.7;
/// The strength of a seat that has yet to speak, given that it goes on to be the landlord.
const FUTURE_LANDLORD_STRENGTH: f32 = 1.0;
/// The multiplier that a later seat is expected to bid, counting the times that none does.
const LATER_BID: f32 = 1.0;
/// The expected points asked of a hand for each raise of the stakes, since estimates err.
const CAUTION: f32 = 0.05;

/// A hand's prospects in one role, against unknown hands.
#[derive(Clone, Copy, Debug)]
pub struct Prospects {
    pub log_odds: f32,
    /// What bombs are expected to multiply a win and a loss by.
    pub win_multiplier: f32,
    pub loss_multiplier: f32,
}

impl Prospects {
    /// The prospects of a hand that is `strength` standard deviations above the mean.
    pub fn from_strength(strength: f32, role: Role) -> Self {
        const MEAN_LANDLORD_LOG_ODDS: f32 = -0.05;
        let mean = if role == Role::Landlord {
            MEAN_LANDLORD_LOG_ODDS
        } else {
            -MEAN_LANDLORD_LOG_ODDS
        };
        Self {
            log_odds: mean + strength * LOG_ODDS_PER_STRENGTH,
            win_multiplier: 1.0,
            loss_multiplier: 1.0,
        }
    }

    fn points(self, log_odds_shift: f32) -> f32 {
        let chance = 1.0 / (1.0 + (-self.log_odds - log_odds_shift).exp());
        chance * self.win_multiplier - (1.0 - chance) * self.loss_multiplier
    }
}

/// How many standard deviations above the mean a seat's bidding puts its hand.
pub fn strength_shown(bids: &[(usize, Choice)], seat: usize) -> f32 {
    let (mut strength, mut claimed) = (0.0, false);
    for &(bidder, choice) in bids {
        if bidder == seat {
            strength += match choice {
                Choice::Pass if claimed => -0.2,
                Choice::Pass => -0.6,
                Choice::Bid(points) => 0.4 * f32::from(points),
                Choice::Call | Choice::Rob => 0.9,
                Choice::Double | Choice::Play(_) => 0.0,
            };
        }
        claimed |= choice != Choice::Pass;
    }
    strength
}

/// Every legal choice before the play begins, best first.
pub fn ranked(position: &Position, mut prospects: impl FnMut(Role) -> Prospects) -> Vec<Choice> {
    let Position { seat, ref bids, .. } = *position;
    // What the seat expects from each opponent at multiplier 1.
    let mut points_under = |landlord: usize| {
        prospects(Role::of(seat, landlord)).points(log_odds_shift(position, landlord))
    };
    let claimant = bids
        .iter()
        .rfind(|(_, choice)| *choice != Choice::Pass)
        .map(|(bidder, _)| *bidder);
    let mut claim_or_pass = |multiplier: f32| {
        let passing = match claimant {
            Some(claimant) => multiplier * points_under(claimant),
            None if bids.len() < 2 => LATER_BID * points_under((seat + 1) % 3),
            None => 0.0,
        };
        (points_under(seat), (Choice::Pass, passing))
    };
    let as_landlord =
        |multiplier: f32, points: f32| 2.0 * multiplier * (points - CAUTION * (multiplier - 1.0));
    let mut choices = match position.stage {
        Stage::Bid { highest } => {
            let (points, pass) = claim_or_pass(highest.into());
            let raises =
                (highest + 1..=3).map(|bid| (Choice::Bid(bid), as_landlord(bid.into(), points)));
            raises.chain([pass]).collect()
        }
        Stage::Call => {
            let (points, pass) = claim_or_pass(1.0);
            vec![pass, (Choice::Call, as_landlord(1.0, points))]
        }
        Stage::Rob => {
            let (points, pass) = claim_or_pass(1.0);
            vec![pass, (Choice::Rob, as_landlord(2.0, points))]
        }
        Stage::Double { landlord, .. } => vec![
            (Choice::Pass, CAUTION),
            (Choice::Double, points_under(landlord)),
        ],
        Stage::Play { .. } => Vec::new(),
    };
    choices.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    choices.into_iter().map(|(choice, _)| choice).collect()
}

/// What the other seats' bidding does to this seat's log-odds under a given landlord.
fn log_odds_shift(position: &Position, landlord: usize) -> f32 {
    let role = Role::of(position.seat, landlord);
    let shift_from = |other: usize| {
        let has_spoken = position.bids.iter().any(|(bidder, _)| *bidder == other);
        let strength = match other == landlord && !has_spoken {
            true => FUTURE_LANDLORD_STRENGTH,
            false => strength_shown(&position.bids, other),
        };
        let other_role = Role::of(other, landlord);
        let side = if other_role.sides_with(role) {
            1.0
        } else {
            -1.0
        };
        side * strength * LOG_ODDS_PER_STRENGTH
    };
    shift_from((position.seat + 1) % 3) + shift_from((position.seat + 2) % 3)
}
