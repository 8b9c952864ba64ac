//! The `medium` bot: it scores each turn by the split that it leaves, and by the state of the race.
//!
//! Scores are in the units of [`Split::worth`].

use std::cmp::Reverse;

use super::{
    easy,
    forced_win::ForcedWins,
    knowledge::Knowledge,
    layout::{Family, Role, Turn},
    split::{PlayBody, Split, worth_of},
};
use crate::games::dou_dizhu::{Play, Ranks};

/// Outweighs everything but a forced win.
const DECISIVE: i32 = 2_000;
/// A lead counts this share of its own worth, so that weak plays go first.
const LEAD_OWN_WORTH_PERCENT: i32 = 40;
const LEAD_PER_CARD: i32 = 4;
/// For leading a kind in which the hand also holds the best play.
const LEAD_CAN_RETAKE: i32 = 20;
/// Against leading as many cards as an opponent holds, where it could then go out.
const LEAD_INTO_LAST_SOLO: i32 = 300;
const LEAD_INTO_LAST_PAIR: i32 = 90;
const LEAD_BOMB: i32 = 150;
/// For taking a trick from an opponent.
const TAKE_TRICK: i32 = 20;
const TAKE_TRICK_AS_PEASANT: i32 = 34;
/// Divided by one more than the number of plays that could take the trick back.
const KEEP_TRICK: i32 = 70;
/// Divided by the cards that the trick's holder has left.
const URGENCY: i32 = 300;
/// Against a bomb, for each play in the hand that an opponent could beat.
const BOMB_PER_WEAK_PLAY: i32 = 10;
/// For each step up in rank, where an opponent could go out on a lower play.
const BLOCK_PER_RANK: i32 = 60;

/// How many standard deviations above the mean a hand is, with or without the kitty.
pub fn strength(hand: Ranks) -> f32 {
    const SPLIT_SHARE: f32 = 0.7;
    const TOP_RANKS_SHARE: f32 = 0.42;
    const DEVIATION: f32 = 146.0;
    let mean = if hand.len() > 17 { -27.0 } else { -120.0 };
    let by_split = (Split::best(hand).worth as f32 - mean) / DEVIATION;
    SPLIT_SHARE * by_split + TOP_RANKS_SHARE * easy::strength(hand)
}

pub fn choose(view: &Knowledge) -> Turn {
    if view.must_pass() {
        return None;
    }
    let mut forced_wins = ForcedWins::new(view);
    let mut best = ((None, i32::MIN), None);
    view.for_each_turn(|turn| {
        let merit = merit(view, &mut forced_wins, turn);
        if merit > best.0 {
            best = (merit, turn);
        }
    });
    best.1
}

/// Every legal turn, best first.
pub fn ranked(view: &Knowledge) -> Vec<Turn> {
    let (mut forced_wins, mut turns) = (ForcedWins::new(view), Vec::new());
    view.for_each_turn(|turn| turns.push(turn));
    turns.sort_by_cached_key(|turn| Reverse(merit(view, &mut forced_wins, *turn)));
    turns
}

/// Forced wins come first, by their doublings. The score orders the rest, and settles ties.
fn merit(view: &Knowledge, forced_wins: &mut ForcedWins, turn: Turn) -> (Option<u32>, i32) {
    (forced_wins.doublings(turn), score(view, turn))
}

fn score(view: &Knowledge, turn: Turn) -> i32 {
    let hand = view.hand_after(turn);
    if hand.is_empty() {
        return i32::MAX;
    }
    let rest = Split::best(hand);
    let Some(play) = turn else {
        return rest.worth;
    };
    let is_weak = |body: &PlayBody| !body.is_bomb_or_rocket() && body.threats(view) > 0;
    let weak_plays = rest.bodies().filter(is_weak).count() as i32;
    // Plays that hold the lead, one after another, and then any last one.
    let runs_out =
        weak_plays <= 1 && (holds_lead(view, play) || bomb_can_retake(view, play, &rest));
    let tactics = match view.layout.trick {
        None => lead(view, play, &rest),
        Some(trick) if trick.holder.sides_with(view.role) => {
            return rest.worth + over_partner(view, play, trick.play, runs_out);
        }
        Some(trick) => reply(view, play, view.cards_left(trick.holder), weak_plays),
    };
    // On the way out a bomb is safer than any other play, and doubles the win.
    let finish = DECISIVE + i32::from(is_timely_bomb(view, play, &rest)) * DECISIVE / 4;
    rest.worth + tactics + if runs_out { finish } else { 0 }
}

fn holds_lead(view: &Knowledge, play: Play) -> bool {
    play.is_bomb_or_rocket() || view.threats_to(play) == 0
}

/// Whether a play of the split may lose the lead, because a bomb that nothing beats wins it back.
fn bomb_can_retake(view: &Knowledge, play: Play, rest: &Split) -> bool {
    let is_top_bomb = |body: PlayBody| body.is_bomb_or_rocket() && body.threats(view) == 0;
    view.layout.trick.is_none()
        && !view.rocket_is_possible()
        && !opponent_may_finish_on(view, play)
        && rest.bodies().any(is_top_bomb)
        && Split::best(view.hand)
            .bodies()
            .any(|body| body == PlayBody::of(play))
}

/// A bomb wins the lead, so a seat that has the lead keeps its bombs until one other play is left.
fn is_timely_bomb(view: &Knowledge, play: Play, rest: &Split) -> bool {
    let other_plays = rest.bodies().filter(|body| !body.is_bomb_or_rocket());
    play.is_bomb_or_rocket() && (view.layout.trick.is_some() || other_plays.count() <= 1)
}

fn lead(view: &Knowledge, play: Play, rest: &Split) -> i32 {
    let (body, cards) = (PlayBody::of(play), play.ranks().len());
    let mut score = worth_of(play) * LEAD_OWN_WORTH_PERCENT / 100 + LEAD_PER_CARD * cards as i32;
    let retakes = |other: PlayBody| {
        (other.width, other.links) == (body.width, body.links) && other.threats(view) == 0
    };
    if rest.bodies().any(retakes) {
        score += LEAD_CAN_RETAKE;
    }
    if play.is_bomb_or_rocket() {
        score -= LEAD_BOMB;
    }
    if view.role == Role::Down && view.cards_left(Role::Up) == 1 && cards == 1 {
        // The partner plays next and needs only a card that it can beat.
        return score + DECISIVE / 2 * view.threats_to(play) as i32 / view.unseen.len() as i32;
    }
    if opponent_may_finish_on(view, play) {
        score -= match Family::of(play) {
            Family::Solo => LEAD_INTO_LAST_SOLO + BLOCK_PER_RANK * view.threats_to(play) as i32,
            Family::Pair => LEAD_INTO_LAST_PAIR,
            _ => 0,
        };
    }
    score
}

fn reply(view: &Knowledge, play: Play, holder_cards: usize, weak_plays: i32) -> i32 {
    let urgency = URGENCY / holder_cards as i32;
    if play.is_bomb_or_rocket() {
        return KEEP_TRICK + urgency - BOMB_PER_WEAK_PLAY * weak_plays;
    }
    let mut score = TAKE_TRICK + urgency + KEEP_TRICK / (1 + view.threats_to(play) as i32);
    if view.role != Role::Landlord {
        score += TAKE_TRICK_AS_PEASANT;
    }
    if play.ranks().len() == 1 && view.an_opponent_holds(1) {
        score += BLOCK_PER_RANK * play.low().index() as i32;
    }
    score
}

/// A partner's trick is left alone, but to go out or to keep the landlord from going out.
fn over_partner(view: &Knowledge, play: Play, partners: Play, runs_out: bool) -> i32 {
    let landlord_may_finish = view.role == Role::Up
        && partners.ranks().len() == 1
        && opponent_may_finish_on(view, partners);
    if play.is_bomb_or_rocket() {
        let goes_out_next = Play::classify(view.hand - play.ranks()).is_some();
        if goes_out_next {
            DECISIVE
        } else {
            -2 * DECISIVE
        }
    } else if runs_out {
        DECISIVE
    } else if landlord_may_finish && view.threats_to(play) < view.threats_to(partners) {
        BLOCK_PER_RANK * play.low().index() as i32
    } else {
        -DECISIVE
    }
}

fn opponent_may_finish_on(view: &Knowledge, play: Play) -> bool {
    view.an_opponent_holds(play.ranks().len()) && view.threats_to(play) > 0
}
