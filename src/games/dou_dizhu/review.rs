//! The review (复盘): each turn's chance of winning, beside the best play's.
//!
//! A turn is judged from its seat's [`Position`], which holds no hidden card and nothing of what came later.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::{
    DouDizhu, Event, Position, SEATS, Stage, bots,
    cardplay::{SeatTurn, ranks},
    score::Side,
};
use crate::{
    cards::{Card, CardSet},
    engine::{Entry, Reviewed},
};

#[derive(Serialize, ToSchema)]
pub struct DouDizhuReview {
    /// In Dou Dizhu: every play and pass, in order.
    pub(super) turns: Vec<DouDizhuReviewedTurn>,
    /// In Dou Dizhu: each seat's turns, summed.
    seats: Vec<DouDizhuReviewedSeat>,
    /// In Dou Dizhu: the `version` of the turn on which the losers gave most away. If they gave
    /// nothing away, that of the turn on which a seat's chance moved most.
    turning_point: u32,
}

#[skip_serializing_none]
#[derive(Debug, PartialEq, Serialize, ToSchema)]
pub(super) struct DouDizhuReviewedTurn {
    version: u32,
    #[schema(value_type = i32)]
    pub seat: usize,
    /// Empty for a pass.
    #[schema(value_type = Vec<String>)]
    cards: Vec<Card>,
    /// The same as `cards`, unless there is a `verdict`.
    #[schema(value_type = Vec<String>)]
    best_cards: Vec<Card>,
    /// The chance of the mover's side after this turn, in thousandths, as that seat could know it.
    win_permille: u32,
    /// The same after the best turn.
    best_win_permille: u32,
    /// Present where the turn cost something.
    verdict: Option<DouDizhuVerdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum DouDizhuVerdict {
    Inaccuracy,
    Mistake,
    Blunder,
}

/// The least cost of each, in thousandths. A smaller gap is within the estimates' error.
const VERDICTS: [(u32, DouDizhuVerdict); 3] = [
    (200, DouDizhuVerdict::Blunder),
    (100, DouDizhuVerdict::Mistake),
    (30, DouDizhuVerdict::Inaccuracy),
];

#[derive(Serialize, ToSchema)]
struct DouDizhuReviewedSeat {
    #[schema(value_type = i32)]
    seat: usize,
    side: Side,
    /// What its turns cost together, in thousandths of a win.
    given_away_permille: u32,
    inaccuracies: u32,
    mistakes: u32,
    blunders: u32,
}

impl DouDizhuReviewedTurn {
    fn new(version: u32, turn: SeatTurn, hand: CardSet, position: &Position) -> Option<Self> {
        let judged = bots::assess(position, turn.play())?;
        let [taken, best] = [judged.taken_chance, judged.best_chance]
            .map(|chance| (chance * 1000.0).round() as u32);
        let verdict = VERDICTS.iter().find(|(cost, _)| best >= taken + cost);
        let best_cards = || {
            judged
                .best
                .map_or_else(Vec::new, |play| play.pick_from(hand.iter()))
        };
        Some(Self {
            version,
            seat: turn.seat,
            cards: turn.cards.to_vec(),
            best_cards: verdict.map_or_else(|| turn.cards.to_vec(), |_| best_cards()),
            win_permille: taken,
            best_win_permille: verdict.map_or(taken, |_| best),
            verdict: verdict.map(|(_, verdict)| *verdict),
        })
    }

    fn cost(&self) -> u32 {
        self.best_win_permille - self.win_permille
    }
}

impl Reviewed for DouDizhu {
    type Review = DouDizhuReview;

    fn review(&self, log: &[Entry]) -> DouDizhuReview {
        let turns = self.reviewed_turns(log);
        let side_of = |seat| match &self.cardplay {
            Some(cardplay) if cardplay.landlord == seat => Side::Landlord,
            _ => Side::Peasants,
        };
        let summed = |seat| {
            let own = || turns.iter().filter(move |turn| turn.seat == seat);
            let count = |verdict| own().filter(|turn| turn.verdict == Some(verdict)).count() as u32;
            DouDizhuReviewedSeat {
                seat,
                side: side_of(seat),
                given_away_permille: own().map(DouDizhuReviewedTurn::cost).sum(),
                inaccuracies: count(DouDizhuVerdict::Inaccuracy),
                mistakes: count(DouDizhuVerdict::Mistake),
                blunders: count(DouDizhuVerdict::Blunder),
            }
        };
        let has_lost = |seat| {
            self.score
                .as_ref()
                .is_some_and(|score| score.winner != side_of(seat))
        };
        DouDizhuReview {
            seats: (0..SEATS).map(summed).collect(),
            turning_point: turning_point(&turns, has_lost),
            turns,
        }
    }
}

impl DouDizhu {
    fn reviewed_turns(&self, log: &[Entry]) -> Vec<DouDizhuReviewedTurn> {
        let Some(cardplay) = &self.cardplay else {
            return Vec::new();
        };
        let mut hands = self.hands;
        for turn in cardplay.turns() {
            hands[turn.seat] = hands[turn.seat] | turn.cards;
        }
        let (mut earlier, mut reviewed) = (Vec::new(), Vec::new());
        for (turn, version) in cardplay.turns().zip(versions_of_turns(log)) {
            let position = Position {
                seat: turn.seat,
                hand: ranks(hands[turn.seat]),
                bids: self.auction.choices(),
                stage: Stage::Play {
                    landlord: cardplay.landlord,
                    kitty: ranks(self.kitty),
                    turns: earlier.clone(),
                },
            };
            reviewed.extend(DouDizhuReviewedTurn::new(
                version,
                turn,
                hands[turn.seat],
                &position,
            ));
            hands[turn.seat] = hands[turn.seat] - turn.cards;
            earlier.push(turn.play());
        }
        reviewed
    }
}

/// A pass before the opening lead belongs to the bidding.
fn versions_of_turns(log: &[Entry]) -> impl Iterator<Item = u32> {
    let events = log.iter().flat_map(|entry| {
        entry
            .events
            .iter()
            .filter_map(|event| Some((entry.version, event.read()?)))
    });
    events
        .skip_while(|(_, event)| !matches!(event, Event::Played { .. }))
        .filter(|(_, event)| matches!(event, Event::Played { .. } | Event::Passed))
        .map(|(version, _)| version)
}

fn turning_point(turns: &[DouDizhuReviewedTurn], has_lost: impl Fn(usize) -> bool) -> u32 {
    let weight = |(index, turn): &(usize, &DouDizhuReviewedTurn)| {
        let own_last = index
            .checked_sub(SEATS)
            .map_or(*turn, |index| &turns[index]);
        let thrown = if has_lost(turn.seat) { turn.cost() } else { 0 };
        (thrown, turn.win_permille.abs_diff(own_last.win_permille))
    };
    turns
        .iter()
        .enumerate()
        .max_by_key(weight)
        .map_or(0, |(_, turn)| turn.version)
}
