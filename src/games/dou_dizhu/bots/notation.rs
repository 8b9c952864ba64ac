//! A position as the engine protocol writes it: ranks as letters, and seat 0 as the landlord.

use serde::Deserialize;

use super::layout::{Layout, Turn};
use crate::{
    error::{Code, Result, refuse},
    games::dou_dizhu::{Play, Position, Ranks, Stage},
};

#[derive(Deserialize)]
pub struct Notation {
    pub seat: usize,
    pub hand: String,
    pub kitty: String,
    /// Every turn since the opening lead, with `""` for a pass.
    pub plays: Vec<String>,
}

impl Notation {
    /// Checks that the position could arise. The hand may be short, for setting up an ending.
    pub fn position(&self) -> Result<Position> {
        let (hand, kitty) = (read("hand", &self.hand)?, read("kitty", &self.kitty)?);
        if ![0, 3].contains(&kitty.len()) {
            refuse!(InvalidRequest, "kitty: it has 3 cards, not {}", kitty.len());
        }
        let (mut layout, mut turns, mut unseen) =
            (Layout::new(kitty), Vec::new(), Ranks::DECK - hand);
        for (index, text) in self.plays.iter().enumerate() {
            let field = format!("plays[{index}]");
            let cards = read(&field, text)?;
            let turn = legal_turn(&layout, unseen, cards).map_err(|fault| {
                Code::InvalidRequest.because(format!("{field}: \"{cards}\" {fault}"))
            })?;
            unseen -= cards;
            layout.take(turn);
            turns.push(turn);
        }
        let (seat, most) = (
            layout.to_play.index(),
            layout.record(layout.to_play).cards_left,
        );
        if self.seat != seat {
            refuse!(
                InvalidRequest,
                "seat: after these plays it is seat {seat}'s turn"
            );
        }
        if !(1..=most).contains(&hand.len()) {
            refuse!(
                InvalidRequest,
                "hand: this seat holds 1 to {most} cards, not {}",
                hand.len()
            );
        }
        let stage = Stage::Play {
            landlord: 0,
            kitty,
            turns,
        };
        Ok(Position {
            seat,
            hand,
            bids: Vec::new(),
            stage,
        })
    }
}

fn read(field: &str, text: &str) -> Result<Ranks> {
    text.parse()
        .map_err(|error| Code::InvalidRequest.because(format!("{field}: {error}")))
}

fn legal_turn(layout: &Layout, unseen: Ranks, cards: Ranks) -> Result<Turn, &'static str> {
    if cards.is_empty() {
        return layout
            .trick
            .map(|_| None)
            .ok_or("is a pass, but the leader must play");
    }
    let play = Play::classify(cards).ok_or("is no play")?;
    if !unseen.contains(cards) {
        Err("takes more of a rank than the hand and the earlier plays leave")
    } else if cards.len() >= layout.record(layout.to_play).cards_left {
        Err("leaves its seat no cards, so the game would be over")
    } else if layout.target().is_some_and(|target| !play.beats(target)) {
        Err("does not beat the play before it")
    } else {
        Ok(Some(play))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(seat: usize, hand: &str, kitty: &str, plays: &[&str]) -> String {
        let plays = plays.iter().map(|play| play.to_string()).collect();
        let notation = Notation {
            seat,
            hand: hand.into(),
            kitty: kitty.into(),
            plays,
        };
        notation.position().unwrap_err().to_string()
    }

    #[test]
    fn an_impossible_position_is_refused_with_its_cause() {
        let landlord_goes_out = ["3456789TJQKA", "", "", "3456789T"];
        let refusals = [
            (refusal(0, "3X", "", &[]), "hand: 'X' is not a rank"),
            (
                refusal(0, "", "", &[]),
                "hand: this seat holds 1 to 20 cards",
            ),
            (
                refusal(1, "33445566778899TTJJ", "", &["2"]),
                "1 to 17 cards, not 18",
            ),
            (refusal(0, "3", "45", &[]), "kitty: it has 3 cards"),
            (refusal(2, "3", "", &["4"]), "seat 1's turn"),
            (refusal(1, "3", "", &[""]), "the leader must play"),
            (refusal(1, "3", "", &["45"]), "plays[0]: \"45\" is no play"),
            (
                refusal(2, "3", "", &["5", "4"]),
                "plays[1]: \"4\" does not beat",
            ),
            (refusal(1, "33", "", &["333"]), "more of a rank"),
            (refusal(1, "2", "", &landlord_goes_out), "would be over"),
        ];
        for (refusal, cause) in refusals {
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
