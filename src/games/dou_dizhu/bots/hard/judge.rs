//! Asks the network how good each legal turn is.

use std::ops::{Add, Mul, Sub};

use super::{
    facts::Feature,
    features,
    network::{Network, OUTPUTS, Row},
};
use crate::games::dou_dizhu::bots::{knowledge::Knowledge, layout::Turn, split::SplitCache};

/// How much the bot plays for points, from 0 (only the win counts) to 1 (only the points do).
const POINTS_SHARE: f32 = 0.2;

/// How a game is expected to end for one side. Points are in units of the present multiplier.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outlook {
    pub win_chance: f32,
    /// The points of the wins and of the losses, each averaged over all endings.
    pub points_won: f32,
    pub points_lost: f32,
}

impl Outlook {
    pub fn ended(won: bool) -> Self {
        let won = f32::from(won);
        Self {
            win_chance: won,
            points_won: won,
            points_lost: 1.0 - won,
        }
    }

    pub fn from_outputs([log_odds, log_win, log_loss]: [f32; OUTPUTS]) -> Self {
        let win_chance = 1.0 / (1.0 + (-log_odds).exp());
        Self {
            win_chance,
            points_won: win_chance * log_win.exp(),
            points_lost: (1.0 - win_chance) * log_loss.exp(),
        }
    }

    /// The same ending as seen from `bombs` doublings earlier.
    pub fn before_bombs(self, bombs: u32) -> Self {
        Self {
            win_chance: self.win_chance,
            ..self * (1 << bombs) as f32
        }
    }

    pub fn points(self) -> f32 {
        self.points_won - self.points_lost
    }

    /// What the bot plays for: 1 for a plain win and -1 for a plain loss.
    pub fn utility(self) -> f32 {
        (1.0 - POINTS_SHARE) * (2.0 * self.win_chance - 1.0) + POINTS_SHARE * self.points()
    }
}

impl Add for Outlook {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            win_chance: self.win_chance + other.win_chance,
            points_won: self.points_won + other.points_won,
            points_lost: self.points_lost + other.points_lost,
        }
    }
}

impl Mul<f32> for Outlook {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self {
            win_chance: self.win_chance * factor,
            points_won: self.points_won * factor,
            points_lost: self.points_lost * factor,
        }
    }
}

impl Sub for Outlook {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

/// A turn, and the outlook of the seat that takes it. A bomb's own doubling is counted.
#[derive(Clone, Copy, Debug)]
pub struct Judged {
    pub turn: Turn,
    pub outlook: Outlook,
}

pub struct Judge<'a> {
    network: &'a Network,
    splits: SplitCache,
    facts: Vec<Feature>,
    /// How often the network has been run, which is what thinking is bounded by.
    pub evaluations: usize,
}

impl<'a> Judge<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            splits: SplitCache::default(),
            facts: Vec::new(),
            evaluations: 0,
        }
    }

    /// The outlook of a seat while someone is about to lead.
    pub fn before_lead(&mut self, view: &Knowledge) -> Outlook {
        self.facts_before_lead(view);
        self.evaluate(view, &Row::ZERO)
    }

    /// Visits every legal turn of the seat that is to play.
    pub fn for_each(&mut self, view: &Knowledge, mut visit: impl FnMut(Judged)) {
        self.describe_table(view);
        let layout = self.network.sum(&Row::ZERO, &self.facts);
        view.for_each_turn(|turn| {
            let outlook = if view.hand_after(turn).is_empty() {
                Outlook::ended(true)
            } else {
                self.facts.clear();
                self.add_facts_after(view, turn);
                self.evaluate(view, &layout)
            };
            let bombs = turn.is_some_and(|play| play.is_bomb_or_rocket());
            visit(Judged {
                turn,
                outlook: outlook.before_bombs(bombs.into()),
            });
        });
    }

    pub fn best(&mut self, view: &Knowledge) -> Judged {
        let mut best: Option<Judged> = None;
        self.for_each(view, |judged| {
            if best.is_none_or(|best| judged.outlook.utility() > best.outlook.utility()) {
                best = Some(judged);
            }
        });
        best.expect("a seat with cards has a legal turn")
    }

    /// All that the network is told about a seat while someone is about to lead.
    pub fn facts_before_lead(&mut self, view: &Knowledge) -> &[Feature] {
        self.describe_table(view);
        let (split, leader) = (self.splits.best(view.hand), view.layout.to_play);
        features::of_prospect(view, view.hand, split, None, leader, &mut self.facts);
        &self.facts
    }

    /// All that the network is told about a turn that leaves the seat some cards.
    pub fn facts_after(&mut self, view: &Knowledge, turn: Turn) -> &[Feature] {
        self.describe_table(view);
        self.add_facts_after(view, turn);
        &self.facts
    }

    fn describe_table(&mut self, view: &Knowledge) {
        self.facts.clear();
        features::of_table(view, &mut self.facts);
    }

    fn add_facts_after(&mut self, view: &Knowledge, turn: Turn) {
        let (hand, trick) = (view.hand_after(turn), view.layout.trick_after(turn));
        let split = self.splits.best(hand);
        features::of_prospect(view, hand, split, trick, view.role.next(), &mut self.facts);
    }

    fn evaluate(&mut self, view: &Knowledge, start: &Row) -> Outlook {
        self.evaluations += 1;
        let sum = self.network.sum(start, &self.facts);
        Outlook::from_outputs(self.network.heads[view.role.index()].activate(&sum).outputs)
    }
}
