//! San Gong (三公): round after round, each seat bets three cards against the house's three.

mod hand;
mod view;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::view::{Round, SettledHand};
pub use self::{
    hand::{Hand, Outcome, Rules},
    view::View,
};
use super::{
    Action, ActionType, ChipMove, EventKind, Game, GameResult, GameView, Seat, Seats, Status, Step,
    Viewer,
};
use crate::{
    cards::{Card, ClientSeed, Proof, Shuffler},
    error::{Result, refuse},
};

pub const SEATS: RangeInclusive<u8> = 1..=6;
pub const BETS: RangeInclusive<i64> = 10..=200;
pub const MAX_ROUNDS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = SanGongOptions)]
pub struct Options {
    pub rules: Rules,
    pub seats: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SanGong {
    pub(super) options: Options,
    round: u32,
    /// What each seat has done this round.
    turns: Vec<Turn>,
    last_round: Option<Round>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Turn {
    Open,
    SatOut,
    Bet {
        amount: i64,
        client_seed: ClientSeed,
    },
}

impl SanGong {
    pub fn new(options: Options) -> Result<Self> {
        if !SEATS.contains(&options.seats) {
            refuse!(InvalidRequest, "`seats` is 1 to 6, not {}", options.seats);
        }
        Ok(Self {
            options,
            round: 1,
            turns: vec![Turn::Open; options.seats.into()],
            last_round: None,
        })
    }

    fn is_shared(&self) -> bool {
        self.options.seats > 1
    }

    fn bets(&self) -> impl Iterator<Item = (usize, i64)> {
        self.turns
            .iter()
            .enumerate()
            .filter_map(|(seat, turn)| match turn {
                Turn::Bet { amount, .. } => Some((seat, *amount)),
                Turn::Open | Turn::SatOut => None,
            })
    }

    fn take_turn(&mut self, seat: usize, turn: Turn, step: &mut Step) -> Result<()> {
        if step.status() == Status::Waiting {
            refuse!(WrongPhase, "the table is still waiting for players");
        }
        if self.turns[seat] != Turn::Open {
            refuse!(
                NotYourTurn,
                "you have already had your turn in round {}",
                self.round
            );
        }
        match turn {
            Turn::Bet { amount, .. } if !BETS.contains(&amount) => {
                refuse!(InvalidBet, "a bet is 10 to 200 chips, not {amount}")
            }
            Turn::Bet { amount, .. } => {
                step.stake(seat, amount, ChipMove::Bet);
                step.emit(seat, EventKind::BetPlaced { amount });
            }
            Turn::Open | Turn::SatOut => step.emit(seat, EventKind::SatOut),
        }
        self.turns[seat] = turn;
        Ok(())
    }

    /// Once nobody is left to act: settles the round, then opens the next or finishes.
    fn end_round_if_due(&mut self, step: &mut Step) -> Result<()> {
        if !self.to_act(step.seats).is_empty() {
            return Ok(());
        }
        let deserted = step.seats.those(Seat::is_present).next().is_none();
        if !deserted || self.bets().next().is_some() {
            self.last_round = Some(self.deal_and_settle(step)?);
        }
        self.turns.fill(Turn::Open);
        if deserted || self.round == MAX_ROUNDS {
            step.finish();
        } else {
            self.round += 1;
            step.restart_clock();
        }
        Ok(())
    }

    fn deal_and_settle(&self, step: &mut Step) -> Result<Round> {
        let client_seeds = self.turns.iter().map(|turn| match turn {
            Turn::Bet { client_seed, .. } => client_seed.clone(),
            Turn::Open | Turn::SatOut => ClientSeed::default(),
        });
        let proof = Proof::new(step.seeds, self.round, client_seeds.collect())?;
        let deck = Shuffler::new(&proof.server_seed, &proof.client_seeds, 0).shuffled(Card::deck());
        let (threes, _) = deck.as_chunks();
        let rules = self.options.rules;
        let dealer = rules.hand(threes[0]);
        let settle = |(seat, bet): (usize, i64)| {
            let hand = rules.hand(threes[seat + 1]);
            let (outcome, net) = rules.settle(&hand, &dealer, bet);
            SettledHand {
                seat,
                hand,
                bet,
                net,
                outcome,
            }
        };
        let hands: Vec<SettledHand> = self.bets().map(settle).collect();

        let shown = |hand| EventKind::Shown {
            round: self.round,
            hand,
        };
        for settled in &hands {
            step.emit(settled.seat, shown(settled.hand));
        }
        step.emit(None, shown(dealer));
        for &SettledHand {
            seat, net, outcome, ..
        } in &hands
        {
            step.pay_out(seat, net);
            step.record(seat, GameResult::SanGong { net });
            step.emit(
                seat,
                EventKind::Settled {
                    net,
                    outcome: Some(outcome),
                },
            );
        }
        Ok(Round {
            dealer,
            hands,
            proof,
        })
    }
}

impl Game for SanGong {
    fn seat_count(&self) -> usize {
        self.turns.len()
    }

    fn apply(&mut self, seat: usize, action: &Action, step: &mut Step) -> Result<()> {
        match action {
            Action::Bet {
                round: Some(round), ..
            } if *round != self.round => {
                refuse!(
                    WrongPhase,
                    "the table is at round {}, not {round}",
                    self.round
                )
            }
            Action::Bet {
                amount,
                client_seed,
                ..
            } => {
                let client_seed = client_seed.clone().unwrap_or_default();
                self.take_turn(
                    seat,
                    Turn::Bet {
                        amount: *amount,
                        client_seed,
                    },
                    step,
                )?;
            }
            Action::Pass if self.is_shared() => self.take_turn(seat, Turn::SatOut, step)?,
            Action::Pass => refuse!(WrongPhase, "only a shared table has rounds to sit out"),
            Action::Leave => step.walk_away(seat),
            _ => refuse!(
                InvalidRequest,
                "San Gong's actions are `bet`, `pass`, `start` and `leave`"
            ),
        }
        self.end_round_if_due(step)
    }

    fn to_act(&self, seats: &Seats) -> Vec<usize> {
        let present = seats.those(Seat::is_present);
        present
            .filter(|seat| self.turns[*seat] == Turn::Open)
            .collect()
    }

    fn allowed(&self, seat: usize, seats: &Seats, status: Status) -> Vec<ActionType> {
        match status == Status::Active && self.to_act(seats).contains(&seat) {
            true if self.is_shared() => vec![ActionType::Bet, ActionType::Pass],
            true => vec![ActionType::Bet],
            false => Vec::new(),
        }
    }

    fn view(&self, _viewer: Viewer) -> GameView {
        GameView::SanGong(Box::new(View::new(self)))
    }

    fn revealed_round(&self, _over: bool) -> Option<(u32, Vec<ClientSeed>)> {
        let proof = &self.last_round.as_ref()?.proof;
        Some((proof.round, proof.client_seeds.clone()))
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn is_between_rounds(&self) -> bool {
        self.bets().next().is_none()
    }

    fn default_action(&self) -> Option<Action> {
        Some(Action::Pass)
    }
}
