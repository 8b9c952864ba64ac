//! Movements in the form that the SQL function `write_ledger` takes.

use chrono::{DateTime, Utc};
use uuid::Uuid;

use super::Movement;
use crate::db;

/// One player's movements in one session at one moment. They are added up here, since all the
/// requests of a batch wait for what is left to the database.
#[derive(sqlx::Encode)]
pub struct Posting {
    player_id: Uuid,
    session_id: Option<Uuid>,
    tournament_id: Option<Uuid>,
    at: DateTime<Utc>,
    amount: i64,
    in_play: i64,
    line_reasons: Vec<&'static str>,
    line_amounts: Vec<i64>,
    /// Of each line's amount and those before it.
    line_sums: Vec<i64>,
}

db::sql_type!(Posting, "cardroom.posting");

impl Posting {
    pub fn all_of(movements: &[Movement]) -> Vec<Self> {
        let mut postings: Vec<Self> = Vec::new();
        for movement in movements {
            match postings.iter_mut().find(|posting| posting.takes(movement)) {
                Some(posting) => posting.add(movement),
                None => postings.push(Self::of(movement)),
            }
        }
        postings
    }

    fn of(movement: &Movement) -> Self {
        let mut posting = Self {
            player_id: movement.player_id,
            session_id: movement.session_id,
            tournament_id: None,
            at: movement.at,
            amount: 0,
            in_play: 0,
            line_reasons: Vec::new(),
            line_amounts: Vec::new(),
            line_sums: Vec::new(),
        };
        posting.add(movement);
        posting
    }

    fn takes(&self, movement: &Movement) -> bool {
        (self.player_id, self.session_id, self.at)
            == (movement.player_id, movement.session_id, movement.at)
    }

    fn add(&mut self, movement: &Movement) {
        self.amount += movement.amount;
        self.in_play += movement.in_play;
        if movement.amount != 0 {
            self.line_reasons.push(movement.reason.into());
            self.line_amounts.push(movement.amount);
            self.line_sums.push(self.amount);
        }
    }
}
