//! What a table is waiting for, and so what happens if nobody acts.

use super::Table;
use crate::engine::{Action, BotLevel, Seat, Seating, Status, Time};

/// Every unfinished table has exactly one timer running, so none can stall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// A public table waits for players, and then starts without them.
    MatchWait,
    /// A private table waits for its guests, and is then cancelled.
    InviteWait,
    /// Those to act keep another human waiting, and then make the default move.
    Turn,
    /// Autoplay pauses, so that the other humans can follow it and its player can return.
    AutoplayPause,
    /// Nobody is kept waiting. In the end, everyone is taken to have left.
    Idle,
    /// A room's hand is over, and its next table is due at once.
    NextHand,
}

impl Table {
    pub fn timer(&self) -> Option<Timer> {
        Some(match self.status {
            Status::Finished if self.room_goes_on() => Timer::NextHand,
            Status::Finished | Status::Cancelled => return None,
            Status::Waiting if self.seating == Seating::Matchmaking => Timer::MatchWait,
            Status::Waiting => Timer::InviteWait,
            Status::Active if self.seats.player_ids().nth(1).is_none() => Timer::Idle,
            Status::Active if self.autoplay_to_act().is_some() => Timer::AutoplayPause,
            Status::Active if self.seats.those(waits_for_the_result).count() > 1 => Timer::Turn,
            Status::Active => Timer::Idle,
        })
    }

    /// When the running timer began.
    pub fn timer_started(&self) -> Time {
        match self.timer() {
            Some(Timer::Idle | Timer::NextHand) => self.at,
            _ => self.clock_started,
        }
    }

    /// What a seat does when its turn runs out. `None` leaves the choice to a bot.
    pub fn timeout_action(&self) -> Option<Action> {
        let bot_can_move = self.game.has_bots() && !self.game.is_seating();
        let leave = (!bot_can_move).then_some(Action::Leave);
        self.game.default_move().or(leave)
    }

    pub fn autoplay_to_act(&self) -> Option<usize> {
        let on_autoplay =
            |number: &usize| self.seats.get(*number).is_some_and(|seat| seat.autoplay);
        self.to_act().into_iter().find(on_autoplay)
    }

    /// A seat that moves at once, and at what level: a bot's, or autoplay's if no human plays on.
    pub fn bot_to_act(&self) -> Option<(usize, BotLevel)> {
        let unattended = self.seats.those(Seat::is_playing).next().is_none();
        self.to_act().into_iter().find_map(|number| {
            let seat = self.seats.get(number)?;
            let autoplay = (seat.autoplay && unattended).then(|| self.stand_in());
            Some((number, seat.bot().or(autoplay)?))
        })
    }
}

/// A player who has left still waits while the table holds their chips.
fn waits_for_the_result(seat: &Seat) -> bool {
    seat.is_present() || seat.escrow > 0
}
