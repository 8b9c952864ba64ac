//! Reviews. A game that has one says, once it is over, what its moves were worth.

use std::{any::Any, collections::BTreeMap};

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{Entry, Rules, Table, reference::refer};

pub trait Reviewed: Rules {
    /// A struct, whose fields stand beside `session_id` and `game` in the answer.
    type Review: Serialize + ToSchema;

    /// `log` ends in this state, and holds no secret. The same log must give the same review.
    /// It runs on a thread of its own, and may take up to a second.
    fn review(&self, log: &[Entry]) -> Self::Review;
}

/// [`Reviewed`] without its types.
pub struct Reviewer {
    pub review: fn(&Table, &[Entry]) -> Value,
    pub(super) describe: fn(&mut BTreeMap<String, Value>) -> Value,
}

impl Reviewer {
    pub const fn of<G: Reviewed>() -> Self {
        Self {
            review: |table, log| {
                let game: &dyn Any = table.rules();
                json!(game.downcast_ref::<G>().map(|game| game.review(log)))
            },
            describe: refer::<G::Review>,
        }
    }
}
