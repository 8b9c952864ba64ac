//! Random play at any game, and the properties that every game must have at each step of it.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde::Serialize;
use serde_json::{Value, json};
use uuid::Uuid;

use super::{
    Action, ChipMove, Effect, Entry, Field, Game, Input, Listed, Seating, Shape, Source, Table,
    Viewer,
};
use crate::{
    cards::{Card, Seeds},
    error::Result,
    json,
};

/// A table of humans who act at random, often wrongly.
pub struct Trial {
    pub table: Table,
    pub seeds: Seeds,
    pub rng: StdRng,
    pub log: Vec<Entry>,
    pub effects: Vec<Effect>,
    moves: Vec<Shape>,
}

impl Trial {
    pub fn new<G: Game>(options: G::Options, seed: u64) -> Self {
        Self::at(&Listed::of::<G>(), open::<G>(options), seed)
    }

    fn at(game: &Listed, table: Table, seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut trial = Self {
            table,
            seeds: Seeds::Secret(rng.random()),
            rng,
            log: Vec::new(),
            effects: Vec::new(),
            moves: (game.describe)().moves,
        };
        for seat in 0..trial.table.seats().count() {
            let buy_in = trial.table.rules().buy_in();
            let join = Action::Join {
                player_id: Some(Uuid::from_u128(seat as u128)),
                bot: None,
                buy_in: buy_in.map(|range| trial.rng.random_range(range)),
            };
            trial.apply(seat, Source::Player, join).unwrap();
        }
        trial
    }

    pub fn input(&self, seat: usize, source: Source, action: Action) -> Input {
        Input {
            at: self.table.at() + Duration::from_millis(700),
            seat: Some(seat),
            source,
            action,
        }
    }

    /// Whether the action changed anything.
    pub fn apply(&mut self, seat: usize, source: Source, action: Action) -> Result<bool> {
        let input = self.input(seat, source, action);
        let Some((entry, effects)) = self.table.apply(input, &self.seeds)? else {
            return Ok(false);
        };
        self.log.push(entry);
        self.effects.extend(effects);
        Ok(true)
    }

    pub fn make(&mut self, seat: usize, game_move: &impl Serialize) -> Result<bool> {
        self.apply(seat, Source::Player, Action::of(game_move))
    }

    /// Moves that are worth trying, legal or not: made up from their fields' types, and the hints.
    pub fn candidates(&mut self, seat: usize) -> Vec<Action> {
        let mut sent = Vec::new();
        for shape in &self.moves {
            let mut variants = vec![json!({"type": shape.name})];
            for field in &shape.fields {
                let values = samples(field, &mut self.rng);
                let with_each = |variant: &Value| {
                    let with = |value: &Value| {
                        let mut variant = variant.clone();
                        variant[&field.name] = value.clone();
                        variant
                    };
                    values.iter().map(with).collect::<Vec<_>>()
                };
                variants = variants.iter().flat_map(with_each).collect();
            }
            sent.extend(variants.iter().map(Action::of));
        }
        if self.table.rules().has_bots() && self.table.is_turn_of(seat) {
            sent.extend(self.table.decision(seat).unwrap().hints(usize::MAX));
        }
        sent
    }

    /// Makes one legal move for a seat that play waits for. Now and then a player walks away.
    pub fn advance(&mut self) {
        let to_act = self.table.to_act();
        let seat = *to_act.choose(&mut self.rng).expect("play waits for nobody");
        let on_autoplay = self.table.seats().get(seat).unwrap().autoplay;
        let source = if on_autoplay {
            Source::Bot
        } else {
            Source::Player
        };
        if !on_autoplay && !self.table.rules().is_seating() && self.rng.random_ratio(1, 60) {
            assert!(self.apply(seat, source, Action::Leave).unwrap());
            return;
        }
        let candidates = self.candidates(seat);
        for _ in 0..10_000 {
            let action = candidates.choose(&mut self.rng).unwrap().clone();
            if self.apply(seat, source, action) == Ok(true) {
                return;
            }
        }
        panic!("no move was accepted");
    }

    /// `options` is given each trial's seed.
    pub fn check_properties<G: Game>(options: impl Fn(u64) -> G::Options) {
        Self::check_tables(&Listed::of::<G>(), 6, |seed| open::<G>(options(seed)));
    }

    pub fn check_tables(game: &Listed, trials: u64, open: impl Fn(u64) -> Table) {
        let trial = |seed| Self::at(game, open(seed), seed);
        (0..7 * trials).for_each(|seed| trial(seed).check_it_ends_and_every_stake_comes_back());
        (0..2 * trials)
            .for_each(|seed| trial(seed).check_the_log_gives_every_state(game, open(seed)));
        (0..trials).for_each(|seed| trial(seed).check_allowed_is_exact());
        (0..trials).for_each(|seed| trial(seed).check_no_live_seed_is_shown());
    }

    fn check_it_ends_and_every_stake_comes_back(mut self) {
        while !self.table.status().is_over() {
            assert!(self.table.timer().is_some());
            self.advance();
        }
        let (mut in_escrow, mut net_of_all) = (0, 0);
        for effect in &self.effects {
            let Effect::Chips { chips, .. } = effect else {
                continue;
            };
            match *chips {
                ChipMove::BuyIn(chips) | ChipMove::Bet(chips) => in_escrow += chips,
                ChipMove::Refund(chips) => in_escrow -= chips,
                ChipMove::Fee(_) => {}
                ChipMove::Payout { escrow, net } => {
                    assert!(escrow + net >= 0, "a seat lost more than it staked");
                    in_escrow -= escrow;
                    net_of_all += net;
                }
            }
        }
        assert_eq!(in_escrow, 0);
        assert!(net_of_all == 0 || !self.table.rules().seats_play_each_other());
        assert_eq!(self.table.timer(), None);
    }

    fn check_the_log_gives_every_state(mut self, game: &Listed, mut replayed: Table) {
        while !self.table.status().is_over() {
            self.advance();
            self.table = (game.read_table)(&json::text(&self.table)).unwrap();
            for entry in &self.log[replayed.version() as usize..] {
                let input = serde_json::from_str(&json::text(&entry.input)).unwrap();
                let (again, _) = replayed.apply(input, &self.seeds).unwrap().unwrap();
                assert_eq!(again.events, entry.events);
                for event in &entry.events {
                    let stored = (game.read_event)(json::raw(event)).unwrap();
                    let told = |viewer| (event.is_visible_to(viewer), stored.is_visible_to(viewer));
                    for (live, from_log) in [Viewer::Spectator, Viewer::Seat(0)].map(told) {
                        assert_eq!(live, from_log, "{event:?}");
                    }
                }
            }
            assert!(replayed == self.table);
        }
    }

    /// A type of action is allowed exactly when one of its candidates changes something.
    fn check_allowed_is_exact(mut self) {
        loop {
            for seat in 0..self.table.seats().count() {
                let mut actions = self.candidates(seat);
                actions.extend([true, false].map(|enabled| Action::Autoplay { enabled }));
                actions.extend([Action::Start, Action::Leave]);
                let (mut table, mut working) = (self.table.clone(), Vec::new());
                for action in actions {
                    let input = self.input(seat, Source::Player, action.clone());
                    if let Ok(Some(_)) = table.apply(input, &self.seeds) {
                        working.push(json!(action)["type"].as_str().unwrap().to_owned());
                        table = self.table.clone();
                    }
                }
                assert!(table == self.table, "a refusal changed the table");
                let mut allowed = self.table.allowed(seat);
                allowed.sort_unstable();
                working.sort_unstable();
                working.dedup();
                assert_eq!(allowed, working, "seat {seat} at {}", json!(self.table));
            }
            if self.table.status().is_over() {
                break;
            }
            self.advance();
        }
    }

    fn check_no_live_seed_is_shown(mut self) {
        while !self.table.status().is_over() {
            let rules = self.table.rules();
            let live_seed = json!(self.seeds.round(rules.round()).unwrap());
            let live_seed = live_seed.as_str().filter(|hex| hex.len() == 64).unwrap();
            let views = [Viewer::Seat(0), Viewer::Spectator].map(|viewer| rules.view(viewer, None));
            assert!(!json::text(&(views, &self.log.last().unwrap().events)).contains(live_seed));
            self.advance();
        }
    }
}

fn open<G: Game>(options: G::Options) -> Table {
    Table::new(G::new(options).unwrap(), Seating::Matchmaking, true)
}

fn samples(field: &Field, rng: &mut StdRng) -> Vec<Value> {
    match field.is_required {
        _ if field.name == "client_seed" => vec![json!("种子")],
        false => vec![Value::Null],
        _ if field.is_of_type("boolean") => vec![json!(true), json!(false)],
        _ if field.is_of_type("integer") => {
            let numbers = (-1..=16).chain([rng.random_range(17..=200), 201]);
            numbers.map(Value::from).collect()
        }
        _ => {
            let deck = Card::deck_with_jokers();
            let cards: Vec<&Card> = deck.sample(rng, 2).collect();
            vec![json!(cards), json!(cards[0])]
        }
    }
}
