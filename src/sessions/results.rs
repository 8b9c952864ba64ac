//! What a finished game came to for each human, once the fee, the daily limit and the rating are in.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::store::{Loaded, StoredResult};

#[skip_serializing_none]
#[derive(Debug, Serialize, ToSchema)]
pub struct SettledSeat {
    #[schema(value_type = i32)]
    seat: usize,
    won: bool,
    /// Chips won or lost by the rules. Notional at an unranked table.
    net: i64,
    /// The table's share of a win.
    fee: i64,
    /// The part of a win that passed the daily limit.
    withheld: i64,
    /// `net`, less `fee` and `withheld`.
    kept: i64,
    /// Absent if the game was not rated, or was settled by release 0.1.
    rating_before: Option<i32>,
    /// Absent if the game was not rated.
    rating_change: Option<i32>,
    /// Whether an operator has since undone all this.
    voided: bool,
}

impl SettledSeat {
    pub(super) fn all(loaded: &Loaded) -> Option<Vec<Self>> {
        let table = &loaded.session.table;
        let settled = |stored: &StoredResult| {
            let (net, withheld) = (stored.net?, stored.withheld.unwrap_or_default());
            let fee = table.terms().fee_on(net);
            Some(Self {
                seat: table.seats().number_of(stored.player_id)?,
                won: stored.won?,
                net,
                fee,
                withheld,
                kept: net - fee - withheld,
                rating_before: stored.rating_before,
                rating_change: stored.rating_change,
                voided: stored.voided,
            })
        };
        let mut seats: Vec<Self> = loaded
            .ending
            .as_ref()?
            .results
            .iter()
            .filter_map(settled)
            .collect();
        seats.sort_by_key(|settled| settled.seat);
        (!seats.is_empty()).then_some(seats)
    }
}
