//! Finds the wins that no deal can stop: plays that cannot be beaten, and then any last play.

use super::{knowledge::Knowledge, layout::Turn};
use crate::games::dou_dizhu::{Play, Ranks, moves};

/// Bounds the work. A hand that needs more is left to the bot's own judgement.
const MOST_HANDS: usize = 300;

pub struct ForcedWins<'a> {
    view: &'a Knowledge<'a>,
    /// What each hand that was searched is sure of from the lead.
    searched: Vec<(Ranks, Option<u32>)>,
}

impl<'a> ForcedWins<'a> {
    pub fn new(view: &'a Knowledge<'a>) -> Self {
        Self {
            view,
            searched: Vec::new(),
        }
    }

    /// The most bombs and rockets in a forced win that starts with `turn`, if there is such a win.
    pub fn doublings(&mut self, turn: Turn) -> Option<u32> {
        self.by_playing(self.view.hand, turn?)
    }

    fn by_playing(&mut self, hand: Ranks, play: Play) -> Option<u32> {
        let (rest, own) = (hand - play.ranks(), u32::from(play.is_bomb_or_rocket()));
        if rest.is_empty() {
            Some(own)
        } else if self.is_unbeatable(play) {
            Some(own + self.by_leading(rest)?)
        } else {
            None
        }
    }

    fn by_leading(&mut self, hand: Ranks) -> Option<u32> {
        if let Some((_, known)) = self.searched.iter().find(|(searched, _)| *searched == hand) {
            return *known;
        }
        let bombs_held = hand.at_least(4).size() as u32 + u32::from(hand.contains(Ranks::JOKERS));
        let mut best = Play::classify(hand).map(|last| u32::from(last.is_bomb_or_rocket()));
        if best == Some(bombs_held) || self.searched.len() >= MOST_HANDS {
            return best;
        }
        let mut safe_leads = Vec::new();
        moves::for_each(hand, None, |lead| {
            safe_leads.extend(self.is_unbeatable(lead).then_some(lead))
        });
        for lead in safe_leads.into_iter().rev() {
            best = best.max(self.by_playing(hand, lead));
            if best == Some(bombs_held) {
                break;
            }
        }
        self.searched.push((hand, best));
        best
    }

    fn is_unbeatable(&self, play: Play) -> bool {
        !self.view.rocket_is_possible()
            && (play.is_bomb_or_rocket() || self.view.possible_bombs() == 0)
            && self.view.threats_to(play) == 0
    }
}
