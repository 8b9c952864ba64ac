//! Whole games: the cards, the score, and what a seat must not learn.

use rand::seq::SliceRandom;
use serde_json::{Value, json};

use super::{
    Bidding, DouDizhu, Event, Move, Options, Phase, SEATS, cardplay::Cardplay, seat_bot::SeatBot,
};
use crate::{
    cards::{Card, CardSet},
    engine::{
        Action, AnyEvent, Bot, BotLevel, MAX_LOG_ENTRIES, Source, Status, Table, Viewer,
        trial::Trial,
    },
    error::Code,
};

fn state(table: &mut Table) -> &mut DouDizhu {
    table.game_mut()
}

fn options(seed: u64) -> Options {
    Options {
        stake: 10,
        bidding: [Bidding::Points, Bidding::Rob][seed as usize % 2],
        doubling: seed % 4 > 1,
    }
}

fn dealt(seed: u64) -> Trial {
    let mut trial = Trial::new::<DouDizhu>(options(seed), seed);
    while state(&mut trial.table).phase == Phase::Ready {
        trial.advance();
    }
    trial
}

fn is_deal(event: &AnyEvent) -> bool {
    matches!(event.read(), Some(Event::Dealt { .. }))
}

fn cards(names: &str) -> Vec<Card> {
    names
        .split_whitespace()
        .map(|name| name.parse().unwrap())
        .collect()
}

/// Seat 0 is the landlord at a bid of 1 with these hands. Plays `turns`, with "" for a pass.
fn played(hands: [&str; SEATS], turns: &[&str]) -> Trial {
    let mut trial = dealt(0);
    let game = state(&mut trial.table);
    game.hands = hands.map(|hand| cards(hand).into_iter().collect());
    (game.phase, game.cardplay) = (Phase::Playing, Some(Cardplay::new(0)));
    for (turn, names) in turns.iter().enumerate() {
        let action = if names.is_empty() {
            Move::Pass
        } else {
            Move::Play {
                cards: cards(names),
            }
        };
        trial.make(turn % SEATS, &action).unwrap();
    }
    trial
}

fn view(table: &Table, viewer: Viewer) -> Value {
    json!(table.rules().view(viewer, None))
}

#[test]
fn every_card_is_in_exactly_one_place() {
    for mut trial in (0..60).map(dealt) {
        while !trial.table.status().is_over() {
            trial.advance();
            let game = state(&mut trial.table);
            let elsewhere = game
                .cardplay
                .as_ref()
                .map_or(game.kitty, Cardplay::played_cards);
            let mut all: Vec<Card> = game
                .hands
                .iter()
                .chain([&elsewhere])
                .flat_map(|set| set.iter())
                .collect();
            all.sort();
            assert_eq!(all, CardSet::ALL.to_vec());
        }
    }
}

#[test]
fn three_passed_deals_make_the_first_bidder_landlord() {
    for mut trial in (0..2).map(dealt) {
        let mut first_bidder = 0;
        for turn in 0..9 {
            let seat = trial.table.to_act()[0];
            first_bidder = if turn == 6 { seat } else { first_bidder };
            trial.make(seat, &Move::Pass).unwrap();
        }
        let events = trial.log.iter().flat_map(|entry| &entry.events);
        let deals: Vec<_> = events
            .filter(|event| event.seat == Some(0) && is_deal(event))
            .collect();
        assert!(deals.len() == 3 && deals[0] != deals[1] && deals[1] != deals[2]);
        let view = view(&trial.table, Viewer::Spectator);
        assert_eq!(
            (&view["landlord"], &view["multiplier"]),
            (&json!(first_bidder), &json!(1))
        );
        assert_eq!(view["card_counts"][first_bidder]["count"], 20);
    }
}

#[test]
fn bombs_and_springs_double_the_multiplier() {
    let outcome = |hands, turns| {
        let view = view(&played(hands, turns).table, Viewer::Spectator);
        json!([
            view["result"]["winner"],
            view["result"]["spring"],
            view["multiplier"],
            view["result"]["net"][0]["net"]
        ])
    };
    let hands = ["3S 4S", "5S 6S", "7S"];
    assert_eq!(
        outcome(hands, &["3S", "", "", "4S"]),
        json!(["landlord", true, 2, 40])
    );
    assert_eq!(
        outcome(hands, &["3S", "5S", "7S"]),
        json!(["peasants", true, 2, -40])
    );
    assert_eq!(
        outcome(hands, &["3S", "5S", "", "", "6S"]),
        json!(["peasants", true, 2, -40])
    );
    let hands = ["3S 9S 4S", "5S TS", "7S"];
    assert_eq!(
        outcome(hands, &["3S", "5S", "", "9S", "TS"]),
        json!(["peasants", false, 1, -20])
    );
    let hands = ["3S BJ RJ", "5S 5H 5C 5D 6S", "7S"];
    let bombs = view(
        &played(hands, &["3S", "5S 5H 5C 5D", "", "BJ RJ"]).table,
        Viewer::Spectator,
    );
    assert_eq!(
        json!([bombs["multiplier"], bombs["result"]["bombs"]]),
        json!([4, 2])
    );
}

#[test]
fn each_wrong_play_has_its_own_code() {
    let refusal = |turns: &[&str], seat, action| {
        let mut trial = played(["2S 2H 3S", "2C 2D 4S 5S", "7S"], turns);
        trial.make(seat, &action).unwrap_err().code
    };
    let play = |names| Move::Play {
        cards: cards(names),
    };
    assert_eq!(refusal(&[], 0, Move::Pass), Code::MustLead);
    assert_eq!(refusal(&["2S 2H", "", ""], 0, Move::Pass), Code::MustLead);
    assert_eq!(refusal(&[], 0, play("3H")), Code::CardsNotInHand);
    assert_eq!(refusal(&[], 0, play("2S 3S")), Code::NotAPlay);
    assert_eq!(refusal(&[], 1, play("4S")), Code::NotYourTurn);
    assert_eq!(refusal(&["2S 2H"], 1, play("2C 2D")), Code::DoesNotBeat);
    assert_eq!(refusal(&[], 0, Move::Bid { points: 3 }), Code::WrongPhase);
}

/// The same table, but for what `seat` cannot see: other hands, the kitty and undeclared doubles.
fn with_secrets_swapped(trial: &mut Trial, seat: usize) -> Table {
    let mut table = trial.table.clone();
    let game = state(&mut table);
    let shown_kitty = game.cardplay.as_ref().map(|_| game.kitty);
    let others = game
        .hands
        .iter_mut()
        .enumerate()
        .filter(|(other, _)| *other != seat);
    let mut places: Vec<&mut CardSet> = others.map(|(_, hand)| hand).collect();
    places.extend(shown_kitty.is_none().then_some(&mut game.kitty));
    let hidden = |place: CardSet| place - shown_kitty.unwrap_or_default();
    let mut pile: Vec<Card> = places
        .iter()
        .flat_map(|place| hidden(**place).iter())
        .collect();
    pile.shuffle(&mut trial.rng);
    for place in places {
        let swapped: CardSet = pile.drain(..hidden(*place).len()).collect();
        *place = (*place - hidden(*place)) | swapped;
    }
    if game.phase == Phase::Doubling {
        for other in (0..SEATS).filter(|other| *other != seat) {
            game.doubles[other] = game.doubles[other].map(|doubles| !doubles);
        }
    }
    table
}

#[test]
fn nothing_that_a_seat_is_told_depends_on_what_it_cannot_see() {
    for mut trial in (0..8).map(dealt) {
        while !trial.table.status().is_over() {
            for seat in 0..SEATS {
                let tables = [trial.table.clone(), with_secrets_swapped(&mut trial, seat)];
                let actions = trial.candidates(seat);
                let [real, swapped] = tables.map(|table| told(&trial, table, seat, &actions));
                assert_eq!(real, swapped);
            }
            trial.advance();
        }
    }
}

/// A seat's view with its card counter, a spectator's, its hints, and the answer to each action.
fn told(trial: &Trial, mut table: Table, seat: usize, actions: &[Action]) -> Value {
    let bot = SeatBot::new(state(&mut table), seat).unwrap();
    let hints = table
        .is_turn_of(seat)
        .then(|| bot.hints().collect::<Vec<_>>());
    let answer = |action: &Action| {
        match table.clone().apply(
            trial.input(seat, Source::Player, action.clone()),
            &trial.seeds,
        ) {
            Err(refusal) => json!([refusal.code, refusal.detail]),
            Ok(applied) => {
                let events = applied.into_iter().flat_map(|(entry, _)| entry.events);
                // These two are where the rules themselves turn a secret up.
                let reveals = |event: &AnyEvent| {
                    matches!(
                        event.read(),
                        Some(Event::LandlordChosen { .. } | Event::Doubled)
                    )
                };
                let seen = events
                    .filter(|event| event.is_visible_to(Viewer::Seat(seat)) && !reveals(event));
                json!(seen.collect::<Vec<_>>())
            }
        }
    };
    json!({
        "view": view(&table, Viewer::Seat(seat)),
        "spectator": view(&table, Viewer::Spectator),
        "allowed": table.allowed(seat),
        "hints": format!("{bot:?} {hints:?}"),
        "answers": actions.iter().map(answer).collect::<Vec<_>>(),
    })
}

#[test]
fn a_deal_is_shown_only_to_its_own_seat() {
    let trial = dealt(0);
    let events = &trial.log.last().unwrap().events;
    let hands_shown_to = |viewer| {
        let deals = events.iter().filter(|event| is_deal(event));
        deals
            .filter(|deal| deal.is_visible_to(viewer))
            .filter_map(|deal| deal.seat)
            .collect::<Vec<_>>()
    };
    assert_eq!(hands_shown_to(Viewer::Seat(1)), [1]);
    assert_eq!(hands_shown_to(Viewer::Spectator), [0; 0]);
    assert_eq!(hands_shown_to(Viewer::Replay), [0, 1, 2]);
}

#[test]
fn every_style_of_bidding_has_the_properties_of_a_game() {
    Trial::check_properties::<DouDizhu>(options);
}

#[test]
fn a_full_log_refuses_toggles_but_lets_the_game_end() {
    let mut trial = dealt(0);
    let mut toggles = [true, false].into_iter().cycle();
    let refusal = toggles.find_map(|enabled| {
        trial
            .apply(0, Source::Player, Action::Autoplay { enabled })
            .err()
    });
    assert_eq!(refusal.unwrap().code, Code::LogFull);
    while !trial.table.status().is_over() {
        trial.advance();
    }
    assert!(trial.table.version() <= MAX_LOG_ENTRIES);
}

#[test]
fn start_fills_the_free_seats_with_bots_and_deals_if_all_are_ready() {
    let mut trial = Trial::new::<DouDizhu>(options(0), 0);
    trial.make(1, &Move::Ready { client_seed: None }).unwrap();
    trial.apply(0, Source::Player, Action::Leave).unwrap();
    trial.apply(2, Source::Player, Action::Leave).unwrap();
    assert_eq!(
        (trial.table.status(), trial.table.host()),
        (Status::Waiting, 1)
    );
    trial.apply(1, Source::Player, Action::Start).unwrap();
    let seats = trial.table.seats().taken();
    let bots: Vec<_> = seats.map(|(_, seat)| seat.bot()).collect();
    assert_eq!(bots, [Some(BotLevel::Medium), None, Some(BotLevel::Medium)]);
    assert!(!trial.table.rules().is_seating());
}
