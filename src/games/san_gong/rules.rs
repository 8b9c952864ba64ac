//! Which move fits when.

use super::{BET, Event, Move, MoveType, Options, SEATS, SanGong, state::Part, view::View};
use crate::{
    cards::ClientSeed,
    engine::{Bounds, NoBot, Rules, Seats, Step, Terms, Viewer},
    error::{Result, refuse},
};

impl Rules for SanGong {
    const NAME: &str = "san_gong";
    const SEATS_PLAY_EACH_OTHER: bool = false;
    const BET: Option<Bounds> = Some(BET);
    const HAS_ROUNDS: bool = true;

    type Options = Options;
    type Move = Move;
    type Event = Event;
    type View = View;
    type Bot = NoBot;

    fn new(options: Options) -> Result<Self> {
        if !SEATS.contains(&options.seats) {
            refuse!(InvalidRequest, "`seats` is 1 to 6, not {}", options.seats);
        }
        Ok(Self {
            options,
            round: 1,
            turns: vec![Part::Open; options.seats.into()],
            last_round: None,
            bet_limits: None,
        })
    }

    fn options(&self) -> Options {
        self.options
    }

    fn seat_count(&self) -> usize {
        self.turns.len()
    }

    fn apply(&mut self, seat: usize, made: Move, step: &mut Step<Event>) -> Result<()> {
        let part = match made {
            Move::Bet {
                round: Some(round), ..
            } if round != self.round => {
                refuse!(
                    WrongPhase,
                    "the table is at round {}, not {round}",
                    self.round
                )
            }
            Move::Bet {
                amount,
                client_seed,
                ..
            } => Part::Bet {
                amount,
                client_seed: client_seed.unwrap_or_default(),
            },
            Move::Pass if self.is_shared() => Part::SatOut,
            Move::Pass => refuse!(WrongPhase, "only a shared table has rounds to sit out"),
        };
        self.take_turn(seat, part, step)?;
        self.end_round_if_due(step)
    }

    fn to_act(&self, seats: &Seats) -> Vec<usize> {
        self.yet_to_bet(seats)
    }

    fn allowed(&self, _seat: usize) -> Vec<MoveType> {
        match self.is_shared() {
            true => vec![MoveType::Bet, MoveType::Pass],
            false => vec![MoveType::Bet],
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        View::new(self, viewer)
    }

    fn format(&self) -> i16 {
        1
    }

    fn revealed_round(&self, _is_over: bool) -> Option<(u32, Vec<ClientSeed>)> {
        let proof = &self.last_round.as_ref()?.proof;
        Some((proof.round, proof.client_seeds.clone()))
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn is_between_rounds(&self) -> bool {
        self.bets().next().is_none()
    }

    fn default_move(&self) -> Option<Move> {
        Some(Move::Pass)
    }

    fn adopt(&mut self, terms: &Terms) {
        self.bet_limits = terms.bet;
    }

    /// One who comes while bets are down sits that round out.
    fn seat_latecomer(&mut self, seat: usize, step: &mut Step<Event>) -> Result<()> {
        match self.turns[seat] {
            Part::Bet { .. } => refuse!(
                WrongPhase,
                "the free seat still has a bet down: join after this round"
            ),
            _ if self.is_between_rounds() => {
                self.turns[seat] = Part::Open;
                step.restart_clock();
            }
            _ => self.turns[seat] = Part::SatOut,
        }
        Ok(())
    }

    fn after_leaving(&mut self, step: &mut Step<Event>) -> Result<()> {
        self.end_round_if_due(step)
    }
}
