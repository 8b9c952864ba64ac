//! What one seat knows during the play, and what it can work out from the unseen cards.

use super::layout::{Layout, Role, Turn};
use crate::{
    cards::Rank,
    games::dou_dizhu::{Play, RankSet, Ranks, moves},
};

/// What one seat knows.
#[derive(Clone, Copy)]
pub struct Knowledge<'a> {
    pub layout: &'a Layout,
    pub role: Role,
    pub hand: Ranks,
    /// The other two hands together.
    pub unseen: Ranks,
    /// The most cards that an opponent holds.
    longest_opponent: usize,
}

impl<'a> Knowledge<'a> {
    pub fn new(layout: &'a Layout, role: Role, hand: Ranks) -> Self {
        let unplayed = Role::ALL
            .iter()
            .fold(Ranks::DECK, |deck, role| deck - layout.record(*role).played);
        let longest_opponent = layout.opponents_cards(role).max().unwrap_or(0);
        Self {
            layout,
            role,
            hand,
            unseen: unplayed - hand,
            longest_opponent,
        }
    }

    pub fn cards_left(&self, role: Role) -> usize {
        self.layout.record(role).cards_left
    }

    pub fn an_opponent_holds(&self, cards: usize) -> bool {
        self.layout
            .opponents_cards(self.role)
            .any(|held| held == cards)
    }

    pub fn partner_holds_trick(&self) -> bool {
        self.layout
            .trick
            .is_some_and(|trick| trick.holder.sides_with(self.role))
    }

    /// Visits every legal turn, a pass first.
    pub fn for_each_turn(&self, mut visit: impl FnMut(Turn)) {
        if self.layout.trick.is_some() {
            visit(None);
        }
        moves::for_each(self.hand, self.layout.target(), |play| visit(Some(play)));
    }

    pub fn must_pass(&self) -> bool {
        self.layout
            .target()
            .is_some_and(|target| !moves::can_beat(self.hand, target))
    }

    pub fn hand_after(&self, turn: Turn) -> Ranks {
        turn.map_or(self.hand, |play| self.hand - play.ranks())
    }

    /// How many higher bodies of this shape an opponent could hold. Solos count card by card.
    pub fn threats_to_body(&self, width: u8, low: Rank, links: u8) -> usize {
        let higher = RankSet::above(low);
        match usize::from(width * links) {
            1 => self.unseen.within(higher).len(),
            cards if cards > self.longest_opponent => 0,
            _ => (self.unseen.at_least(width).row_starts(links) & higher).size(),
        }
    }

    /// How many higher plays of the same kind an opponent could hold.
    pub fn threats_to(&self, play: Play) -> usize {
        if play == Play::ROCKET || play.ranks().len() > self.longest_opponent {
            return 0;
        }
        self.threats_to_body(play.kind().shape().width, play.low(), play.links())
    }

    /// How many bombs an opponent could hold.
    pub fn possible_bombs(&self) -> usize {
        match self.longest_opponent {
            0..4 => 0,
            _ => self.unseen.at_least(4).size(),
        }
    }

    pub fn rocket_is_possible(&self) -> bool {
        self.longest_opponent >= 2 && self.unseen.contains(Ranks::JOKERS)
    }
}
