//! The review: which step of the comparison decided each hand.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Decider, Event, Hand, SanGong, Showdown};
use crate::engine::{Entry, Reviewed};

#[derive(Serialize, ToSchema)]
pub struct SanGongReview {
    /// In San Gong: every hand that was bet on, in order.
    hands: Vec<SanGongReviewedHand>,
}

#[derive(Serialize, ToSchema)]
struct SanGongReviewedHand {
    /// The version that settled it.
    version: u32,
    round: u32,
    #[schema(value_type = i32)]
    seat: usize,
    outcome: Showdown,
    decided_by: Decider,
}

impl Reviewed for SanGong {
    type Review = SanGongReview;

    fn review(&self, log: &[Entry]) -> SanGongReview {
        let (rules, mut hands) = (self.options.rules, Vec::new());
        for entry in log {
            let mut shown: Vec<(usize, Hand)> = Vec::new();
            for event in &entry.events {
                match (event.seat, event.read()) {
                    (Some(seat), Some(Event::Shown { hand, .. })) => shown.push((seat, hand)),
                    // The dealer's comes last.
                    (
                        None,
                        Some(Event::Shown {
                            round,
                            hand: dealer,
                        }),
                    ) => {
                        hands.extend(shown.drain(..).map(|(seat, hand)| SanGongReviewedHand {
                            version: entry.version,
                            round,
                            seat,
                            outcome: rules.settle(&hand, &dealer, 0).0,
                            decided_by: rules.decider(&hand, &dealer),
                        }));
                    }
                    _ => {}
                }
            }
        }
        SanGongReview { hands }
    }
}
