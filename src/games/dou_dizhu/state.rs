//! A game's state, and what each move does to it, from `ready` to the settlement.

use serde::{Deserialize, Serialize};

use super::{
    Event, Move, MoveType, Options, Phase, SEATS, Stage,
    auction::{Auction, Bid, BidType, MAX_BID},
    cardplay::Cardplay,
    outcome,
    score::{Score, Side, Stakes},
};
use crate::{
    cards::{Card, CardSet, ClientSeed, Shuffler},
    engine::Step,
    error::{Result, refuse},
};

const HAND_SIZE: usize = 17;
const MAX_DEALS: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DouDizhu {
    pub(super) options: Options,
    pub(super) phase: Phase,
    /// The client seed of each seat that has sent `ready`.
    pub(super) ready: [Option<ClientSeed>; SEATS],
    pub(super) deals: u32,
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
    /// The bid, doubled for each bomb and for a spring. Seats' own doubles are not in it.
    pub(super) fn multiplier(&self) -> i64 {
        let bombs = self.cardplay.as_ref().map_or(0, Cardplay::bombs);
        let spring = self.score.as_ref().is_some_and(|score| score.spring);
        self.auction.multiplier() << (bombs + u32::from(spring))
    }

    pub(super) fn client_seeds(&self) -> Vec<ClientSeed> {
        self.ready.clone().map(Option::unwrap_or_default).into()
    }

    pub(super) fn get_ready(
        &mut self,
        seat: usize,
        seed: Option<&ClientSeed>,
        step: &mut Step<Event>,
    ) -> Result<()> {
        if ClientSeed::keep_first(&mut self.ready[seat], seed)? {
            step.emit(seat, Event::Readied);
        }
        Ok(())
    }

    pub(super) fn deal(&mut self, step: &mut Step<Event>) -> Result<()> {
        let mut shuffler = Shuffler::new(&step.seeds.round(1)?, &self.client_seeds(), self.deals);
        let deck = shuffler.shuffled(Card::deck_with_jokers());
        let (hands, kitty) = deck.as_chunks::<HAND_SIZE>();
        for (seat, hand) in hands.iter().enumerate() {
            self.hands[seat] = CardSet::from(&hand[..]);
            step.emit(
                seat,
                Event::Dealt {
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

    pub(super) fn bid(&mut self, seat: usize, made: &Move, step: &mut Step<Event>) -> Result<()> {
        let (kind, points, event) = match (made, self.auction.stage(self.options.bidding)) {
            (Move::Pass, _) => (BidType::Pass, None, Event::Passed),
            (&Move::Bid { points }, Stage::Bid { highest }) => {
                let points = raise(points, highest)?;
                (BidType::Bid, Some(points), Event::Bid { points })
            }
            (Move::Call, Stage::Call) => (BidType::Call, None, Event::Called),
            (Move::Rob, Stage::Rob) => (BidType::Rob, None, Event::Robbed),
            (_, stage) => refuse!(
                WrongPhase,
                "the choice now is `{}` or `pass`",
                <&str>::from(offer(&stage))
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

    fn crown(&mut self, landlord: usize, step: &mut Step<Event>) {
        self.hands[landlord] = self.hands[landlord] | self.kitty;
        self.cardplay = Some(Cardplay::new(landlord));
        self.phase = if self.options.doubling {
            Phase::Doubling
        } else {
            Phase::Playing
        };
        step.emit(
            landlord,
            Event::LandlordChosen {
                cards: self.kitty.to_vec(),
            },
        );
    }

    pub(super) fn choose_double(&mut self, seat: usize, doubles: bool, step: &mut Step<Event>) {
        self.doubles[seat] = Some(doubles);
        step.emit(seat, Event::DoubleChosen);
        if self.doubles.iter().all(Option::is_some) {
            self.phase = Phase::Playing;
            for doubler in self.doublers() {
                step.emit(doubler, Event::Doubled);
            }
            step.restart_clock();
        }
    }

    /// The seats that are known to have doubled.
    pub(super) fn doublers(&self) -> impl Iterator<Item = usize> {
        (0..SEATS).filter(|seat| self.phase > Phase::Doubling && self.doubles[*seat] == Some(true))
    }

    /// Plays `cards`, or passes.
    pub(super) fn take_turn(
        &mut self,
        seat: usize,
        cards: Option<&[Card]>,
        step: &mut Step<Event>,
    ) -> Result<()> {
        let Some(cardplay) = &mut self.cardplay else {
            refuse!(WrongPhase, "there is no landlord yet");
        };
        step.restart_clock();
        let Some(cards) = cards.map(CardSet::from) else {
            step.emit(seat, Event::Passed);
            return cardplay.pass();
        };
        let kind = cardplay.play(&mut self.hands[seat], cards)?.kind();
        step.emit(
            seat,
            Event::Played {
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

    fn settle(&mut self, cardplay: &Cardplay, landlord_won: bool, step: &mut Step<Event>) {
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
        let has_won = |seat| (seat == landlord) == landlord_won;
        for (seat, net) in net.map(|share| (share.seat, share.net)) {
            step.pay_out(seat, net);
            let teams = step.teams(has_won);
            step.record(seat, outcome(seat == landlord, has_won(seat), net, teams));
            step.emit(seat, Event::Settled { net });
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
}

/// What a bidder may say besides `pass`.
pub fn offer(stage: &Stage) -> MoveType {
    match stage {
        Stage::Call => MoveType::Call,
        Stage::Rob => MoveType::Rob,
        _ => MoveType::Bid,
    }
}

fn raise(points: i64, highest: u8) -> Result<u8> {
    match u8::try_from(points) {
        Ok(points @ 1..=MAX_BID) if points > highest => Ok(points),
        Ok(1..=MAX_BID) => refuse!(InvalidBid, "the bid stands at {highest}: go higher or pass"),
        _ => refuse!(InvalidBid, "a bid is 1, 2 or 3 points, not {points}"),
    }
}
