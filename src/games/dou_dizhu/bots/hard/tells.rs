//! What a seat's play so far tells about the cards that it still holds.
//!
//! There is a weight for each pair of a fact about the seat's record and a fact about a hand. Their
//! sum is the log of how much likelier the hand is than it would be by chance.

use super::facts::{Facts, Feature, counts};
use crate::{
    cards::Rank,
    games::dou_dizhu::Ranks,
    games::dou_dizhu::bots::{
        layout::{Family, Layout, Role},
        split::Split,
    },
};

const ROLES: usize = 3;
const RANKS: usize = Rank::COUNT;

const CARDS_LEFT: Facts<2> = Facts::first([ROLES, 20]);
const CLOSEST_OPPONENT: Facts<2> = CARDS_LEFT.then([ROLES, 6]);
const PLAYED: Facts<2> = CLOSEST_OPPONENT.then([RANKS, 4]);
const DECLINED: Facts<3> = PLAYED.then([ROLES, 3, RANKS]);
const SKIPPED: Facts<3> = DECLINED.then([ROLES, 2, RANKS]);
const LAST_LEAD: Facts<3> = SKIPPED.then([ROLES, 3, RANKS]);
const HIGHEST_KICKER: Facts<2> = LAST_LEAD.then([2, RANKS]);
const RECORD_FACTS: usize = HIGHEST_KICKER.end();

const HELD: Facts<2> = Facts::first([RANKS, 4]);
const PLAYS: Facts<1> = HELD.then([10]);
const WORTH: Facts<1> = PLAYS.then([16]);
const LOOSE: Facts<2> = WORTH.then([2, RANKS]);
pub const HAND_FACTS: usize = LOOSE.end();

pub struct Tells {
    /// By fact about the record, and then by fact about the hand.
    pub weights: Vec<[f32; HAND_FACTS]>,
}

/// The weight of each fact about a hand, for one seat at one moment.
pub struct Impression([f32; HAND_FACTS]);

impl Impression {
    pub fn log_likelihood(&self, hand: Ranks) -> f32 {
        let mut sum = 0.0;
        hand_facts(hand, |fact| sum += self.0[usize::from(fact)]);
        sum
    }
}

impl Tells {
    pub fn zero() -> Self {
        Self {
            weights: vec![[0.0; HAND_FACTS]; RECORD_FACTS],
        }
    }

    /// Reads what [`Self::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut tells = Self::zero();
        for (weight, bytes) in tells.weights.iter_mut().flatten().zip(bytes.as_chunks().0) {
            *weight = f32::from_le_bytes(*bytes);
        }
        tells
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights
            .iter()
            .flatten()
            .flat_map(|weight| weight.to_le_bytes())
            .collect()
    }

    pub fn read(&self, layout: &Layout, role: Role) -> Impression {
        let mut sums = [0.0; HAND_FACTS];
        record_facts(layout, role, |fact| {
            for (sum, weight) in sums.iter_mut().zip(&self.weights[usize::from(fact)]) {
                *sum += weight;
            }
        });
        Impression(sums)
    }
}

pub fn record_facts(layout: &Layout, role: Role, mut visit: impl FnMut(Feature)) {
    let closest_opponent = layout.opponents_cards(role).min().unwrap_or(1);
    let (record, role) = (layout.record(role), role.index());
    visit(CARDS_LEFT.at([role, record.cards_left - 1]));
    visit(CLOSEST_OPPONENT.at([role, closest_opponent - 1]));
    for (rank, extra) in counts(record.played) {
        visit(PLAYED.at([rank.index(), extra]));
    }
    for (family, lowest) in record.declined.into_iter().enumerate() {
        lowest.inspect(|rank| visit(DECLINED.at([role, family, rank.index()])));
    }
    for (family, ranks) in record.skipped.into_iter().enumerate() {
        ranks.for_each(|rank| visit(SKIPPED.at([role, family, rank.index()])));
    }
    if let Some(lead) = record.last_lead {
        visit(LAST_LEAD.at([role, Family::of(lead) as usize, lead.low().index()]));
    }
    for extra in 0..2 {
        if let Some(rank) = record.kickers.exactly(extra + 1).highest() {
            visit(HIGHEST_KICKER.at([extra.into(), rank.index()]));
        }
    }
}

pub fn hand_facts(hand: Ranks, mut visit: impl FnMut(Feature)) {
    for (rank, extra) in counts(hand) {
        visit(HELD.at([rank.index(), extra]));
    }
    let split = Split::best(hand);
    visit(PLAYS.at([split.bodies().count()]));
    visit(WORTH.at([(split.worth / 70 + 9).max(0) as usize]));
    for body in split
        .bodies()
        .filter(|body| body.links == 1 && body.width <= 2)
    {
        visit(LOOSE.at([usize::from(body.width) - 1, body.low.index()]));
    }
}
