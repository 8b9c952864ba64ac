//! [`Rules`] without their types, so that one table and one server run every game.
//! Each method does what its namesake there does.

use std::{any::Any, ops::RangeInclusive, sync::Arc};

use serde::{Serialize, Serializer};

use super::{Action, AnyMove, Bot, BotLevel, Points, Rules, Seats, Step, Terms, Viewer};
use crate::{
    cards::{ClientSeed, Seeds},
    error::{Code, Error, Result},
    json::{self, Raw},
};

pub trait AnyRules: Any + Send + Sync {
    fn name(&self) -> &'static str;
    fn state(&self) -> Raw;
    fn copy(&self) -> Box<dyn AnyRules>;
    fn has_bots(&self) -> bool;
    fn seats_play_each_other(&self) -> bool;
    fn options(&self) -> Raw;
    fn seat_count(&self) -> usize;
    fn apply(&mut self, seat: usize, made: &AnyMove, step: &mut Step) -> Result<()>;
    fn to_act(&self, seats: &Seats) -> Vec<usize>;
    fn allowed(&self, seat: usize) -> Vec<&'static str>;
    fn view(&self, viewer: Viewer, personal_best: Option<bool>) -> Raw;
    fn revealed_round(&self, is_over: bool) -> Option<(u32, Vec<ClientSeed>)>;
    fn format(&self) -> i16;
    fn round(&self) -> u32;
    fn is_between_rounds(&self) -> bool;
    fn default_move(&self) -> Option<Action>;
    fn buy_in(&self) -> Option<RangeInclusive<i64>>;
    fn adopt(&mut self, terms: &Terms);
    fn start(&mut self, step: &mut Step) -> Result<()>;
    fn is_seating(&self) -> bool;
    fn vacate(&mut self, seat: usize);
    fn has_rounds(&self) -> bool;
    fn least_players(&self) -> usize;
    fn can_be_ranked(&self) -> bool;
    fn kind_of(&self, made: &AnyMove) -> Option<String>;
    fn points(&self) -> Vec<Points>;
    fn seat_latecomer(&mut self, seat: usize, step: &mut Step) -> Result<()>;
    fn after_leaving(&mut self, step: &mut Step) -> Result<()>;
    fn lay_out(&mut self, seeds: &Seeds, client_seeds: &[ClientSeed]) -> Result<()>;
    fn decision(&self, seat: usize) -> Option<Arc<dyn Decision>>;
}

/// Any game's [`Bot`], at one turn.
pub trait Decision: Send + Sync {
    fn hints(&self, limit: usize) -> Vec<Action>;
    fn legal_moves(&self, limit: usize) -> Vec<Action>;
    fn choose(&self, level: BotLevel, seed: u64) -> Result<Action>;
}

struct BotOf<G: Rules>(G::Bot);

impl<G: Rules> Decision for BotOf<G> {
    fn hints(&self, limit: usize) -> Vec<Action> {
        let hints = self.0.hints().take(limit);
        hints.map(|hint| Action::of(&hint)).collect()
    }

    fn legal_moves(&self, limit: usize) -> Vec<Action> {
        let legal = self.0.legal_moves();
        legal.iter().take(limit).map(Action::of).collect()
    }

    fn choose(&self, level: BotLevel, seed: u64) -> Result<Action> {
        let chosen = self.0.choose(level, seed).map(|made| Action::of(&made));
        chosen.ok_or_else(|| Error::internal(format_args!("{}'s bot has no move", G::NAME)))
    }
}

impl<G: Rules> AnyRules for G {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn state(&self) -> Raw {
        json::raw(self)
    }

    fn copy(&self) -> Box<dyn AnyRules> {
        Box::new(self.clone())
    }

    fn has_bots(&self) -> bool {
        G::Bot::CAN_SIT
    }

    fn seats_play_each_other(&self) -> bool {
        G::SEATS_PLAY_EACH_OTHER
    }

    fn options(&self) -> Raw {
        json::raw(&G::options(self))
    }

    fn seat_count(&self) -> usize {
        G::seat_count(self)
    }

    fn apply(&mut self, seat: usize, made: &AnyMove, step: &mut Step) -> Result<()> {
        let made = made.read().map_err(|error| {
            Code::InvalidRequest.because(format!("it is no move of `{}`: {error}", G::NAME))
        })?;
        G::apply(self, seat, made, &mut step.emitting())
    }

    fn to_act(&self, seats: &Seats) -> Vec<usize> {
        G::to_act(self, seats)
    }

    fn allowed(&self, seat: usize) -> Vec<&'static str> {
        G::allowed(self, seat).into_iter().map(Into::into).collect()
    }

    fn view(&self, viewer: Viewer, personal_best: Option<bool>) -> Raw {
        let mut view = G::view(self, viewer);
        if let Some(is_best) = personal_best {
            G::show_personal_best(&mut view, is_best);
        }
        json::raw(&view)
    }

    fn revealed_round(&self, is_over: bool) -> Option<(u32, Vec<ClientSeed>)> {
        G::revealed_round(self, is_over)
    }

    fn format(&self) -> i16 {
        G::format(self)
    }

    fn round(&self) -> u32 {
        G::round(self)
    }

    fn is_between_rounds(&self) -> bool {
        G::is_between_rounds(self)
    }

    fn default_move(&self) -> Option<Action> {
        G::default_move(self).map(|made| Action::of(&made))
    }

    fn buy_in(&self) -> Option<RangeInclusive<i64>> {
        G::buy_in(self)
    }

    fn adopt(&mut self, terms: &Terms) {
        G::adopt(self, terms);
    }

    fn start(&mut self, step: &mut Step) -> Result<()> {
        G::start(self, &mut step.emitting())
    }

    fn is_seating(&self) -> bool {
        G::is_seating(self)
    }

    fn has_rounds(&self) -> bool {
        G::HAS_ROUNDS
    }

    fn least_players(&self) -> usize {
        G::least_players(self)
    }

    fn can_be_ranked(&self) -> bool {
        G::can_be_ranked(self)
    }

    fn kind_of(&self, made: &AnyMove) -> Option<String> {
        G::kind_of(&made.read().ok()?)
    }

    fn points(&self) -> Vec<Points> {
        G::points(self)
    }

    fn seat_latecomer(&mut self, seat: usize, step: &mut Step) -> Result<()> {
        G::seat_latecomer(self, seat, &mut step.emitting())
    }

    fn vacate(&mut self, seat: usize) {
        G::vacate(self, seat);
    }

    fn after_leaving(&mut self, step: &mut Step) -> Result<()> {
        G::after_leaving(self, &mut step.emitting())
    }

    fn lay_out(&mut self, seeds: &Seeds, client_seeds: &[ClientSeed]) -> Result<()> {
        G::lay_out(self, seeds, client_seeds)
    }

    fn decision(&self, seat: usize) -> Option<Arc<dyn Decision>> {
        Some(Arc::new(BotOf::<G>(G::Bot::new(self, seat)?)))
    }
}

impl Clone for Box<dyn AnyRules> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

/// The state is stored under its game's name.
impl Serialize for dyn AnyRules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(self.name(), self.state())])
    }
}
