//! Memory for two to four: a match scores and keeps the turn, and the most pairs wins.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Event;
use crate::{
    cards::{ClientSeed, Shuffler},
    engine::{Points, Seat, Seats, Step},
    error::{Result, refuse},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    /// The client seed of each seat that has sent `ready`.
    pub ready: Vec<Option<ClientSeed>>,
    /// Absent until the cards are laid.
    pub turn: Option<usize>,
    /// Each seat that the cards were laid for.
    pub pairs: Vec<SeatPairs>,
    pub passes: u32,
    /// Empty until the end.
    pub winners: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct SeatPairs {
    #[schema(value_type = i32)]
    seat: usize,
    pairs: u32,
}

impl Contest {
    pub fn new(seats: u8) -> Self {
        Self {
            ready: vec![None; seats.into()],
            turn: None,
            pairs: Vec::new(),
            passes: 0,
            winners: Vec::new(),
        }
    }

    pub fn client_seeds(&self) -> Vec<ClientSeed> {
        self.ready
            .iter()
            .cloned()
            .map(Option::unwrap_or_default)
            .collect()
    }

    pub fn to_act(&self, seats: &Seats) -> Vec<usize> {
        match self.turn {
            Some(seat) => vec![seat],
            None => seats
                .those(Seat::is_present)
                .filter(|seat| self.ready[*seat].is_none())
                .collect(),
        }
    }

    pub fn get_ready(
        &mut self,
        seat: usize,
        seed: Option<ClientSeed>,
        step: &mut Step<Event>,
    ) -> Result<()> {
        if self.turn.is_some() {
            refuse!(WrongPhase, "the cards are already laid");
        }
        if ClientSeed::keep_first(&mut self.ready[seat], seed.as_ref())? {
            step.emit(seat, Event::Readied);
        }
        Ok(())
    }

    /// The shuffle that laid the cards also draws who begins.
    pub fn begin(&mut self, shuffler: &mut Shuffler, step: &mut Step<Event>) {
        self.pairs = step
            .seats
            .taken()
            .map(|(seat, _)| SeatPairs { seat, pairs: 0 })
            .collect();
        let first = self.pairs[shuffler.below(self.pairs.len())].seat;
        self.turn = Some(first);
        step.emit(first, Event::Laid);
        step.restart_clock();
    }

    pub fn check_turn(&self, seat: usize) -> Result<()> {
        match self.turn {
            None => refuse!(WrongPhase, "the cards wait for every player's `ready`"),
            Some(other) if other != seat => refuse!(NotYourTurn, "it is the turn of seat {other}"),
            Some(_) => Ok(()),
        }
    }

    pub fn score_pair(&mut self, seat: usize) {
        let own = self.pairs.iter_mut().filter(|own| own.seat == seat);
        own.for_each(|own| own.pairs += 1);
    }

    /// Gives the turn to the next player who has not left.
    pub fn pass_turn(&mut self, step: &mut Step<Event>) {
        let present = step.seats.those(Seat::is_present);
        self.turn = present
            .min_by_key(|seat| (Some(*seat) <= self.turn, *seat))
            .or(self.turn);
        step.restart_clock();
    }

    /// Those who are level share the win, and a player who has left has no part in it.
    pub fn finish(&mut self, step: &mut Step<Event>) {
        let stayed = || {
            self.pairs
                .iter()
                .filter(|own| step.seats.get(own.seat).is_some_and(Seat::is_present))
        };
        let most = stayed().map(|own| own.pairs).max();
        self.winners = stayed()
            .filter(|own| Some(own.pairs) == most)
            .map(|own| own.seat)
            .collect();
        step.finish();
    }

    pub fn points(&self) -> Vec<Points> {
        let points = |own: &SeatPairs| Points {
            seat: own.seat,
            points: own.pairs.into(),
            won: self.winners.contains(&own.seat),
        };
        self.pairs
            .iter()
            .filter(|_| !self.winners.is_empty())
            .map(points)
            .collect()
    }
}
