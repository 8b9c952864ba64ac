//! Imagines the two hidden hands, as often as the bidding and the play make each deal likely.

use rand::{Rng, RngExt, seq::SliceRandom};

use super::tells::{Impression, Tells};
use crate::{
    cards::Rank,
    games::dou_dizhu::Ranks,
    games::dou_dizhu::bots::{knowledge::Knowledge, layout::Role, medium, playout::Playout},
};

/// The tells were learned from bots. Other players have other habits, so they count for less.
const TRUST_IN_TELLS: f32 = 0.75;
/// Swaps tried between one deal and the next, and before the first.
const SWAPS_PER_DEAL: usize = 16;
const FIRST_SWAPS: usize = 64;

/// The unseen cards, dealt to the other two seats.
pub struct Hidden {
    game: Playout,
    roles: [Role; 2],
    /// The cards that could be in either hand.
    cards: [Vec<Rank>; 2],
}

impl Hidden {
    /// Any deal that fits what the seat has seen, each as likely as another.
    pub fn shuffled(view: &Knowledge, rng: &mut impl Rng) -> Self {
        let mut game = Playout {
            layout: *view.layout,
            hands: [Ranks::EMPTY; 3],
        };
        let kitty = view.layout.kitty.shared(view.unseen);
        let known: Ranks = match view.role {
            Role::Landlord => Ranks::EMPTY,
            _ => kitty
                .cards()
                .take(view.cards_left(Role::Landlord))
                .collect(),
        };
        game.hands[Role::Landlord.index()] = known;
        game.hands[view.role.index()] = view.hand;

        let mut free: Vec<_> = (view.unseen - known).cards().collect();
        free.shuffle(rng);
        let roles = [view.role.next(), view.role.previous()];
        let cards = roles.map(|role| {
            let hand = &mut game.hands[role.index()];
            let dealt = free.split_off(free.len() + hand.len() - view.cards_left(role));
            *hand += dealt.iter().copied().collect();
            dealt
        });
        Self { game, roles, cards }
    }

    pub fn game(&self) -> Playout {
        self.game
    }

    fn hands(&self) -> [Ranks; 2] {
        self.roles.map(|role| self.game.hands[role.index()])
    }

    /// Exchanges a card from each hand. Doing it again undoes it.
    fn swap(&mut self, places: [usize; 2]) {
        let given = [0, 1].map(|side| self.cards[side][places[side]]);
        for side in [0, 1] {
            let hand = &mut self.game.hands[self.roles[side].index()];
            *hand = *hand - Ranks::of(given[side], 1) + Ranks::of(given[1 - side], 1);
            self.cards[side][places[side]] = given[1 - side];
        }
    }
}

/// What is known of one hidden hand.
struct Evidence {
    reading: Impression,
    played: Ranks,
    strength_shown: f32,
}

impl Evidence {
    fn log_likelihood(&self, hand: Ranks) -> f32 {
        // Strength is near normal, so this tilt moves its mean by what the bidding showed.
        let bidding = match self.strength_shown {
            0.0 => 0.0,
            shown => shown * medium::strength(hand + self.played),
        };
        bidding + TRUST_IN_TELLS * self.reading.log_likelihood(hand)
    }
}

/// A Metropolis walk over the deals, one swapped pair of cards at a time.
pub struct Dealer {
    hidden: Hidden,
    evidence: [Evidence; 2],
}

impl Dealer {
    /// `strengths_shown` is what each role's bidding showed, in standard deviations.
    pub fn new(
        view: &Knowledge,
        tells: &Tells,
        strengths_shown: [f32; 3],
        rng: &mut impl Rng,
    ) -> Self {
        let hidden = Hidden::shuffled(view, rng);
        let evidence = hidden.roles.map(|role| Evidence {
            reading: tells.read(view.layout, role),
            played: view.layout.record(role).played,
            strength_shown: strengths_shown[role.index()],
        });
        let mut dealer = Self { hidden, evidence };
        dealer.walk(FIRST_SWAPS, rng);
        dealer
    }

    pub fn deal(&mut self, rng: &mut impl Rng) -> Playout {
        self.walk(SWAPS_PER_DEAL, rng);
        self.hidden.game()
    }

    fn walk(&mut self, swaps: usize, rng: &mut impl Rng) {
        if self.hidden.cards.iter().any(Vec::is_empty) {
            return;
        }
        let mut current = self.log_likelihood();
        // With two cards a fixed number of swaps could come back to one deal every time.
        for _ in 0..swaps + rng.random_range(0..2) {
            let places = self
                .hidden
                .cards
                .each_ref()
                .map(|cards| rng.random_range(..cards.len()));
            self.hidden.swap(places);
            let proposed = self.log_likelihood();
            if rng.random::<f32>() < (proposed - current).exp() {
                current = proposed;
            } else {
                self.hidden.swap(places);
            }
        }
    }

    fn log_likelihood(&self) -> f32 {
        let hands = self.evidence.iter().zip(self.hidden.hands());
        hands
            .map(|(evidence, hand)| evidence.log_likelihood(hand))
            .sum()
    }
}
