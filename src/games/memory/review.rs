//! The review: which flips forgot a card that had already been seen.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::{Event, Memory};
use crate::engine::{Entry, Reviewed};

#[derive(Serialize, ToSchema)]
pub struct MemoryReview {
    /// In Memory: every flip, in order.
    pub(super) flips: Vec<MemoryReviewedFlip>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub(super) struct MemoryReviewedFlip {
    version: u32,
    #[schema(value_type = i32)]
    seat: usize,
    index: u8,
    symbol: u8,
    /// Present if the flip forgot a card.
    pub verdict: Option<Lapse>,
    /// With a `verdict`: the card that was forgotten.
    pub forgot_index: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = MemoryVerdict)]
pub(super) enum Lapse {
    /// The first card's twin had been seen, and another card was flipped.
    MissedPair,
    /// The card had been seen, and could not make a pair.
    SeenBefore,
}

impl Reviewed for Memory {
    type Review = MemoryReview;

    fn review(&self, log: &[Entry]) -> MemoryReview {
        let (mut seen, mut flips) = (BTreeMap::new(), Vec::new());
        // The turn's first card, with its symbol and its seat.
        let mut up: Option<(u8, u8, usize)> = None;
        for entry in log {
            for event in &entry.events {
                match (event.seat, event.read()) {
                    (Some(seat), Some(Event::Flipped { index, symbol })) => {
                        let first = up.take().filter(|(.., flipper)| *flipper == seat);
                        let lapse = lapse(
                            &seen,
                            first.map(|(index, symbol, _)| (index, symbol)),
                            (index, symbol),
                        );
                        up = first.is_none().then_some((index, symbol, seat));
                        seen.insert(index, symbol);
                        flips.push(MemoryReviewedFlip {
                            version: entry.version,
                            seat,
                            index,
                            symbol,
                            verdict: lapse.map(|(lapse, _)| lapse),
                            forgot_index: lapse.map(|(_, index)| index),
                        });
                    }
                    (_, Some(Event::Passed)) => up = None,
                    _ => {}
                }
            }
        }
        MemoryReview { flips }
    }
}

/// A card is its index and its symbol. `first` is the turn's first card, if this is its second.
fn lapse(
    seen: &BTreeMap<u8, u8>,
    first: Option<(u8, u8)>,
    (index, symbol): (u8, u8),
) -> Option<(Lapse, u8)> {
    let (to_match, wanted) = first.unwrap_or((index, symbol));
    let mut twins = seen
        .iter()
        .filter(|card| *card.0 != to_match && *card.1 == wanted);
    match (first, twins.next()) {
        (Some(_), _) if symbol == wanted => None,
        (Some(_), Some((&twin, _))) => Some((Lapse::MissedPair, twin)),
        (_, None) if seen.contains_key(&index) => Some((Lapse::SeenBefore, index)),
        _ => None,
    }
}
