//! A table's state, and how a round is bet and settled.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{BET, Decider, Event, Hand, LARGEST_BET, MAX_ROUNDS, Showdown, Variant};
use crate::{
    cards::{Card, ClientSeed, Proof, Shuffler},
    engine::{Bounds, ChipMove, Outcome, Seat, Seats, Step},
    error::{Result, refuse},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = SanGongOptions)]
pub struct Options {
    pub rules: Variant,
    pub seats: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SanGong {
    pub(super) options: Options,
    pub(super) round: u32,
    /// What each seat has done this round.
    pub(super) turns: Vec<Part>,
    pub(super) last_round: Option<Round>,
    /// From the table's terms.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) bet_limits: Option<Bounds>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Open,
    SatOut,
    Bet {
        amount: i64,
        client_seed: ClientSeed,
    },
}

/// A settled round. All of it is public.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = SanGongRound)]
pub struct Round {
    pub dealer: Hand,
    pub hands: Vec<SettledHand>,
    #[serde(flatten)]
    pub proof: Proof,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = SanGongSettledHand)]
pub struct SettledHand {
    #[schema(value_type = i32)]
    pub seat: usize,
    #[serde(flatten)]
    pub hand: Hand,
    pub bet: i64,
    pub net: i64,
    pub outcome: Showdown,
    /// Absent in a replay.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decided_by: Option<Decider>,
}

impl SanGong {
    pub(super) fn yet_to_bet(&self, seats: &Seats) -> Vec<usize> {
        let present = seats.those(Seat::is_present);
        present
            .filter(|seat| self.turns[*seat] == Part::Open)
            .collect()
    }

    pub(super) fn bet_limits(&self) -> Bounds {
        let Bounds { min, max } = self.bet_limits.unwrap_or(BET);
        // A replay's file may hold any terms.
        (min.max(1)..=max.min(LARGEST_BET)).into()
    }

    pub(super) fn is_shared(&self) -> bool {
        self.options.seats > 1
    }

    pub(super) fn bets(&self) -> impl Iterator<Item = (usize, i64)> {
        self.turns
            .iter()
            .enumerate()
            .filter_map(|(seat, turn)| match turn {
                Part::Bet { amount, .. } => Some((seat, *amount)),
                Part::Open | Part::SatOut => None,
            })
    }

    pub(super) fn take_turn(
        &mut self,
        seat: usize,
        turn: Part,
        step: &mut Step<Event>,
    ) -> Result<()> {
        if self.turns[seat] != Part::Open {
            refuse!(
                NotYourTurn,
                "you have already had your turn in round {}",
                self.round
            );
        }
        let Bounds { min, max } = self.bet_limits();
        match turn {
            Part::Bet { amount, .. } if !(min..=max).contains(&amount) => {
                refuse!(InvalidBet, "a bet is {min} to {max} chips, not {amount}")
            }
            Part::Bet { amount, .. } => {
                step.stake(seat, amount, ChipMove::Bet)?;
                step.emit(seat, Event::BetPlaced { amount });
            }
            Part::Open | Part::SatOut => step.emit(seat, Event::SatOut),
        }
        self.turns[seat] = turn;
        Ok(())
    }

    /// Once nobody is left to act: settles the round, then opens the next or finishes.
    pub(super) fn end_round_if_due(&mut self, step: &mut Step<Event>) -> Result<()> {
        if !self.yet_to_bet(step.seats).is_empty() {
            return Ok(());
        }
        let deserted = step.seats.those(Seat::is_present).next().is_none();
        if !deserted || self.bets().next().is_some() {
            self.last_round = Some(self.deal_and_settle(step)?);
        }
        self.turns.fill(Part::Open);
        if deserted || self.round == MAX_ROUNDS || step.is_played_out(self.bet_limits().min) {
            step.finish();
        } else {
            self.round += 1;
            step.restart_clock();
        }
        Ok(())
    }

    fn deal_and_settle(&self, step: &mut Step<Event>) -> Result<Round> {
        let client_seeds = self.turns.iter().map(|turn| match turn {
            Part::Bet { client_seed, .. } => client_seed.clone(),
            Part::Open | Part::SatOut => ClientSeed::default(),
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
                // The view fills it in, so that the stored state keeps its format.
                decided_by: None,
            }
        };
        let hands: Vec<SettledHand> = self.bets().map(settle).collect();

        let shown = |hand| Event::Shown {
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
            step.record(seat, Outcome::of_chips(net > 0, net));
            step.emit(seat, Event::Settled { net, outcome });
        }
        Ok(Round {
            dealer,
            hands,
            proof,
        })
    }
}
