//! The `easy` bot: it sheds its lowest cards first, and neither plans nor counts cards.

use std::cmp::Reverse;

use super::{knowledge::Knowledge, layout::Turn};
use crate::{
    cards::Rank,
    games::dou_dizhu::{Play, RankSet, Ranks, moves},
};

/// It bombs only an opponent who has this many cards or fewer.
const BOMB_WITHIN_CARDS: usize = 4;

/// How many standard deviations above the mean a hand is, going by its twos and jokers alone.
pub fn strength(hand: Ranks) -> f32 {
    let mean = hand.len() as f32 * 6.0 / 54.0;
    hand.within(RankSet::above(Rank::ACE)).len() as f32 - mean
}

pub fn choose(view: &Knowledge) -> Turn {
    let plays = moves::all(view.hand, view.layout.target()).into_iter();
    if let Some(last) = plays.clone().find(|play| play.ranks() == view.hand) {
        return Some(last);
    }
    let whole = plays.filter(|play| !breaks_bomb(view.hand, *play));
    let Some(trick) = view.layout.trick else {
        return whole.min_by_key(|play| {
            let cards = play.ranks();
            let lowest = cards.at_least(1).lowest();
            (
                play.is_bomb_or_rocket(),
                lowest,
                Reverse(cards.len()),
                cards,
            )
        });
    };
    if view.partner_holds_trick() {
        return None;
    }
    let may_bomb = view.cards_left(trick.holder) <= BOMB_WITHIN_CARDS;
    whole
        .filter(|play| may_bomb || !play.is_bomb_or_rocket())
        .min_by_key(|play| {
            let cards = play.ranks();
            let breaks_group = view.hand.within(cards.at_least(1)) != cards;
            (play.is_bomb_or_rocket(), breaks_group, play.low(), cards)
        })
}

fn breaks_bomb(hand: Ranks, play: Play) -> bool {
    let mut bombs = hand.at_least(4).times(4);
    if hand.contains(Ranks::JOKERS) {
        bombs += Ranks::JOKERS;
    }
    !play.is_bomb_or_rocket() && !bombs.shared(play.ranks()).is_empty()
}
