//! A table: one game, its seats and its clock. This is all of a session's state.

mod dispatch;
mod help;
mod hosting;
mod named;
mod scoring;
mod seating;
mod sources;
mod timer;

use std::{marker::PhantomData, sync::Arc};

use serde::{Deserialize, Serialize};

use self::named::Named;
pub use self::timer::Timer;
use super::{
    Action, AnyEvent, Decision, Effect, Input, Room, Rules, Seat, Seating, Seats, Source, Status,
    Step, Terms, Time, Unranked, any_rules::AnyRules, seat::is_default, step::Done,
};
use crate::{
    cards::{ClientSeed, Seeds},
    error::{Error, Result, refuse},
};

pub const MAX_LOG_ENTRIES: u32 = 10_000;
/// The end of a log is kept for moves that bring the game to its end.
const RESERVED_LOG_ENTRIES: u32 = 4_000;

/// `State` has another type only while a stored table is being read.
#[derive(Clone, Serialize, Deserialize)]
pub struct Table<State = Box<dyn AnyRules>> {
    seating: Seating,
    ranked: bool,
    #[serde(default, skip_serializing_if = "Terms::is_empty")]
    terms: Terms,
    /// Whether its attempt ended faster than the terms allow.
    #[serde(default, skip_serializing_if = "is_default")]
    is_too_fast: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    room: Option<Box<Room>>,
    status: Status,
    /// The number of entries in the log.
    version: u32,
    /// The time of the latest entry.
    at: Time,
    clock_started: Time,
    host: usize,
    seats: Seats,
    game: State,
}

/// One line of a table's log.
#[derive(Clone, Debug)]
pub struct Entry {
    pub version: u32,
    pub input: Input,
    pub events: Vec<AnyEvent>,
}

impl Table {
    pub fn new(game: impl Rules, seating: Seating, ranked: bool) -> Self {
        Self {
            seating,
            ranked,
            terms: Terms::default(),
            is_too_fast: false,
            room: None,
            status: Status::Waiting,
            version: 0,
            at: Time::default(),
            clock_started: Time::default(),
            host: 0,
            seats: Seats(vec![None; Rules::seat_count(&game)]),
            game: Box::new(game),
        }
    }

    /// For a table that nobody has joined yet.
    pub fn on_terms(mut self, terms: Terms) -> Self {
        self.game.adopt(&terms);
        Self { terms, ..self }
    }

    pub(super) fn read<G: Rules>(stored: &str) -> serde_json::Result<Self> {
        let stored: Table<Named<G>> = serde_json::from_str(stored)?;
        Ok(Self {
            seating: stored.seating,
            ranked: stored.ranked,
            terms: stored.terms,
            is_too_fast: stored.is_too_fast,
            room: stored.room,
            status: stored.status,
            version: stored.version,
            at: stored.at,
            clock_started: stored.clock_started,
            host: stored.host,
            seats: stored.seats,
            game: stored.game.0,
        })
    }

    /// Applies one action. Gives `None` if it changes nothing; a refusal changes nothing either.
    pub fn apply(&mut self, input: Input, seeds: &Seeds) -> Result<Option<(Entry, Vec<Effect>)>> {
        self.admit(&input)?;
        let mut next = self.clone();
        let mut done = Done {
            status: self.status,
            clock_restarted: self.version == 0,
            events: Vec::new(),
            effects: Vec::new(),
            nets: Vec::new(),
            is_too_fast: self.is_too_fast,
        };
        let mut step = Step {
            at: input.at,
            seeds,
            seats: &mut next.seats,
            terms: &self.terms,
            room: &mut next.room,
            ranked: self.ranked,
            round: self.game.round(),
            done: &mut done,
            emits: PhantomData,
        };
        dispatch::run(&mut *next.game, &input, &mut step)?;
        let Done {
            status,
            clock_restarted,
            events,
            mut effects,
            nets,
            is_too_fast,
        } = done;
        if events.is_empty() {
            return Ok(None);
        }
        next.status = status;
        next.is_too_fast = is_too_fast;
        next.version += 1;
        next.at = input.at;
        next.pass_host_on();
        next.keep_score(&nets);
        if clock_restarted || self.timer() == Some(Timer::Idle) {
            next.clock_started = input.at;
        }
        *self = next;
        self.trace_sources(&mut effects, &nets);
        effects.extend(self.report_to_tournament(&effects));
        let version = self.version;
        Ok(Some((
            Entry {
                version,
                input,
                events,
            },
            effects,
        )))
    }

    /// Checks that this source may do this, at this seat and time, whatever the game.
    fn admit(&self, input: &Input) -> Result<()> {
        if self.status.is_over() {
            refuse!(SessionOver, "the session is {}", self.status);
        }
        if input.at < self.at {
            refuse!(
                InvalidRequest,
                "the action is dated before the one that it follows"
            );
        }
        let is_for_room_host = input.action.is_for_room_host();
        if is_for_room_host && self.room.is_none() {
            return Err(hosting::no_room());
        }
        let can_repeat = matches!(
            input.action,
            Action::Join { .. }
                | Action::Autoplay { .. }
                | Action::SetRoom { .. }
                | Action::ReadmitPlayer { .. }
        );
        if can_repeat && self.is_log_nearly_full() {
            refuse!(
                LogFull,
                "this session's log has room only for the moves that end its game"
            );
        }
        let seat = input.seat.and_then(|number| self.seats.get(number));
        let entitled = match (&input.action, input.source, seat) {
            (Action::OpenRoom { .. }, source, _) => source == Source::Server && self.version == 0,
            (Action::Join { .. } | Action::Start, Source::Server, _) => self.room.is_some(),
            (_, source, _)
                if is_for_room_host
                    && (source != Source::Player || input.seat != Some(self.host)) =>
            {
                refuse!(NotHost, "only the host, in seat {}, can do that", self.host)
            }
            (Action::Join { bot: None, .. }, source, _) => source == Source::Player,
            (Action::Join { .. }, source, _) => source == Source::Bot,
            (Action::Cancel { .. }, source, _) => {
                matches!(source, Source::Operator | Source::Timeout)
            }
            (Action::Start, Source::Timeout, _) => input.seat.is_none(),
            (Action::Start, Source::Player, Some(_)) if input.seat != Some(self.host) => {
                refuse!(
                    NotHost,
                    "only the host, in seat {}, can start the table",
                    self.host
                )
            }
            (Action::Leave | Action::Autoplay { .. }, Source::Player, Some(seat)) => {
                seat.bot().is_none()
            }
            (_, Source::Player, Some(seat)) if seat.autoplay => refuse!(
                NotYourTurn,
                "autoplay holds your seat: send `autoplay` with `enabled` false to take it back"
            ),
            (_, Source::Player | Source::Timeout, Some(seat)) => seat.is_present(),
            (_, Source::Bot, Some(seat)) => seat.bot().is_some() || seat.autoplay,
            (_, Source::Operator | Source::Server, _) | (_, _, None) => false,
        };
        if !entitled {
            refuse!(
                NotSeated,
                "that takes a seat at this table that has not been left"
            );
        }
        Ok(())
    }

    fn pass_host_on(&mut self) {
        if !self.seats.get(self.host).is_some_and(Seat::is_present) {
            self.host = self
                .seats
                .those(Seat::is_present)
                .next()
                .unwrap_or(self.host);
        }
    }

    /// The seats that play waits for.
    pub fn to_act(&self) -> Vec<usize> {
        match self.status {
            Status::Active => self.rules().to_act(&self.seats),
            _ => Vec::new(),
        }
    }

    /// Whether a seat may move now. Unlike [`Self::to_act`], it counts getting ready at a table
    /// that is not full yet.
    pub fn is_turn_of(&self, number: usize) -> bool {
        let takes_moves = match self.status {
            Status::Waiting => self.game.is_seating(),
            status => !status.is_over(),
        };
        takes_moves && self.game.to_act(&self.seats).contains(&number)
    }

    /// Exactly the types of action by which a seat's player can change something now.
    pub fn allowed(&self, number: usize) -> Vec<&'static str> {
        let Some(seat) = self.seats.get(number).filter(|_| !self.status.is_over()) else {
            return Vec::new();
        };
        let mut allowed = match seat.is_playing() && self.is_turn_of(number) {
            true => self.game.allowed(number),
            false => Vec::new(),
        };
        let is_in_play = self.status == Status::Active && !self.game.is_seating();
        let has_autoplay = self.game.has_bots() && self.terms.tournament.is_none();
        if is_in_play && has_autoplay && !self.is_log_nearly_full() {
            allowed.push("autoplay");
        }
        if self.status == Status::Waiting
            && number == self.host
            && seating::can_start(&*self.game, &self.seats)
        {
            allowed.push("start");
        }
        if number == self.host {
            allowed.extend(self.allowed_to_host());
        }
        if !seat.left {
            allowed.push("leave");
        }
        allowed
    }

    fn is_log_nearly_full(&self) -> bool {
        self.version >= MAX_LOG_ENTRIES - RESERVED_LOG_ENTRIES
    }

    /// What a bot would choose from at this seat, whose turn it is.
    pub fn decision(&self, number: usize) -> Result<Arc<dyn Decision>> {
        let decision = self.game.decision(number);
        decision.ok_or_else(|| Error::internal("a bot was asked to move where none can"))
    }

    /// See [`Rules::lay_out`].
    pub fn lay_out(&mut self, seeds: &Seeds, client_seeds: &[ClientSeed]) -> Result<()> {
        self.game.lay_out(seeds, client_seeds)
    }

    pub fn seating(&self) -> Seating {
        self.seating
    }

    /// As it opened. See also [`Self::discounted_because`].
    pub fn is_ranked(&self) -> bool {
        self.ranked
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Why its terms keep its result from counting, if they do.
    pub fn discounted_because(&self) -> Option<Unranked> {
        let too_fast = self.is_too_fast.then_some(Unranked::TooFast);
        too_fast.or(self.terms.unranked_because)
    }

    /// The oldest format that can hold it, which its commits stamp on it.
    pub fn format(&self) -> i16 {
        match self.terms.is_empty() && self.room.is_none() {
            true => self.game.format(),
            false => self.game.format().max(Terms::FORMAT),
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn at(&self) -> Time {
        self.at
    }

    pub fn host(&self) -> usize {
        self.host
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn rules(&self) -> &dyn AnyRules {
        &*self.game
    }

    #[cfg(test)]
    pub fn game_mut<G: Rules>(&mut self) -> &mut G {
        let game: &mut dyn std::any::Any = &mut *self.game;
        game.downcast_mut().unwrap()
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        crate::json::text(self) == crate::json::text(other)
    }
}
