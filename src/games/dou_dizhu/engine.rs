//! A game of Dou Dizhu from `ready` to the settlement.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    Options, Phase, SEATS, STAKES, Stage, View,
    auction::{Auction, Bid, BidType, MAX_BID},
    cardplay::{Cardplay, ranks},
    moves::can_beat,
    score::{Score, Side, Stakes},
};
use crate::{
    cards::{Card, CardSet, ClientSeed, Shuffler},
    error::{Result, refuse},
    games::{
        Action, ActionType, EventKind, Game, GameResult, GameView, Occupant, Rated, Seat, Seats,
        Status, Step, Viewer,
    },
};

const HAND_SIZE: usize = 17;
const MAX_DEALS: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DouDizhu {
    pub(in crate::games) options: Options,
    pub(super) phase: Phase,
    /// The client seed of each seat that has sent `ready`.
    pub(super) ready: [Option<ClientSeed>; SEATS],
    deals: u32,
    pub(super) hands: [CardSet; SEATS],
    pub(super) kitty: CardSet,
    pub(super) auction: Auction,
    /// Secret until all three are in.
    pub(super) doubles: [Option<bool>; SEATS],
    /// Present once there is a landlord.
    pub(super) cardplay: Option<Cardplay>,
    pub(super) score: Option<Score>,
}

impl DouDizhu {
    pub fn new(options: Options) -> Result<Self> {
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

    /// The bid, doubled for each bomb and for a spring. Seats' own doubles are not in it.
    pub(super) fn multiplier(&self) -> i64 {
        let bombs = self.cardplay.as_ref().map_or(0, Cardplay::bombs);
        let spring = self.score.as_ref().is_some_and(|score| score.spring);
        self.auction.multiplier() << (bombs + u32::from(spring))
    }

    fn client_seeds(&self) -> Vec<ClientSeed> {
        self.ready.clone().map(Option::unwrap_or_default).into()
    }

    fn get_ready(&mut self, seat: usize, seed: Option<&ClientSeed>, step: &mut Step) -> Result<()> {
        match &self.ready[seat] {
            Some(given) if seed.is_none_or(|seed| seed == given) => Ok(()),
            Some(_) => refuse!(
                WrongPhase,
                "you are already ready, with another client seed"
            ),
            None => {
                self.ready[seat] = Some(seed.cloned().unwrap_or_default());
                step.emit(seat, EventKind::Readied);
                self.start(step)
            }
        }
    }

    fn deal(&mut self, step: &mut Step) -> Result<()> {
        let mut shuffler = Shuffler::new(&step.seeds.round(1)?, &self.client_seeds(), self.deals);
        let deck = shuffler.shuffled(Card::deck_with_jokers());
        let (hands, kitty) = deck.as_chunks::<HAND_SIZE>();
        for (seat, hand) in hands.iter().enumerate() {
            self.hands[seat] = CardSet::from(&hand[..]);
            step.emit(
                seat,
                EventKind::Dealt {
                    cards: self.hands[seat].to_vec(),
                },
            );
        }
        self.kitty = kitty.into();
        self.auction = Auction {
            first_bidder: shuffler.below(SEATS),
            bids: Vec::new(),
        };
        self.deals += 1;
        self.phase = Phase::Bidding;
        step.restart_clock();
        Ok(())
    }

    fn bid(&mut self, seat: usize, action: &Action, step: &mut Step) -> Result<()> {
        let (kind, points, event) = match (action, self.auction.stage(self.options.bidding)) {
            (Action::Pass, _) => (BidType::Pass, None, EventKind::Passed),
            (&Action::Bid { points }, Stage::Bid { highest }) => {
                let points = raise(points, highest)?;
                (BidType::Bid, Some(points), EventKind::Bid { points })
            }
            (Action::Call, Stage::Call) => (BidType::Call, None, EventKind::Called),
            (Action::Rob, Stage::Rob) => (BidType::Rob, None, EventKind::Robbed),
            (_, stage) => refuse!(
                WrongPhase,
                "the choice now is `{}` or `pass`",
                offer(&stage)
            ),
        };
        self.auction.bids.push(Bid { seat, kind, points });
        step.emit(seat, event);
        step.restart_clock();
        match (self.auction.next_bidder(), self.auction.leader()) {
            (Some(_), _) => {}
            (None, Some(landlord)) => self.crown(landlord, step),
            (None, None) if self.deals == MAX_DEALS => self.crown(self.auction.first_bidder, step),
            (None, None) => self.deal(step)?,
        }
        Ok(())
    }

    fn crown(&mut self, landlord: usize, step: &mut Step) {
        self.hands[landlord] = self.hands[landlord] | self.kitty;
        self.cardplay = Some(Cardplay::new(landlord));
        self.phase = if self.options.doubling {
            Phase::Doubling
        } else {
            Phase::Playing
        };
        step.emit(
            landlord,
            EventKind::LandlordChosen {
                cards: self.kitty.to_vec(),
            },
        );
    }

    fn choose_double(&mut self, seat: usize, doubles: bool, step: &mut Step) {
        self.doubles[seat] = Some(doubles);
        step.emit(seat, EventKind::DoubleChosen);
        if self.doubles.iter().all(Option::is_some) {
            self.phase = Phase::Playing;
            for doubler in self.doublers() {
                step.emit(doubler, EventKind::Doubled);
            }
            step.restart_clock();
        }
    }

    /// The seats that are known to have doubled.
    pub(super) fn doublers(&self) -> impl Iterator<Item = usize> {
        (0..SEATS).filter(|seat| self.phase > Phase::Doubling && self.doubles[*seat] == Some(true))
    }

    /// Plays `cards`, or passes.
    fn take_turn(&mut self, seat: usize, cards: Option<&[Card]>, step: &mut Step) -> Result<()> {
        let Some(cardplay) = &mut self.cardplay else {
            refuse!(WrongPhase, "there is no landlord yet");
        };
        step.restart_clock();
        let Some(cards) = cards.map(CardSet::from) else {
            step.emit(seat, EventKind::Passed);
            return cardplay.pass();
        };
        let kind = cardplay.play(&mut self.hands[seat], cards)?.kind();
        step.emit(
            seat,
            EventKind::Played {
                cards: cards.to_vec(),
                kind,
            },
        );
        if self.hands[seat].is_empty() {
            let cardplay = cardplay.clone();
            self.settle(&cardplay, seat == cardplay.landlord, step);
        }
        Ok(())
    }

    fn settle(&mut self, cardplay: &Cardplay, landlord_won: bool, step: &mut Step) {
        let landlord = cardplay.landlord;
        let winner = if landlord_won {
            Side::Landlord
        } else {
            Side::Peasants
        };
        let spring = cardplay.is_spring(landlord_won);
        let stakes = Stakes {
            landlord,
            amount: (self.options.stake * self.multiplier()) << u32::from(spring),
            doubled: self.doubles.map(|choice| choice == Some(true)),
            buy_ins: std::array::from_fn(|seat| step.seat(seat).buy_in.unwrap_or_default()),
        };
        let (net, capped) = stakes.settle(winner);
        let rated =
            std::array::from_fn(
                |offset| match step.seat((landlord + offset) % SEATS).occupant {
                    Occupant::Player(id) => Rated::Player(id),
                    Occupant::Bot(level) => Rated::Bot(level.rating()),
                },
            );
        for (seat, net) in net.map(|share| (share.seat, share.net)) {
            step.pay_out(seat, net);
            let result = GameResult::DouDizhu {
                ranked: step.ranked,
                landlord: seat == landlord,
                won: (seat == landlord) == landlord_won,
                net,
                seats: rated,
            };
            step.record(seat, result);
            step.emit(seat, EventKind::Settled { net, outcome: None });
        }
        self.score = Some(Score {
            winner,
            spring,
            bombs: cardplay.bombs(),
            net,
            capped,
        });
        self.phase = Phase::Finished;
        step.finish();
    }

    fn check_turn(&self, seat: usize, seats: &Seats) -> Result<()> {
        match self.to_act(seats)[..] {
            ref to_act if to_act.contains(&seat) => Ok(()),
            _ if self.phase == Phase::Doubling => refuse!(NotYourTurn, "you have already chosen"),
            [other, ..] => refuse!(NotYourTurn, "it is the turn of seat {other}"),
            [] => refuse!(NotYourTurn, "it is nobody's turn"),
        }
    }

    /// The moves open to `seat`, whose turn it is.
    fn moves(&self, seat: usize) -> Vec<ActionType> {
        match (
            self.phase,
            self.cardplay.as_ref().and_then(Cardplay::to_beat),
        ) {
            (Phase::Ready, _) => vec![ActionType::Ready],
            (Phase::Bidding, _) => {
                vec![
                    offer(&self.auction.stage(self.options.bidding)),
                    ActionType::Pass,
                ]
            }
            (Phase::Doubling, _) => vec![ActionType::Double, ActionType::Pass],
            (_, None) => vec![ActionType::Play],
            (_, Some((_, target))) if can_beat(ranks(self.hands[seat]), target) => {
                vec![ActionType::Play, ActionType::Pass]
            }
            (_, Some(_)) => vec![ActionType::Pass],
        }
    }
}

/// What a bidder may say besides `pass`.
fn offer(stage: &Stage) -> ActionType {
    match stage {
        Stage::Call => ActionType::Call,
        Stage::Rob => ActionType::Rob,
        _ => ActionType::Bid,
    }
}

fn raise(points: i64, highest: u8) -> Result<u8> {
    match u8::try_from(points) {
        Ok(points @ 1..=MAX_BID) if points > highest => Ok(points),
        Ok(1..=MAX_BID) => refuse!(InvalidBid, "the bid stands at {highest}: go higher or pass"),
        _ => refuse!(InvalidBid, "a bid is 1, 2 or 3 points, not {points}"),
    }
}

fn set_autoplay(seat: usize, enabled: bool, step: &mut Step) {
    let taken = step.seat(seat);
    if taken.autoplay != enabled {
        taken.autoplay = enabled;
        taken.left &= enabled;
        step.emit(seat, EventKind::AutoplaySet { enabled });
    }
}

impl Game for DouDizhu {
    fn seat_count(&self) -> usize {
        SEATS
    }

    fn apply(&mut self, seat: usize, action: &Action, step: &mut Step) -> Result<()> {
        match (self.phase, action) {
            (_, Action::Bet { .. } | Action::Flip { .. }) => {
                refuse!(InvalidRequest, "Dou Dizhu has no `bet` or `flip`")
            }
            (Phase::Ready, Action::Ready { client_seed }) => {
                self.get_ready(seat, client_seed.as_ref(), step)?;
            }
            (Phase::Ready, _) => refuse!(WrongPhase, "the deal waits for every player's `ready`"),
            (_, Action::Leave) => {
                step.walk_away(seat);
                set_autoplay(seat, true, step);
            }
            (_, Action::Autoplay { enabled }) => set_autoplay(seat, *enabled, step),
            (Phase::Bidding, Action::Bid { .. } | Action::Call | Action::Rob | Action::Pass) => {
                self.check_turn(seat, step.seats)?;
                self.bid(seat, action, step)?;
            }
            (Phase::Doubling, Action::Double | Action::Pass) => {
                self.check_turn(seat, step.seats)?;
                self.choose_double(seat, *action == Action::Double, step);
            }
            (Phase::Playing, Action::Play { cards }) => {
                self.check_turn(seat, step.seats)?;
                self.take_turn(seat, Some(cards), step)?;
            }
            (Phase::Playing, Action::Pass) => {
                self.check_turn(seat, step.seats)?;
                self.take_turn(seat, None, step)?;
            }
            (phase, _) => refuse!(
                WrongPhase,
                "that action does not belong to the {phase} phase"
            ),
        }
        Ok(())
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

    fn allowed(&self, seat: usize, seats: &Seats, _status: Status) -> Vec<ActionType> {
        let plays = seats.get(seat).is_some_and(Seat::is_playing);
        let mut allowed = match plays && self.to_act(seats).contains(&seat) {
            true => self.moves(seat),
            false => Vec::new(),
        };
        if self.phase != Phase::Ready {
            allowed.push(ActionType::Autoplay);
        }
        allowed
    }

    fn view(&self, viewer: Viewer) -> GameView {
        GameView::DouDizhu(Box::new(View::new(self, viewer)))
    }

    fn revealed_round(&self, over: bool) -> Option<(u32, Vec<ClientSeed>)> {
        over.then(|| (1, self.client_seeds()))
    }

    fn default_action(&self) -> Option<Action> {
        self.is_seating().then_some(Action::Leave)
    }

    fn absence_action(&self) -> Action {
        Action::Autoplay { enabled: true }
    }

    fn buy_in(&self) -> Option<RangeInclusive<i64>> {
        Some(self.options.buy_in())
    }

    fn has_bots(&self) -> bool {
        true
    }

    fn seats_play_each_other(&self) -> bool {
        true
    }

    fn start(&mut self, step: &mut Step) -> Result<()> {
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
