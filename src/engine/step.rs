//! The step: all that one action may read or change beyond its game's own state.

use std::marker::PhantomData;

use super::{
    AnyEvent, BotLevel, CancelReason, ChipMove, Effect, GameEvent, Outcome, Rated, Room, Seat,
    Seats, Sources, Status, TableEvent, Terms, Time,
};
use crate::{
    cards::Seeds,
    error::{Result, refuse},
};

/// `Event` is the type of event that it emits: the table's, or one game's.
pub struct Step<'a, Event = TableEvent> {
    pub at: Time,
    pub seeds: &'a Seeds,
    pub seats: &'a mut Seats,
    pub(super) terms: &'a Terms,
    pub(super) room: &'a mut Option<Box<Room>>,
    pub(super) ranked: bool,
    pub(super) round: u32,
    pub(super) done: &'a mut Done,
    pub(super) emits: PhantomData<Event>,
}

/// What a step has done so far.
pub(super) struct Done {
    pub status: Status,
    pub clock_restarted: bool,
    pub events: Vec<AnyEvent>,
    pub effects: Vec<Effect>,
    /// What each seat that was paid out won or lost.
    pub nets: Vec<(usize, i64)>,
    pub is_too_fast: bool,
}

impl<Event: GameEvent> Step<'_, Event> {
    pub(super) fn emitting<Other>(&mut self) -> Step<'_, Other> {
        Step {
            at: self.at,
            seeds: self.seeds,
            seats: self.seats,
            terms: self.terms,
            room: self.room,
            ranked: self.ranked,
            round: self.round,
            done: self.done,
            emits: PhantomData,
        }
    }

    pub fn status(&self) -> Status {
        self.done.status
    }

    /// With no seat, it is an event of the whole table.
    pub fn emit(&mut self, seat: impl Into<Option<usize>>, event: Event) {
        self.done.events.push(AnyEvent::new(seat.into(), &event));
    }

    pub fn seat(&mut self, number: usize) -> &mut Seat {
        let seat = self.seats.get_mut(number);
        seat.expect("the table admits actions only from taken seats")
    }

    /// Gives those who are to act a full turn's time.
    pub fn restart_clock(&mut self) {
        self.done.clock_restarted = true;
    }

    /// Takes chips into escrow, as a [`ChipMove::BuyIn`] or a [`ChipMove::Bet`].
    pub fn stake(&mut self, number: usize, amount: i64, kind: fn(i64) -> ChipMove) -> Result<()> {
        if let Some(chips) = self.seat(number).bankroll.filter(|chips| *chips < amount) {
            refuse!(
                InsufficientChips,
                "that takes {amount} chips, and your bankroll has {chips}"
            );
        }
        if let (true, Some(player_id)) = (self.ranked, self.seat(number).player_id()) {
            self.seat(number).escrow += amount;
            let chips = kind(amount);
            self.done.effects.push(Effect::Chips { player_id, chips });
        }
        Ok(())
    }

    /// Returns a seat's escrow with its winnings, or less its loss, which the escrow must cover.
    /// Call it for bots too, so that the table knows whose chips went where.
    pub fn pay_out(&mut self, number: usize, net: i64) {
        self.release(number, |escrow| ChipMove::Payout { escrow, net });
        self.done.nets.push((number, net));
        if let Some(bankroll) = &mut self.seat(number).bankroll {
            *bankroll += net;
        }
        let fee = self.terms.fee_on(net);
        if let (true, 1.., Some(player_id)) = (self.ranked, fee, self.seat(number).player_id()) {
            let chips = ChipMove::Fee(fee);
            self.done.effects.push(Effect::Chips { player_id, chips });
        }
    }

    /// Whether a game of bets ends with this round: it was its room's or its tournament's last, or
    /// the entrant cannot make another bet.
    pub fn is_played_out(&self, least_bet: i64) -> bool {
        let in_room = self
            .room
            .as_ref()
            .map(|room| room.last_hand().saturating_sub(room.hands_before));
        let rounds = in_room.or(self.terms.tournament.and_then(|game| game.rounds));
        let is_broke = |seat: &Seat| seat.bankroll.is_some_and(|chips| chips < least_bet);
        rounds.is_some_and(|last| self.round >= last) || self.seats.those(is_broke).next().is_some()
    }

    pub(super) fn refund(&mut self, number: usize) {
        self.release(number, ChipMove::Refund);
    }

    fn release(&mut self, number: usize, kind: impl FnOnce(i64) -> ChipMove) {
        let seat = self.seat(number);
        if let (escrow @ 1.., Some(player_id)) =
            (std::mem::take(&mut seat.escrow), seat.player_id())
        {
            let chips = kind(escrow);
            self.done.effects.push(Effect::Chips { player_id, chips });
        }
    }

    /// Every seat as a winner or a loser, for an outcome that is rated.
    pub fn teams(&self, has_won: impl Fn(usize) -> bool) -> Vec<Rated> {
        let rated = |(number, seat): (usize, &Seat)| Rated {
            won: has_won(number),
            player_id: seat.player_id(),
            bot_rating: seat.bot().map(BotLevel::rating),
        };
        self.seats.taken().map(rated).collect()
    }

    /// Records a human's outcome for statistics and boards, once a round. A bot has none, and
    /// neither has an attempt that is faster than the terms allow.
    pub fn record(&mut self, number: usize, outcome: Outcome) {
        if let (Some(attempt), Some(least_ms)) = (outcome.attempt, self.terms.least_ms_per_move) {
            // The clock starts at the first move.
            let least_elapsed_ms = (i64::from(attempt.moves) - 1) * i64::from(least_ms);
            self.done.is_too_fast = attempt.elapsed_ms < least_elapsed_ms;
        }
        if let (false, Some(player_id)) = (self.done.is_too_fast, self.seat(number).player_id()) {
            self.done.effects.push(Effect::Outcome {
                player_id,
                round: self.round,
                ranked: self.ranked,
                outcome,
                sources: Sources::default(),
            });
        }
    }

    pub fn finish(&mut self) {
        self.done.status = Status::Finished;
        self.emitting().emit(None, TableEvent::Finished);
    }

    /// Ends the session with no result, and returns every stake.
    pub fn cancel(&mut self, reason: CancelReason) {
        let staked: Vec<usize> = self.seats.those(|seat| seat.escrow > 0).collect();
        for number in staked {
            self.refund(number);
        }
        self.done.status = Status::Cancelled;
        self.emitting().emit(None, TableEvent::Cancelled { reason });
    }
}
