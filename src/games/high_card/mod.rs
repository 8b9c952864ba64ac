//! High Card, the example in docs/adding-a-game.md. Each seat antes and gets one hidden card, then
//! stays for one more ante or folds. The highest card that stayed takes the pot.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use strum::{EnumDiscriminants, IntoStaticStr};
use utoipa::ToSchema;

use crate::cards::{Card, ClientSeed, Rank, Shuffler};
use crate::engine::*;
use crate::error::{Result, refuse};

const SEATS: RangeInclusive<u8> = 2..=4;
const ANTE: i64 = 10;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct HighCardOptions {
    /// 2 to 4. The default is 2.
    seats: Option<u8>,
}

#[skip_serializing_none]
#[derive(Serialize, Deserialize, ToSchema, EnumDiscriminants)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum_discriminants(name(MoveType), derive(IntoStaticStr))]
#[strum_discriminants(strum(serialize_all = "snake_case"))]
pub enum Move {
    Ready { client_seed: Option<ClientSeed> },
    Stay,
    Fold,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Readied,
    Dealt { cards: [Card; 1] },
    Stayed,
    Folded,
    Settled { net: i64 },
}

impl GameEvent for Event {
    #[deny(clippy::wildcard_enum_match_arm)]
    fn audience(&self) -> Audience {
        match self {
            Self::Dealt { .. } => Audience::OwnSeat,
            Self::Readied | Self::Stayed | Self::Folded => Audience::Everyone,
            Self::Settled { .. } => Audience::Everyone,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct HighCard(Vec<Hand>);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Hand {
    client_seed: Option<ClientSeed>,
    card: Option<Card>,
    stays: Option<bool>,
    net: Option<i64>,
}

#[derive(Serialize, ToSchema)]
pub struct HighCardView {
    pot: i64,
    hands: Vec<HighCardHand>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct HighCardHand {
    seat: u8,
    ready: bool,
    stays: Option<bool>,
    /// The viewer's own, and every seat's at the end.
    card: Option<Card>,
    net: Option<i64>,
}

impl Hand {
    fn stake(&self) -> i64 {
        ANTE * (i64::from(self.card.is_some()) + i64::from(self.stays == Some(true)))
    }
}

impl HighCard {
    fn pot(&self) -> i64 {
        self.0.iter().map(Hand::stake).sum()
    }

    fn client_seeds(&self) -> Vec<ClientSeed> {
        let given = self.0.iter().map(|hand| hand.client_seed.clone());
        given.map(Option::unwrap_or_default).collect()
    }

    /// Once every seat has chosen, or all but one have folded.
    fn settle_if_due(&mut self, step: &mut Step<Event>) {
        let contenders = self.0.iter().filter(|hand| hand.stays != Some(false));
        if contenders.clone().count() > 1 && !self.to_act(step.seats).is_empty() {
            return;
        }
        let (pot, highest) = (self.pot(), contenders.filter_map(|hand| hand.card).max());
        for (seat, hand) in self.0.iter_mut().enumerate() {
            let won = hand.card == highest;
            let net = *hand.net.insert(i64::from(won) * pot - hand.stake());
            let folded = hand.stays == Some(false);
            step.pay_out(seat, net);
            step.record(seat, Outcome::of_chips(won, net).counting("folded", folded));
            step.emit(seat, Event::Settled { net });
        }
        step.finish();
    }
}

impl Rules for HighCard {
    const NAME: &str = "high_card";
    const SEATS_PLAY_EACH_OTHER: bool = true;

    type Options = HighCardOptions;
    type Move = Move;
    type Event = Event;
    type View = HighCardView;
    type Bot = OwnCard;

    fn new(options: HighCardOptions) -> Result<Self> {
        let seats = options.seats.unwrap_or(*SEATS.start());
        if !SEATS.contains(&seats) {
            refuse!(InvalidRequest, "`seats` is 2 to 4, not {seats}");
        }
        Ok(Self(vec![Hand::default(); seats.into()]))
    }

    fn options(&self) -> HighCardOptions {
        let seats = Some(self.0.len() as u8);
        HighCardOptions { seats }
    }

    fn seat_count(&self) -> usize {
        self.0.len()
    }

    fn apply(&mut self, seat: usize, made: Move, step: &mut Step<Event>) -> Result<()> {
        let is_turn = self.to_act(step.seats).contains(&seat);
        match (made, self.is_seating()) {
            (Move::Ready { .. }, false) => refuse!(WrongPhase, "the cards are already dealt"),
            (Move::Stay | Move::Fold, true) => refuse!(WrongPhase, "the deal waits for `ready`"),
            _ if !is_turn => refuse!(NotYourTurn, "play waits for another seat"),
            (Move::Ready { client_seed }, _) => {
                self.0[seat].client_seed = Some(client_seed.unwrap_or_default());
                step.emit(seat, Event::Readied);
                self.start(step)?;
            }
            (choice, _) => {
                let stays = *self.0[seat].stays.insert(matches!(choice, Move::Stay));
                step.emit(seat, if stays { Event::Stayed } else { Event::Folded });
                step.restart_clock();
                self.settle_if_due(step);
            }
        }
        Ok(())
    }

    fn to_act(&self, seats: &Seats) -> Vec<usize> {
        let is_unready = |seat: &usize| self.0[*seat].client_seed.is_none();
        match self.is_seating() {
            true => seats.those(Seat::is_present).filter(is_unready).collect(),
            false => Vec::from_iter(self.0.iter().position(|hand| hand.stays.is_none())),
        }
    }

    fn allowed(&self, _seat: usize) -> Vec<MoveType> {
        match self.is_seating() {
            true => vec![MoveType::Ready],
            false => vec![MoveType::Stay, MoveType::Fold],
        }
    }

    fn view(&self, viewer: Viewer) -> HighCardView {
        let is_over = self.0[0].net.is_some();
        let is_open = |seat: u8| is_over || viewer.sees_cards_of(seat.into());
        let shown = |(seat, hand): (u8, &Hand)| HighCardHand {
            seat,
            ready: hand.client_seed.is_some(),
            stays: hand.stays,
            card: hand.card.filter(|_| is_open(seat)),
            net: hand.net,
        };
        let (pot, hands) = (self.pot(), (0..).zip(&self.0).map(shown).collect());
        HighCardView { pot, hands }
    }

    fn revealed_round(&self, is_over: bool) -> Option<(u32, Vec<ClientSeed>)> {
        is_over.then(|| (1, self.client_seeds()))
    }

    fn buy_in(&self) -> Option<RangeInclusive<i64>> {
        Some(2 * ANTE..=2 * ANTE)
    }

    /// Deals, once the table is full and every human is ready.
    fn start(&mut self, step: &mut Step<Event>) -> Result<()> {
        if step.status() == Status::Active && self.to_act(step.seats).is_empty() {
            let mut shuffler = Shuffler::new(&step.seeds.round(1)?, &self.client_seeds(), 0);
            for (seat, card) in (0..self.0.len()).zip(shuffler.shuffled(Card::deck())) {
                self.0[seat].card = Some(card);
                step.emit(seat, Event::Dealt { cards: [card] });
            }
            step.restart_clock();
        }
        Ok(())
    }

    fn is_seating(&self) -> bool {
        self.0[0].card.is_none()
    }

    fn vacate(&mut self, seat: usize) {
        self.0[seat] = Hand::default();
    }
}

/// The bot knows only its own card, and stays with a ten or better.
pub struct OwnCard(Option<Card>);

impl Bot<HighCard, Move> for OwnCard {
    fn new(game: &HighCard, seat: usize) -> Option<Self> {
        Some(Self(game.0[seat].card))
    }

    fn hints(&self) -> impl Iterator<Item = Move> {
        match self.0.map(Card::rank) {
            None => vec![Move::Ready { client_seed: None }].into_iter(),
            Some(rank) if rank >= Rank::TEN => vec![Move::Stay, Move::Fold].into_iter(),
            Some(_) => vec![Move::Fold, Move::Stay].into_iter(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct HighCardInfo {
    defaults: HighCardOptions,
    seats: Bounds,
    ante: i64,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct HighCardStatistics {
    played: i64,
    won: i64,
    net: i64,
    folded: i64,
}

impl Game for HighCard {
    const TITLE: &str = "High Card";
    const BOARDS: &[Board] = &[Board::new("high_card_winnings", 5, Ranking::Winnings)];

    type Request = HighCardOptions;
    type Info = HighCardInfo;
    type Statistics = HighCardStatistics;
    type Policy = NoPolicy;

    fn options_for(request: Self::Request, _: &GameSettings, _: bool) -> Result<Self::Options> {
        Ok(Self::new(request)?.options())
    }

    fn info(_: &GameSettings, _: &NoPolicy) -> HighCardInfo {
        HighCardInfo {
            defaults: HighCardOptions { seats: Some(2) },
            seats: SEATS.into(),
            ante: ANTE,
        }
    }
}
