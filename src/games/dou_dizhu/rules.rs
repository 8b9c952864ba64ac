//! Which move fits which phase, and whose turn it is.

use std::ops::RangeInclusive;

use super::{
    DouDizhu, Event, Move, MoveType, Options, Phase, Play, SEATS, STAKES,
    cardplay::{Cardplay, ranks},
    moves::can_beat,
    seat_bot::SeatBot,
    state::offer,
    view::View,
};
use crate::{
    cards::ClientSeed,
    engine::{Rules, Seat, Seats, Status, Step, Viewer},
    error::{Result, refuse},
};

impl Rules for DouDizhu {
    const NAME: &str = "dou_dizhu";
    const SEATS_PLAY_EACH_OTHER: bool = true;

    type Options = Options;
    type Move = Move;
    type Event = Event;
    type View = View;
    type Bot = SeatBot;

    fn new(options: Options) -> Result<Self> {
        if !STAKES.contains(&options.stake) {
            refuse!(
                InvalidRequest,
                "`stake` is 1 to 1000, not {}",
                options.stake
            );
        }
        Ok(Self {
            options,
            ..Self::default()
        })
    }

    fn options(&self) -> Options {
        self.options
    }

    fn seat_count(&self) -> usize {
        SEATS
    }

    fn apply(&mut self, seat: usize, made: Move, step: &mut Step<Event>) -> Result<()> {
        match (self.phase, &made) {
            (Phase::Ready, Move::Ready { client_seed }) => {
                self.get_ready(seat, client_seed.as_ref(), step)?;
                self.start(step)
            }
            (Phase::Ready, _) => refuse!(WrongPhase, "the deal waits for every player's `ready`"),
            (Phase::Bidding, Move::Bid { .. } | Move::Call | Move::Rob | Move::Pass) => {
                check_turn(self, seat, step.seats)?;
                self.bid(seat, &made, step)
            }
            (Phase::Doubling, Move::Double | Move::Pass) => {
                check_turn(self, seat, step.seats)?;
                self.choose_double(seat, made == Move::Double, step);
                Ok(())
            }
            (Phase::Playing, Move::Play { cards }) => {
                check_turn(self, seat, step.seats)?;
                self.take_turn(seat, Some(cards), step)
            }
            (Phase::Playing, Move::Pass) => {
                check_turn(self, seat, step.seats)?;
                self.take_turn(seat, None, step)
            }
            (phase, _) => refuse!(
                WrongPhase,
                "that action does not belong to the {phase} phase"
            ),
        }
    }

    fn to_act(&self, seats: &Seats) -> Vec<usize> {
        match self.phase {
            Phase::Ready => {
                let humans = seats.those(Seat::is_present);
                humans.filter(|seat| self.ready[*seat].is_none()).collect()
            }
            Phase::Bidding => self.auction.next_bidder().into_iter().collect(),
            Phase::Doubling => (0..SEATS)
                .filter(|seat| self.doubles[*seat].is_none())
                .collect(),
            Phase::Playing => self.cardplay.iter().map(Cardplay::next_seat).collect(),
            Phase::Finished => Vec::new(),
        }
    }

    fn allowed(&self, seat: usize) -> Vec<MoveType> {
        let to_beat = self.cardplay.as_ref().and_then(Cardplay::to_beat);
        match (self.phase, to_beat) {
            (Phase::Ready, _) => vec![MoveType::Ready],
            (Phase::Bidding, _) => {
                vec![
                    offer(&self.auction.stage(self.options.bidding)),
                    MoveType::Pass,
                ]
            }
            (Phase::Doubling, _) => vec![MoveType::Double, MoveType::Pass],
            (_, None) => vec![MoveType::Play],
            (_, Some((_, target))) if can_beat(ranks(self.hands[seat]), target) => {
                vec![MoveType::Play, MoveType::Pass]
            }
            (_, Some(_)) => vec![MoveType::Pass],
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        View::new(self, viewer)
    }

    fn format(&self) -> i16 {
        1
    }

    fn revealed_round(&self, is_over: bool) -> Option<(u32, Vec<ClientSeed>)> {
        is_over.then(|| (1, self.client_seeds()))
    }

    fn kind_of(made: &Move) -> Option<String> {
        let Move::Play { cards } = made else {
            return None;
        };
        Play::classify(ranks(cards[..].into())).map(|play| play.kind().to_string())
    }

    fn buy_in(&self) -> Option<RangeInclusive<i64>> {
        Some(self.options.buy_in())
    }

    fn start(&mut self, step: &mut Step<Event>) -> Result<()> {
        match step.status() == Status::Active && self.to_act(step.seats).is_empty() {
            true => self.deal(step),
            false => Ok(()),
        }
    }

    fn is_seating(&self) -> bool {
        self.phase == Phase::Ready
    }

    fn vacate(&mut self, seat: usize) {
        self.ready[seat] = None;
    }
}

fn check_turn(game: &DouDizhu, seat: usize, seats: &Seats) -> Result<()> {
    match game.to_act(seats)[..] {
        ref to_act if to_act.contains(&seat) => Ok(()),
        _ if game.phase == Phase::Doubling => refuse!(NotYourTurn, "you have already chosen"),
        [other, ..] => refuse!(NotYourTurn, "it is the turn of seat {other}"),
        [] => refuse!(NotYourTurn, "it is nobody's turn"),
    }
}
