//! The trait that a game implements, and the step through which it changes its table.

use std::ops::RangeInclusive;

use super::{
    Action, ActionType, CancelReason, ChipMove, Effect, Event, EventKind, GameResult, GameView,
    Seat, Seats, Status, Time, Viewer,
};
use crate::{
    cards::{ClientSeed, Seeds},
    error::Result,
};

/// A game's rules. They are pure: no I/O, no clock, and no randomness but the round's seeds.
///
/// Seating, clocks, escrow and the log are the [`Table`](super::Table)'s work.
pub trait Game {
    fn seat_count(&self) -> usize;

    /// Applies a seat's action. It may refuse at any point: the table then discards this copy.
    /// An action that emits no event counts as no change.
    fn apply(&mut self, seat: usize, action: &Action, step: &mut Step) -> Result<()>;

    /// The seats that play waits for.
    fn to_act(&self, seats: &Seats) -> Vec<usize>;

    /// Exactly the kinds of action that would change something, but for `start` and `leave`.
    fn allowed(&self, seat: usize, seats: &Seats, status: Status) -> Vec<ActionType>;

    /// Builds a view from what `viewer` may know. Never copy the state and strip it.
    fn view(&self, viewer: Viewer) -> GameView;

    /// The latest round whose seeds may be shown, with its client seeds in seat order.
    fn revealed_round(&self, over: bool) -> Option<(u32, Vec<ClientSeed>)>;

    /// The round being played, counted from 1.
    fn round(&self) -> u32 {
        1
    }

    /// Whether the log so far can be shown although the session goes on.
    fn is_between_rounds(&self) -> bool {
        false
    }

    /// The move of a seat whose clock has run out. `None` leaves the choice to a bot.
    fn default_action(&self) -> Option<Action> {
        Some(Action::Leave)
    }

    /// What follows when a seat's clock runs out twice in a row.
    fn absence_action(&self) -> Action {
        Action::Leave
    }

    /// The chips that a player brings, in a game that has a buy-in.
    fn buy_in(&self) -> Option<RangeInclusive<i64>> {
        None
    }

    /// Whether bots can sit. If so, `start` gives them the vacant seats.
    fn has_bots(&self) -> bool {
        false
    }

    /// Whether chips pass between seats, and not only between each seat and the house.
    fn seats_play_each_other(&self) -> bool {
        false
    }

    /// Called whenever the table stops waiting for players.
    fn start(&mut self, _step: &mut Step) -> Result<()> {
        Ok(())
    }

    /// Whether leaving a started table still frees the seat for someone else.
    fn is_seating(&self) -> bool {
        false
    }

    /// Forgets the player who has just freed `seat`.
    fn vacate(&mut self, _seat: usize) {}

    /// For a replay: lays out, ahead of time, cards that the rules would lay only when needed.
    fn lay_out(&mut self, _seeds: &Seeds, _client_seeds: &[ClientSeed]) -> Result<()> {
        Ok(())
    }
}

/// One action's reach beyond its game's own state.
pub struct Step<'a> {
    pub at: Time,
    pub ranked: bool,
    pub seeds: &'a Seeds,
    pub seats: &'a mut Seats,
    pub(super) status: Status,
    pub(super) round: u32,
    pub(super) clock_restarted: bool,
    pub(super) events: Vec<Event>,
    pub(super) effects: Vec<Effect>,
}

impl Step<'_> {
    pub fn status(&self) -> Status {
        self.status
    }

    pub fn emit(&mut self, seat: impl Into<Option<usize>>, kind: EventKind) {
        let seat = seat.into();
        self.events.push(Event { seat, kind });
    }

    pub fn seat(&mut self, number: usize) -> &mut Seat {
        let seat = self.seats.get_mut(number);
        seat.expect("the table admits actions only from taken seats")
    }

    /// Gives those who are to act a full turn's time.
    pub fn restart_clock(&mut self) {
        self.clock_restarted = true;
    }

    /// Marks a seat as left. It stays the player's, with whatever it has at stake.
    pub fn walk_away(&mut self, number: usize) {
        if !std::mem::replace(&mut self.seat(number).left, true) {
            self.emit(number, EventKind::Left);
        }
    }

    /// Takes chips into escrow, as a [`ChipMove::BuyIn`] or a [`ChipMove::Bet`].
    pub fn stake(&mut self, number: usize, amount: i64, kind: fn(i64) -> ChipMove) {
        if let (true, Some(player_id)) = (self.ranked, self.seat(number).player_id()) {
            self.seat(number).escrow += amount;
            let chips = kind(amount);
            self.effects.push(Effect::Chips { player_id, chips });
        }
    }

    pub fn pay_out(&mut self, number: usize, net: i64) {
        self.release(number, |escrow| ChipMove::Payout { escrow, net });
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
            self.effects.push(Effect::Chips { player_id, chips });
        }
    }

    /// Records a human's result for statistics and boards. A bot has none.
    pub fn record(&mut self, number: usize, result: GameResult) {
        if let Some(player_id) = self.seat(number).player_id() {
            let round = self.round;
            self.effects.push(Effect::Result {
                player_id,
                round,
                result,
            });
        }
    }

    pub fn finish(&mut self) {
        self.status = Status::Finished;
        self.emit(None, EventKind::Finished);
    }

    /// Ends the session with no result, and returns every stake.
    pub fn cancel(&mut self, reason: CancelReason) {
        let staked: Vec<usize> = self.seats.those(|seat| seat.escrow > 0).collect();
        for number in staked {
            self.refund(number);
        }
        self.status = Status::Cancelled;
        self.emit(None, EventKind::Cancelled { reason });
    }
}
