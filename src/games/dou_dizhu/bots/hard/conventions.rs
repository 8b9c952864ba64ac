//! What a human partner expects. Where a game is all but decided the network's values lie close
//! together, and chance would choose among them. These costs settle such choices the usual way,
//! and the search departs from it only for a clear gain.

use crate::games::dou_dizhu::bots::{
    knowledge::Knowledge,
    layout::{Role, Turn},
};

// In units of utility, where a win is 2 more than a loss.
const NOT_FEEDING_PARTNER: f32 = 0.15;
const LOW_SOLO_TO_LAST_CARD: f32 = 0.2;
const BOMBING_PARTNER: f32 = 0.6;

pub fn cost(view: &Knowledge, turn: Turn) -> f32 {
    let Some(play) = turn else {
        return 0.0;
    };
    if view.layout.trick.is_some() {
        return BOMBING_PARTNER * f32::from(view.partner_holds_trick() && play.is_bomb_or_rocket());
    }
    let is_solo = play.ranks().len() == 1;
    if view.role == Role::Down && view.cards_left(Role::Up) == 1 {
        let is_lowest = is_solo && view.hand.at_least(1).lowest() == Some(play.low());
        NOT_FEEDING_PARTNER * f32::from(!is_lowest)
    } else if is_solo && view.an_opponent_holds(1) {
        LOW_SOLO_TO_LAST_CARD * view.threats_to(play) as f32 / view.unseen.len() as f32
    } else {
        0.0
    }
}
