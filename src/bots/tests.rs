//! What every level must do, and the positions that `medium` and `hard` must get right.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    playout::{Deal, Playout},
    *,
};
use crate::games::dou_dizhu::{Play, moves};

const LEVELS: [BotLevel; 3] = [BotLevel::Easy, BotLevel::Medium, BotLevel::Hard];
const SKILLED: [BotLevel; 2] = [BotLevel::Medium, BotLevel::Hard];

fn ranks(text: &str) -> Ranks {
    text.parse().unwrap()
}

/// Seat 0 is the landlord. `turns` are separated by spaces, with `-` for a pass.
fn playing(hand: &str, turns: &str) -> Position {
    let read = |turn| (turn != "-").then(|| Play::classify(ranks(turn)).unwrap());
    let turns: Vec<_> = turns.split_whitespace().map(read).collect();
    let (seat, kitty) = (turns.len() % 3, Ranks::EMPTY);
    let table = Table::after(kitty, &turns);
    assert_eq!(table.record(table.to_play).cards_left, hand.len());
    Position {
        seat,
        hand: ranks(hand),
        bids: Vec::new(),
        stage: Stage::Play {
            landlord: 0,
            kitty,
            turns,
        },
    }
}

fn played(level: BotLevel, position: &Position) -> String {
    match choose(level, position, 1) {
        Choice::Play(play) => play.ranks().to_string(),
        _ => "-".to_owned(),
    }
}

#[track_caller]
fn assert_plays(levels: &[BotLevel], position: &Position, expected: &str) {
    for level in levels {
        assert_eq!(played(*level, position), expected, "{level:?}");
    }
}

#[test]
fn a_peasant_feeds_a_partner_who_holds_one_card() {
    let position = playing(
        "4557799JJQQKK2",
        "3 - 5 - - 3456789TJQKA - - 666 888 TTT - -",
    );
    assert_plays(&SKILLED, &position, "4");
}

#[test]
fn no_low_solo_is_led_to_a_landlord_who_holds_one_card() {
    for hand in ["4667799JJQQKKAA", "456699JJQQKKAA2"] {
        let position = playing(hand, "3456789TJQKA - - 33344 - - 55 - 22 - -");
        for level in SKILLED {
            let lead = played(level, &position);
            assert!(
                lead != "4" && lead != "5",
                "{level:?} led {lead} from {hand}"
            );
        }
    }
}

#[test]
fn a_partner_is_not_bombed() {
    assert_plays(&LEVELS, &playing("344577779JJQKKAA2", "3 2"), "-");
    assert_plays(&LEVELS, &playing("34457799JJQKKAABR", "33 22"), "-");
}

#[test]
fn a_forced_win_is_taken() {
    assert_plays(
        &SKILLED,
        &playing("4BR", "3456789TJQKA - - 33355 - -"),
        "BR",
    );
    assert_plays(
        &SKILLED,
        &playing("522", "3456789TJQKA - - 3334 - - B - -"),
        "22",
    );
    assert_plays(
        &SKILLED,
        &playing("77R", "3456789TJQKA - - 3334 - - 5 K -"),
        "R",
    );
}

#[test]
fn medium_keeps_its_bomb_and_leaves_its_partner_alone() {
    let medium = [BotLevel::Medium];
    assert_plays(&medium, &playing("344577779JJQQKKAA", "22"), "-");
    assert_plays(&medium, &playing("344577789JJQKKAA2", "3 6"), "-");
}

#[test]
fn strong_hands_claim_and_weak_hands_pass() {
    let kitty = ranks("35K");
    let stages = [
        (vec![], Stage::Bid { highest: 0 }, Choice::Bid(3)),
        (
            vec![(2, Choice::Bid(2))],
            Stage::Bid { highest: 2 },
            Choice::Bid(3),
        ),
        (vec![], Stage::Call, Choice::Call),
        (vec![(2, Choice::Call)], Stage::Rob, Choice::Rob),
        (
            vec![(2, Choice::Bid(1))],
            Stage::Double { landlord: 2, kitty },
            Choice::Double,
        ),
    ];
    for (bids, stage, claim) in stages {
        for (hand, expected) in [
            ("6789TJQQAAA2222BR", claim),
            ("33445668899JQQK5J", Choice::Pass),
        ] {
            let position = Position {
                seat: 0,
                hand: ranks(hand),
                bids: bids.clone(),
                stage: stage.clone(),
            };
            assert!(hints(&position).contains(&Choice::Pass));
            for level in LEVELS {
                assert_eq!(
                    choose(level, &position, 1),
                    expected,
                    "{level:?} {hand} {stage:?}"
                );
            }
        }
    }
}

/// Plays a seeded deal, asking `decide` at each turn.
fn play_deal(seed: u64, mut decide: impl FnMut(&Position, &Playout) -> Choice) -> Role {
    let deal = Deal::random(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let (mut game, mut turns) = (Playout::new(deal, 0), Vec::new());
    loop {
        let view = game.view();
        let stage = Stage::Play {
            landlord: 0,
            kitty: deal.kitty,
            turns: turns.clone(),
        };
        let position = Position {
            seat: view.role.index(),
            hand: view.hand,
            bids: Vec::new(),
            stage,
        };
        let turn = match decide(&position, &game) {
            Choice::Play(play) => Some(play),
            _ => None,
        };
        turns.push(turn);
        game.take(turn);
        if let Some(winner) = game.table.winner() {
            return winner;
        }
    }
}

#[test]
fn hints_are_exactly_the_legal_turns_and_the_bots_choose_among_them() {
    for seed in 0..40 {
        play_deal(seed, |position, game| {
            let target = game.table.target();
            let mut legal: Vec<_> = moves::all(position.hand, target)
                .into_iter()
                .map(Choice::Play)
                .collect();
            legal.extend(target.map(|_| Choice::Pass));
            let hints = hints(position);
            assert_eq!(hints.len(), legal.len());
            assert!(legal.iter().all(|choice| hints.contains(choice)));
            assert_eq!(hints[0], choose(BotLevel::Medium, position, seed));
            let easy = choose(BotLevel::Easy, position, seed);
            assert!(legal.contains(&easy));
            if seed % 2 == 0 { easy } else { hints[0] }
        });
    }
}
