//! Puts the bots at a table: the state becomes one seat's [`Position`], and their choice a move.

use super::{
    Choice, DouDizhu, Move, Phase, Position, Stage, bots,
    cardplay::{SeatTurn, ranks},
};
use crate::{
    cards::CardSet,
    engine::{Bot, BotLevel},
};

#[derive(Debug)]
pub struct SeatBot {
    /// Absent before the deal, when the only move is `ready`.
    position: Option<Position>,
    /// The seat's own cards. A choice has only ranks, and takes its suits from here.
    hand: CardSet,
}

impl Bot<DouDizhu, Move> for SeatBot {
    fn new(game: &DouDizhu, seat: usize) -> Option<Self> {
        Some(Self {
            position: position(game, seat),
            hand: game.hands[seat],
        })
    }

    fn hints(&self) -> impl Iterator<Item = Move> {
        let ready = self
            .position
            .is_none()
            .then_some(Move::Ready { client_seed: None });
        let choices = self.position.iter().flat_map(bots::hints);
        ready
            .into_iter()
            .chain(choices.map(|choice| self.carry_out(choice)))
    }

    /// By kind and then from the lowest, with `pass` last.
    fn legal_moves(&self) -> Vec<Move> {
        let Some(position) = &self.position else {
            return self.hints().collect();
        };
        let mut choices = bots::hints(position);
        choices.sort_by_cached_key(|choice| match *choice {
            Choice::Play(play) => {
                let cards = play.pick_from(self.hand.iter());
                (play.kind() as u8, play.links(), Some(play.low()), cards)
            }
            Choice::Bid(points) => (points, 0, None, Vec::new()),
            Choice::Call | Choice::Rob | Choice::Double => (0, 0, None, Vec::new()),
            Choice::Pass => (u8::MAX, 0, None, Vec::new()),
        });
        choices
            .into_iter()
            .map(|choice| self.carry_out(choice))
            .collect()
    }

    fn choose(&self, level: BotLevel, seed: u64) -> Option<Move> {
        Some(self.carry_out(bots::choose(level, self.position.as_ref()?, seed)))
    }
}

impl SeatBot {
    fn carry_out(&self, choice: Choice) -> Move {
        match choice {
            Choice::Pass => Move::Pass,
            Choice::Bid(points) => Move::Bid {
                points: points.into(),
            },
            Choice::Call => Move::Call,
            Choice::Rob => Move::Rob,
            Choice::Double => Move::Double,
            Choice::Play(play) => Move::Play {
                cards: play.pick_from(self.hand.iter()),
            },
        }
    }
}

fn position(game: &DouDizhu, seat: usize) -> Option<Position> {
    let kitty = ranks(game.kitty);
    let stage = match (game.phase, &game.cardplay) {
        (Phase::Bidding, _) => game.auction.stage(game.options.bidding),
        (Phase::Doubling, Some(play)) => Stage::Double {
            landlord: play.landlord,
            kitty,
        },
        (Phase::Playing, Some(play)) => Stage::Play {
            landlord: play.landlord,
            kitty,
            turns: play.turns().map(SeatTurn::play).collect(),
        },
        _ => return None,
    };

    Some(Position {
        seat,
        hand: ranks(game.hands[seat]),
        bids: game.auction.choices(),
        stage,
    })
}
