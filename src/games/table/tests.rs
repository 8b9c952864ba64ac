//! Seeded properties that hold for every game, checked at every step of random play.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use uuid::Uuid;

use super::*;
use crate::{
    cards::Card,
    games::{
        BotLevel, ChipMove, Viewer,
        dou_dizhu::{self, Bidding, Choice, moves},
        memory, san_gong,
    },
};

/// A table of humans who act at random, often wrongly.
pub struct Trial {
    pub table: Table,
    pub seeds: Seeds,
    pub rng: StdRng,
    pub log: Vec<Entry>,
    pub effects: Vec<Effect>,
}

impl Trial {
    pub fn new(options: GameOptions, seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let setup = Setup {
            options,
            seating: Seating::Matchmaking,
            ranked: true,
        };
        let (table, seeds) = (Table::new(setup).unwrap(), Seeds::Secret(rng.random()));
        let mut game = Self {
            table,
            seeds,
            rng,
            log: Vec::new(),
            effects: Vec::new(),
        };
        for seat in 0..game.table.seats.count() {
            let buy_in = game
                .table
                .rules()
                .buy_in()
                .map(|range| game.rng.random_range(range));
            let player_id = Some(Uuid::from_u128(seat as u128));
            game.apply(
                seat,
                Source::Player,
                Action::Join {
                    player_id,
                    bot: None,
                    buy_in,
                },
            )
            .unwrap();
        }
        game
    }

    pub fn input(&self, seat: usize, source: Source, action: Action) -> Input {
        Input {
            at: self.table.at + Duration::from_millis(700),
            seat: Some(seat),
            source,
            action,
        }
    }

    /// Whether the action changed anything.
    pub fn apply(&mut self, seat: usize, source: Source, action: Action) -> Result<bool> {
        let Some((entry, effects)) = self
            .table
            .apply(self.input(seat, source, action), &self.seeds)?
        else {
            return Ok(false);
        };
        self.log.push(entry);
        self.effects.extend(effects);
        Ok(true)
    }

    /// Every action of this kind that is worth trying, legal or not.
    pub fn candidates(&mut self, seat: usize, kind: ActionType) -> Vec<Action> {
        let client_seed = ClientSeed::try_from(format!("种子{seat}")).ok();
        match kind {
            ActionType::Ready => vec![Action::Ready { client_seed }],
            ActionType::Bid => (0..5).map(|points| Action::Bid { points }).collect(),
            ActionType::Call => vec![Action::Call],
            ActionType::Rob => vec![Action::Rob],
            ActionType::Double => vec![Action::Double],
            ActionType::Pass => vec![Action::Pass],
            ActionType::Start => vec![Action::Start],
            ActionType::Leave => vec![Action::Leave],
            ActionType::Autoplay => [true, false]
                .map(|enabled| Action::Autoplay { enabled })
                .into(),
            ActionType::Bet => [9, self.rng.random_range(10..=200), 201]
                .map(|amount| Action::Bet {
                    amount,
                    round: None,
                    client_seed: client_seed.clone(),
                })
                .into(),
            ActionType::Flip => (-1..13)
                .map(|index| Action::Flip {
                    index,
                    client_seed: client_seed.clone(),
                })
                .collect(),
            ActionType::Play => {
                let any_cards = Card::deck_with_jokers()
                    .sample(&mut self.rng, 2)
                    .copied()
                    .collect();
                let mut actions = vec![Action::Play { cards: any_cards }];
                if let GameState::DouDizhu(game) = &self.table.game
                    && let Some(position) = game.position(seat)
                {
                    let plays = moves::all(position.hand, None).into_iter();
                    actions.extend(plays.map(|play| game.action(seat, Choice::Play(play))));
                }
                actions
            }
        }
    }

    /// Makes one legal move for a seat that play waits for. Now and then a player walks away.
    pub fn advance(&mut self) {
        let seat = *self
            .table
            .to_act()
            .choose(&mut self.rng)
            .expect("play waits for nobody");
        let on_autoplay = self.table.seats.get(seat).unwrap().autoplay;
        let source = if on_autoplay {
            Source::Bot
        } else {
            Source::Player
        };
        if !on_autoplay && !self.table.rules().is_seating() && self.rng.random_ratio(1, 60) {
            assert!(self.apply(seat, source, Action::Leave).unwrap());
            return;
        }
        loop {
            let kind = *MOVES.choose(&mut self.rng).unwrap();
            let action = self
                .candidates(seat, kind)
                .choose(&mut self.rng)
                .unwrap()
                .clone();
            if self.apply(seat, source, action) == Ok(true) {
                return;
            }
        }
    }
}

pub const MOVES: [ActionType; 9] = {
    use ActionType::*;
    [Ready, Bid, Call, Rob, Double, Play, Pass, Bet, Flip]
};

pub fn dou_dizhu_options(seed: u64) -> GameOptions {
    let bidding = [Bidding::Points, Bidding::Rob][seed as usize % 2];
    GameOptions::DouDizhu {
        dou_dizhu: dou_dizhu::Options {
            stake: 10,
            bidding,
            doubling: seed % 4 > 1,
        },
    }
}

fn games(count: u64) -> impl Iterator<Item = Trial> {
    (0..count).flat_map(|seed| {
        let rules = [san_gong::Rules::Classic, san_gong::Rules::NoCommission][seed as usize % 2];
        let san_gong = san_gong::Options {
            rules,
            seats: 1 + (seed % 3) as u8,
        };
        let memory = memory::Options {
            rows: 2 + (seed % 2) as u8,
            cols: 4,
        };
        [
            dou_dizhu_options(seed),
            GameOptions::SanGong { san_gong },
            GameOptions::Memory { memory },
        ]
        .map(|options| Trial::new(options, seed))
    })
}

#[test]
fn play_ends_and_every_stake_comes_back_out_of_escrow() {
    for mut game in games(40) {
        while !game.table.status.is_over() {
            assert!(game.table.timer().is_some());
            game.advance();
        }
        let (mut in_escrow, mut net_of_all) = (0, 0);
        for effect in &game.effects {
            let Effect::Chips { chips, .. } = effect else {
                continue;
            };
            match *chips {
                ChipMove::BuyIn(chips) | ChipMove::Bet(chips) => in_escrow += chips,
                ChipMove::Refund(chips) => in_escrow -= chips,
                ChipMove::Payout { escrow, net } => {
                    assert!(escrow + net >= 0, "a seat lost more than it staked");
                    in_escrow -= escrow;
                    net_of_all += net;
                }
            }
        }
        assert_eq!(in_escrow, 0);
        assert!(net_of_all == 0 || !game.table.rules().seats_play_each_other());
        assert_eq!(game.table.timer(), None);
    }
}

#[test]
fn the_log_gives_the_stored_state_again_at_every_version() {
    fn through_json<T: Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
    }
    for mut game in games(12) {
        let mut replayed = Table::new(through_json(&game.table.setup())).unwrap();
        while !game.table.status.is_over() {
            game.advance();
            game.table = through_json(&game.table);
            for entry in &game.log[replayed.version as usize..] {
                let (again, _) = replayed
                    .apply(through_json(&entry.input), &game.seeds)
                    .unwrap()
                    .unwrap();
                assert_eq!(again, through_json(entry));
            }
            assert_eq!(replayed, game.table);
        }
    }
}

#[test]
fn allowed_is_exact_and_all_else_changes_nothing() {
    let kinds =
        MOVES
            .into_iter()
            .chain([ActionType::Autoplay, ActionType::Start, ActionType::Leave]);
    for mut game in games(6) {
        loop {
            for (seat, kind) in kinds
                .clone()
                .flat_map(|kind| (0..3).map(move |seat| (seat, kind)))
            {
                let mut one_works = false;
                for action in game.candidates(seat, kind) {
                    let mut table = game.table.clone();
                    match table.apply(game.input(seat, Source::Player, action), &game.seeds) {
                        Ok(Some(_)) => one_works = true,
                        Ok(None) | Err(_) => assert_eq!(table, game.table),
                    }
                }
                let allowed = game.table.allowed(seat);
                assert_eq!(
                    allowed.contains(&kind),
                    one_works,
                    "{kind} at {seat}: {:?}",
                    game.table
                );
            }
            if game.table.status.is_over() {
                break;
            }
            game.advance();
        }
    }
}

#[test]
fn no_view_or_event_holds_a_seed_of_the_live_round() {
    for mut game in games(6) {
        while !game.table.status.is_over() {
            let live_seed =
                serde_json::to_string(&game.seeds.round(game.table.rules().round()).unwrap());
            let viewers = [Viewer::Seat(0), Viewer::Spectator];
            let shown = (
                viewers.map(|viewer| game.table.rules().view(viewer)),
                &game.log.last().unwrap().events,
            );
            assert!(
                !serde_json::to_string(&shown)
                    .unwrap()
                    .contains(&live_seed.unwrap())
            );
            game.advance();
        }
    }
}

#[test]
fn memory_hides_the_layout_of_the_cards_that_are_down() {
    let options = GameOptions::Memory {
        memory: memory::Options::default(),
    };
    let flip = |index| Action::Flip {
        index,
        client_seed: None,
    };
    let mut views = std::collections::BTreeMap::new();
    // Sixty layouts share eight first symbols. Whatever else differs must not show.
    for mut game in (0..60).map(|seed| Trial::new(options, seed)) {
        game.apply(0, Source::Player, flip(5)).unwrap();
        let events = serde_json::to_string(&game.log[1].events).unwrap();
        let view = game.table.rules().view(Viewer::Seat(0));
        let seen = (view, game.apply(0, Source::Player, flip(5)));
        assert_eq!(views.entry(events).or_insert(seen.clone()), &seen);
    }
    assert!(views.len() <= 8);
}

#[test]
fn memory_is_cancelled_at_its_move_limit() {
    let mut game = Trial::new(
        GameOptions::Memory {
            memory: memory::Options::default(),
        },
        1,
    );
    // Of three cards, at most two match, so some two can be flipped for ever.
    let flip = |game: &mut Trial, index| {
        game.apply(
            0,
            Source::Player,
            Action::Flip {
                index,
                client_seed: None,
            },
        )
    };
    flip(&mut game, 0).unwrap();
    let mut probe = Trial::new(game.table.setup().options, 1);
    flip(&mut probe, 0).unwrap();
    flip(&mut probe, 1).unwrap();
    let other = if probe.log[2].events[1].kind == (EventKind::Missed { indexes: [0, 1] }) {
        1
    } else {
        2
    };
    for index in [other, 0]
        .into_iter()
        .cycle()
        .take(memory::MAX_MOVES as usize - 1)
    {
        flip(&mut game, index).unwrap();
    }
    assert_eq!(
        (game.table.status, game.effects.len()),
        (Status::Cancelled, 0)
    );
}

#[test]
fn san_gong_finishes_after_its_last_round() {
    let san_gong = san_gong::Options {
        rules: san_gong::Rules::Classic,
        seats: 1,
    };
    let mut game = Trial::new(GameOptions::SanGong { san_gong }, 1);
    for round in 1..=san_gong::MAX_ROUNDS {
        let bet = Action::Bet {
            amount: 10,
            round: Some(round),
            client_seed: None,
        };
        game.apply(0, Source::Player, bet).unwrap();
    }
    assert_eq!(game.table.status, Status::Finished);
}

#[test]
fn a_full_log_refuses_toggles_but_lets_the_game_end() {
    let mut game = Trial::new(dou_dizhu_options(0), 0);
    while game.table.rules().is_seating() {
        game.advance();
    }
    let mut toggles = [true, false].into_iter().cycle();
    let refusal = toggles.find_map(|enabled| {
        game.apply(0, Source::Player, Action::Autoplay { enabled })
            .err()
    });
    assert_eq!(refusal.unwrap().code, crate::error::Code::LogFull);
    while !game.table.status.is_over() {
        game.advance();
    }
    assert!(game.table.version <= MAX_LOG_ENTRIES);
}

#[test]
fn start_fills_the_free_seats_with_bots_and_deals_if_all_are_ready() {
    let mut game = Trial::new(dou_dizhu_options(0), 0);
    game.apply(1, Source::Player, Action::Ready { client_seed: None })
        .unwrap();
    game.apply(0, Source::Player, Action::Leave).unwrap();
    game.apply(2, Source::Player, Action::Leave).unwrap();
    assert_eq!((game.table.status, game.table.host), (Status::Waiting, 1));
    game.apply(1, Source::Player, Action::Start).unwrap();
    let bots: Vec<_> = game
        .table
        .seats
        .taken()
        .map(|(_, seat)| seat.bot())
        .collect();
    assert_eq!(bots, [Some(BotLevel::Medium), None, Some(BotLevel::Medium)]);
    assert!(!game.table.rules().is_seating());
}

impl Table {
    pub fn game_mut(&mut self) -> &mut GameState {
        &mut self.game
    }
}
