//! A table: one game, its seats and its clock. This is all of a session's state.

mod seating;
#[cfg(test)]
pub mod tests;
mod timer;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::timer::Timer;
use super::{
    Action, ActionType, Effect, Event, EventKind, Game, GameOptions, GameState, Input, Seat, Seats,
    Source, Step, Time,
};
use crate::{
    cards::{ClientSeed, Seeds},
    error::{Result, refuse},
};

pub const MAX_LOG_ENTRIES: u32 = 10_000;
/// The end of a log is kept for moves that bring the game to its end.
const RESERVED_LOG_ENTRIES: u32 = 4_000;
const TIMEOUTS_UNTIL_ABSENT: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SessionStatus)]
pub enum Status {
    Waiting,
    Active,
    Finished,
    Cancelled,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Finished | Self::Cancelled)
    }
}

/// How a table's free seats fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Seating {
    /// It has none: one human, and bots in any other seats.
    Solo,
    Invite,
    Matchmaking,
}

/// What is fixed when a table opens. With the seeds and the log, it gives the state again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = TableOptions)]
pub struct Setup {
    #[serde(flatten)]
    pub options: GameOptions,
    pub seating: Seating,
    pub ranked: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    seating: Seating,
    ranked: bool,
    status: Status,
    /// The number of entries in the log.
    version: u32,
    /// The time of the latest entry.
    at: Time,
    clock_started: Time,
    host: usize,
    seats: Seats,
    game: GameState,
}

/// One line of a table's log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub version: u32,
    pub input: Input,
    pub events: Vec<Event>,
}

impl Table {
    pub fn new(setup: Setup) -> Result<Self> {
        let game = GameState::new(setup.options)?;
        Ok(Self {
            seating: setup.seating,
            ranked: setup.ranked,
            status: Status::Waiting,
            version: 0,
            at: Time::default(),
            clock_started: Time::default(),
            host: 0,
            seats: Seats(vec![None; game.rules().seat_count()]),
            game,
        })
    }

    /// Applies one action. Gives `None` if it changes nothing; a refusal changes nothing either.
    pub fn apply(&mut self, input: Input, seeds: &Seeds) -> Result<Option<(Entry, Vec<Effect>)>> {
        self.admit(&input)?;
        let mut next = self.clone();
        let mut step = Step {
            at: input.at,
            ranked: self.ranked,
            seeds,
            seats: &mut next.seats,
            status: self.status,
            round: self.rules().round(),
            clock_restarted: self.version == 0,
            events: Vec::new(),
            effects: Vec::new(),
        };
        run(next.game.rules_mut(), &input, &mut step)?;
        let Step {
            status,
            clock_restarted,
            events,
            effects,
            ..
        } = step;
        if events.is_empty() {
            return Ok(None);
        }
        next.status = status;
        next.version += 1;
        next.at = input.at;
        next.pass_host_on();
        if clock_restarted || self.timer() == Some(Timer::Idle) {
            next.clock_started = input.at;
        }
        *self = next;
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
        let can_repeat = matches!(input.action, Action::Join { .. } | Action::Autoplay { .. });
        if can_repeat && self.version >= MAX_LOG_ENTRIES - RESERVED_LOG_ENTRIES {
            refuse!(
                LogFull,
                "this session's log has room only for the moves that end its game"
            );
        }
        let seat = input.seat.and_then(|number| self.seats.get(number));
        let entitled = match (&input.action, input.source, seat) {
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
            (_, Source::Operator, _) | (_, _, None) => false,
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

    /// Exactly the kinds of action by which a seat's player can change something now.
    pub fn allowed(&self, number: usize) -> Vec<ActionType> {
        let Some(seat) = self.seats.get(number).filter(|_| !self.status.is_over()) else {
            return Vec::new();
        };
        let mut allowed = self.rules().allowed(number, &self.seats, self.status);
        if self.version >= MAX_LOG_ENTRIES - RESERVED_LOG_ENTRIES {
            allowed.retain(|action| *action != ActionType::Autoplay);
        }
        if self.status == Status::Waiting && number == self.host {
            allowed.push(ActionType::Start);
        }
        if !seat.left {
            allowed.push(ActionType::Leave);
        }
        allowed
    }

    /// See [`Game::lay_out`].
    pub fn lay_out(&mut self, seeds: &Seeds, client_seeds: &[ClientSeed]) -> Result<()> {
        self.game.rules_mut().lay_out(seeds, client_seeds)
    }

    pub fn setup(&self) -> Setup {
        Setup {
            options: self.game.options(),
            seating: self.seating,
            ranked: self.ranked,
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

    pub fn game(&self) -> &GameState {
        &self.game
    }

    pub fn rules(&self) -> &dyn Game {
        self.game.rules()
    }
}

fn run(game: &mut dyn Game, input: &Input, step: &mut Step) -> Result<()> {
    if input.source == Source::Timeout {
        step.emit(input.seat, EventKind::TimedOut);
    }
    match (&input.action, input.seat) {
        (Action::Cancel { reason }, _) => step.cancel(*reason),
        (Action::Start, _) => seating::start(game, step)?,
        (_, None) => refuse!(NotSeated, "that action needs a seat"),
        (
            &Action::Join {
                player_id,
                bot,
                buy_in,
            },
            Some(seat),
        ) => {
            seating::join(game, seat, seating::newcomer(player_id, bot, buy_in)?, step)?;
        }
        (Action::Leave, Some(seat)) => seating::leave(game, seat, step)?,
        (action, Some(seat)) => {
            game.apply(seat, action, step)?;
            count_timeouts(game, seat, input.source, step)?;
        }
    }
    Ok(())
}

fn count_timeouts(game: &mut dyn Game, seat: usize, source: Source, step: &mut Step) -> Result<()> {
    let timeouts = &mut step.seat(seat).timeouts_in_a_row;
    *timeouts = match source {
        Source::Timeout => timeouts.saturating_add(1),
        _ => 0,
    };
    if *timeouts >= TIMEOUTS_UNTIL_ABSENT && !step.status.is_over() {
        game.apply(seat, &game.absence_action(), step)?;
    }
    Ok(())
}
