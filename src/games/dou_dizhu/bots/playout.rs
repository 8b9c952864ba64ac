//! A deal with every hand known, for bots to play out among themselves.

use rand::{Rng, seq::SliceRandom};

use super::{
    knowledge::Knowledge,
    layout::{Layout, Role, Turn},
};
use crate::games::dou_dizhu::Ranks;

/// Three hands of 17, and the kitty.
#[derive(Clone, Copy)]
pub struct Deal {
    pub hands: [Ranks; 3],
    pub kitty: Ranks,
}

impl Deal {
    pub fn random(rng: &mut impl Rng) -> Self {
        let mut deck: Vec<_> = Ranks::DECK.cards().collect();
        deck.shuffle(rng);
        let mut cards = deck.into_iter();
        let hands = [17; 3].map(|count| cards.by_ref().take(count).collect());
        Self {
            hands,
            kitty: cards.collect(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Playout {
    pub layout: Layout,
    /// By role.
    pub hands: [Ranks; 3],
}

impl Playout {
    /// The moment before the opening lead, with the first hand as the landlord's.
    pub fn new(deal: Deal) -> Self {
        let mut hands = deal.hands;
        hands[Role::Landlord.index()] += deal.kitty;
        Self {
            layout: Layout::new(deal.kitty),
            hands,
        }
    }

    pub fn view_of(&self, role: Role) -> Knowledge<'_> {
        Knowledge::new(&self.layout, role, self.hands[role.index()])
    }

    /// The view of the seat that is to play.
    pub fn view(&self) -> Knowledge<'_> {
        self.view_of(self.layout.to_play)
    }

    pub fn take(&mut self, turn: Turn) {
        if let Some(play) = turn {
            self.hands[self.layout.to_play.index()] -= play.ranks();
        }
        self.layout.take(turn);
    }

    /// Plays to the end, and gives the seat that went out.
    pub fn finish(&mut self, mut choose: impl FnMut(&Knowledge) -> Turn) -> Role {
        loop {
            if let Some(winner) = self.layout.winner() {
                return winner;
            }
            self.take(choose(&self.view()));
        }
    }
}
