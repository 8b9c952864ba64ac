//! Which boards can be laid, and when a flip fits.

use super::{Event, Memory, Move, MoveType, Options, SEATS, SIDES, contest::Contest, view::View};
use crate::{
    cards::{ClientSeed, Seeds},
    engine::{CancelReason, NoBot, Points, Rules, Seat, Seats, Status, Step, Viewer},
    error::{Result, refuse},
};

impl Rules for Memory {
    const NAME: &str = "memory";
    const SEATS_PLAY_EACH_OTHER: bool = false;

    type Options = Options;
    type Move = Move;
    type Event = Event;
    type View = View;
    type Bot = NoBot;

    fn new(options: Options) -> Result<Self> {
        let Options { rows, cols, seats } = options;
        if let Some(seats) = seats.filter(|seats| !SEATS.contains(seats)) {
            refuse!(InvalidRequest, "`seats` is 1 to 4, not {seats}");
        }
        if !SIDES.contains(&rows) || !SIDES.contains(&cols) {
            refuse!(
                InvalidRequest,
                "`rows` and `cols` are each 2 to 8, not {rows} and {cols}"
            );
        }
        if rows * cols % 2 == 1 {
            refuse!(
                InvalidRequest,
                "a {rows} × {cols} board has an odd number of cards: make `rows` or `cols` even"
            );
        }
        Ok(Self {
            options,
            contest: seats.filter(|seats| *seats > 1).map(Contest::new),
            ..Self::default()
        })
    }

    fn options(&self) -> Options {
        self.options
    }

    fn seat_count(&self) -> usize {
        self.options.seats.unwrap_or(1).into()
    }

    fn apply(&mut self, seat: usize, made: Move, step: &mut Step<Event>) -> Result<()> {
        match (made, &mut self.contest) {
            (Move::Flip { index, client_seed }, None) => {
                let index = self.flippable(index)?;
                if self.moves == 0 {
                    let client_seed = client_seed.unwrap_or_default();
                    self.lay_cards(step.seeds, std::slice::from_ref(&client_seed))?;
                    self.client_seed = client_seed;
                }
                self.flip(seat, index, step);
            }
            (_, None) => refuse!(InvalidRequest, "Memory for one has no move but `flip`"),
            (Move::Ready { client_seed }, Some(contest)) => {
                contest.get_ready(seat, client_seed, step)?;
                return self.start(step);
            }
            (Move::Flip { index, .. }, Some(contest)) => {
                contest.check_turn(seat)?;
                self.flip(seat, self.flippable(index)?, step);
            }
            (Move::Pass, Some(contest)) => {
                contest.check_turn(seat)?;
                step.emit(seat, Event::Passed);
                self.give_up_turn(step);
            }
        }
        self.end_if_due(seat, step);
        Ok(())
    }

    fn to_act(&self, seats: &Seats) -> Vec<usize> {
        self.contest
            .as_ref()
            .map_or(vec![0], |contest| contest.to_act(seats))
    }

    fn allowed(&self, _seat: usize) -> Vec<MoveType> {
        match self.contest {
            None => vec![MoveType::Flip],
            Some(_) if self.is_seating() => vec![MoveType::Ready],
            Some(_) => vec![MoveType::Flip, MoveType::Pass],
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        View::new(self, viewer)
    }

    fn format(&self) -> i16 {
        self.contest.as_ref().map_or(1, |_| Self::FORMAT)
    }

    fn revealed_round(&self, is_over: bool) -> Option<(u32, Vec<ClientSeed>)> {
        let own = || vec![self.client_seed.clone()];
        is_over.then(|| {
            (
                1,
                self.contest
                    .as_ref()
                    .map_or_else(own, Contest::client_seeds),
            )
        })
    }

    fn least_players(&self) -> usize {
        self.seat_count().min(2)
    }

    fn can_be_ranked(&self) -> bool {
        self.contest.is_none()
    }

    fn points(&self) -> Vec<Points> {
        self.contest
            .as_ref()
            .map(Contest::points)
            .unwrap_or_default()
    }

    fn default_move(&self) -> Option<Move> {
        self.contest.as_ref()?.turn.map(|_| Move::Pass)
    }

    fn start(&mut self, step: &mut Step<Event>) -> Result<()> {
        let are_all_ready = step.status() == Status::Active && self.to_act(step.seats).is_empty();
        if let Some(mut contest) = self.contest.take_if(|_| are_all_ready) {
            contest.begin(
                &mut self.lay_cards(step.seeds, &contest.client_seeds())?,
                step,
            );
            self.contest = Some(contest);
        }
        Ok(())
    }

    fn is_seating(&self) -> bool {
        self.contest
            .as_ref()
            .is_some_and(|contest| contest.turn.is_none())
    }

    fn vacate(&mut self, seat: usize) {
        if let Some(contest) = &mut self.contest {
            contest.ready[seat] = None;
        }
    }

    fn after_leaving(&mut self, step: &mut Step<Event>) -> Result<()> {
        let present: Vec<usize> = step.seats.those(Seat::is_present).collect();
        match &mut self.contest {
            None => step.cancel(CancelReason::Abandoned),
            Some(contest) if present.len() < 2 => contest.finish(step),
            Some(Contest {
                turn: Some(seat), ..
            }) if !present.contains(seat) => self.give_up_turn(step),
            Some(_) => {}
        }
        Ok(())
    }

    fn lay_out(&mut self, seeds: &Seeds, client_seeds: &[ClientSeed]) -> Result<()> {
        self.lay_cards(seeds, client_seeds).map(drop)
    }

    fn show_personal_best(view: &mut View, is_best: bool) {
        view.personal_best = view.seats.is_none().then_some(is_best);
    }
}
