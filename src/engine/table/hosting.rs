//! A table that belongs to a room: what its host may do, and the running score.

use uuid::Uuid;

use super::{
    Table,
    seating::{self, is_between_hands},
};
use crate::{
    engine::{
        Action, BotLevel, CancelReason, Points, Room, Seat, Status, Step, TableEvent,
        any_rules::AnyRules, seat::Occupant,
    },
    error::{Code, Error, Result, refuse},
};

impl Table {
    pub fn room(&self) -> Option<&Room> {
        self.room.as_deref()
    }

    /// Whether it belongs to a room that has more to play, here or at the next table.
    pub fn room_goes_on(&self) -> bool {
        let has_company = self.seats.those(Seat::is_present).next().is_some();
        let has_hands_left = |room: &Room| !room.closed && room.hands_played < room.last_hand();
        self.status != Status::Cancelled && has_company && self.room().is_some_and(has_hands_left)
    }

    /// Whether someone who has the code could take a seat, now or between two hands.
    pub fn is_open_to_guests(&self) -> bool {
        self.status == Status::Waiting || self.room_goes_on()
    }

    /// Everyone whom an answer about it names, seated or not.
    pub fn people(&self) -> impl Iterator<Item = Uuid> {
        let of_room = self.room().into_iter().flat_map(Room::people);
        let unseated = of_room.filter(|id| self.seats.number_of(*id).is_none());
        self.seats.player_ids().chain(unseated)
    }

    /// The seats that a player may try, best first: `preferred` or another that is free, and in a
    /// room those that have been left or that a bot keeps warm.
    pub fn seats_for(&self, player_id: Uuid, preferred: Option<usize>) -> Vec<usize> {
        let free = self
            .seats
            .vacant()
            .min_by_key(|seat| Some(*seat) != preferred);
        match (&self.room, self.seats.number_of(player_id)) {
            (None, _) => Vec::from_iter(free),
            (Some(_), Some(own)) => vec![own],
            (Some(_), None) => free
                .into_iter()
                .chain(self.seats.those(|seat| !seat.is_present()))
                .collect(),
        }
    }

    pub(super) fn allowed_to_host(&self) -> Vec<&'static str> {
        let Some(room) = self
            .room()
            .filter(|_| is_between_hands(&*self.game, self.status))
        else {
            return Vec::new();
        };
        let guests = self
            .seats
            .player_ids()
            .filter(|id| !room.removed.contains(id));
        let mut allowed = vec!["set_room", "close_room"];
        allowed.extend((guests.count() > 1).then_some("remove_player"));
        allowed.extend((!room.removed.is_empty()).then_some("readmit_player"));
        allowed
    }

    /// Adds the hand that the latest step has ended, if it did. `nets` is what it paid out.
    pub(super) fn keep_score(&mut self, nets: &[(usize, i64)]) {
        let Some(room) = &mut self.room else { return };
        let ended = self.game.revealed_round(self.status == Status::Finished);
        let hand = room
            .hands_before
            .saturating_add(ended.map_or(0, |(round, _)| round));
        if hand > room.hands_played {
            let mut results = self.game.points();
            results.extend(nets.iter().map(|&(seat, points)| Points {
                seat,
                points,
                won: points > 0,
            }));
            room.add_hand(hand, &self.seats, &results);
        }
    }
}

/// Carries out one of the host's actions.
pub fn run(game: &mut dyn AnyRules, host: usize, action: &Action, step: &mut Step) -> Result<()> {
    if !is_between_hands(game, step.status()) {
        refuse!(WrongPhase, "the host can do that between hands");
    }
    match *action {
        Action::SetRoom {
            turn_seconds,
            bot_level,
        } => set(turn_seconds, bot_level, step),
        Action::RemovePlayer { player_id } => remove(game, host, player_id, step),
        Action::ReadmitPlayer { player_id } => readmit(player_id, step),
        _ => close(game, step),
    }
}

fn room<'a>(step: &'a mut Step) -> Result<&'a mut Room> {
    step.room.as_deref_mut().ok_or_else(no_room)
}

pub fn no_room() -> Error {
    Code::InvalidRequest.because("this table is not in a room: open one with `POST /v1/rooms`")
}

fn set(turn_seconds: Option<u32>, bot_level: Option<BotLevel>, step: &mut Step) -> Result<()> {
    let before = (room(step)?.clone(), step.seats.clone());
    room(step)?.set_clock(turn_seconds)?;
    if let Some(level) = bot_level {
        room(step)?.bot_level = level;
        let bots = step
            .seats
            .0
            .iter_mut()
            .flatten()
            .filter(|seat| seat.bot().is_some());
        bots.for_each(|seat| seat.occupant = Occupant::Bot(level));
    }
    if before.0 != *room(step)? || before.1 != *step.seats {
        step.emit(None, TableEvent::RoomSet);
        // A shorter clock must not run out on a turn that began under the longer one.
        step.restart_clock();
    }
    Ok(())
}

fn remove(game: &mut dyn AnyRules, host: usize, player_id: Uuid, step: &mut Step) -> Result<()> {
    if room(step)?.removed.contains(&player_id) {
        return Ok(());
    }
    let number = match step.seats.number_of(player_id) {
        None => refuse!(NotFound, "that player has no seat at this table"),
        Some(number) if number == host => {
            refuse!(InvalidRequest, "player_id: that is you, so send `leave`")
        }
        Some(number) => number,
    };
    room(step)?.removed.push(player_id);
    step.emit(number, TableEvent::Removed);
    match step.seat(number).left {
        true => Ok(()),
        false => seating::leave(game, number, step),
    }
}

fn readmit(player_id: Uuid, step: &mut Step) -> Result<()> {
    let removed = &mut room(step)?.removed;
    if let Some(place) = removed.iter().position(|id| *id == player_id) {
        removed.remove(place);
        step.emit(None, TableEvent::Readmitted);
    }
    Ok(())
}

fn close(game: &dyn AnyRules, step: &mut Step) -> Result<()> {
    room(step)?.closed = true;
    match game.revealed_round(false) {
        Some(_) => step.finish(),
        None => step.cancel(CancelReason::RoomClosed),
    }
    Ok(())
}
