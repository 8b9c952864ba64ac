//! What every level must do, and the positions that `medium` and `hard` must get right.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    hard::{deals::Dealer, tells::Tells},
    playout::{Deal, Playout},
    *,
};
use crate::games::dou_dizhu::moves;

const LEVELS: [BotLevel; 3] = [BotLevel::Easy, BotLevel::Medium, BotLevel::Hard];
const SKILLED: [BotLevel; 2] = [BotLevel::Medium, BotLevel::Hard];

fn ranks(text: &str) -> Ranks {
    text.parse().unwrap()
}

/// Seat 0 is the landlord. `turns` are separated by spaces, with `-` for a pass.
fn playing(hand: &str, turns: &str) -> Position {
    let plays: Vec<_> = turns
        .split_whitespace()
        .map(|turn| turn.replace('-', ""))
        .collect();
    let notation = Notation {
        seat: plays.len() % 3,
        hand: hand.into(),
        kitty: String::new(),
        plays,
    };
    notation.position().unwrap()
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

/// The landlord's leads until it is out, while the peasants pass.
fn leads_unopposed(level: BotLevel, hand: &str, turns: &str) -> Vec<String> {
    let (mut hand, mut turns, mut leads) = (ranks(hand), turns.to_owned(), Vec::new());
    while !hand.is_empty() {
        let position = playing(&hand.to_string(), &turns);
        if level == BotLevel::Medium {
            assert_eq!(hints(&position)[0], choose(level, &position, 1));
        }
        let lead = played(level, &position);
        hand -= ranks(&lead);
        turns += &format!(" {lead} - -");
        leads.push(lead);
    }
    leads
}

#[test]
fn a_forced_win_takes_every_sure_doubling() {
    for (hand, turns, bombs) in [
        ("992222", "3456789TJQKA - - B - - 3 - -", &["2222"][..]),
        ("92222R", "3456789TJQKA - - B - - 3 - -", &["2222"]),
        ("42222BR", "3456789TJQKA - -", &["2222", "BR"]),
        ("33334444", "56789TJQKA - - 2 B R - -", &["3333", "4444"]),
    ] {
        for level in SKILLED {
            let leads = leads_unopposed(level, hand, turns);
            let all_played = bombs.iter().all(|bomb| leads.contains(&bomb.to_string()));
            assert!(all_played, "{level:?} played {hand} as {leads:?}");
        }
    }
}

#[test]
fn a_sure_win_is_not_risked_for_a_doubling() {
    let rocket_is_out = playing("992222", "3456789TJQKA - - 3 - -");
    assert_plays(&SKILLED, &rocket_is_out, "992222");
    let two_low_solos = playing("452222", "3456789TJQKA - - B - - 3 - -");
    assert_plays(&SKILLED, &two_low_solos, "452222");
}

#[test]
fn medium_opens_low_and_keeps_its_bomb_to_win_the_lead_back() {
    for (hand, bomb) in [
        ("33444599TTJJQQQKKKBR", "BR"),
        ("34445TTJJQQKKAA2222R", "2222"),
        ("3456799TTJJQQKK222BR", "BR"),
    ] {
        let leads = leads_unopposed(BotLevel::Medium, hand, "");
        let is_low = leads[0].chars().all(|card| "34567".contains(card));
        assert!(is_low, "{leads:?}");
        assert!(leads.contains(&bomb.to_owned()), "{leads:?}");
    }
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

fn seeded(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn play_deal(seed: u64, decide: impl FnMut(&Position, &Playout) -> Choice) {
    arena::play_cards(Deal::random(&mut seeded(seed)), decide);
}

#[test]
fn hints_are_exactly_the_legal_turns_and_the_bots_choose_among_them() {
    for seed in 0..40 {
        play_deal(seed, |position, game| {
            let target = game.layout.target();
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

#[test]
fn hard_plays_only_legal_turns() {
    play_deal(1, |position, _| {
        let choice = choose(BotLevel::Hard, position, 1);
        assert!(
            hints(position).contains(&choice),
            "{choice:?} in {position:?}"
        );
        choice
    });
}

#[test]
fn imagined_deals_fit_everything_that_the_seat_has_seen() {
    let (rng, tells) = (&mut seeded(1), Tells::zero());
    for seed in 0..4 {
        play_deal(seed, |position, game| {
            let view = game.view();
            let imagined = Dealer::new(&view, &tells, [0.0; 3], rng).deal(rng).hands;
            assert_eq!(imagined[position.seat], position.hand);
            assert_eq!(imagined.map(Ranks::len), game.hands.map(Ranks::len));
            assert_eq!(
                imagined[0] + imagined[1] + imagined[2],
                view.hand + view.unseen
            );
            assert!(imagined[Role::Landlord.index()].contains(game.layout.kitty));
            choose(BotLevel::Medium, position, seed)
        });
    }
}

#[test]
fn a_seat_that_bid_high_is_imagined_with_better_cards() {
    let rng = &mut seeded(1);
    let game = Playout::new(Deal::random(rng));
    let mut mean_strength = |shown| {
        let mut dealer = Dealer::new(&game.view(), &Tells::zero(), [0.0, shown, 0.0], rng);
        (0..100)
            .map(|_| medium::strength(dealer.deal(rng).hands[1]))
            .sum::<f32>()
            / 100.0
    };
    assert!(mean_strength(1.2) > mean_strength(-0.6) + 0.5);
}

#[test]
fn medium_wins_most_games_against_easy() {
    let rng = &mut seeded(1);
    let wins: f64 = (0..200)
        .map(|_| arena::duel(BotLevel::Medium, BotLevel::Easy, rng).wins)
        .sum();
    assert!(wins / 200.0 > 0.65, "{wins} of 200");
}

/// Equal players would win 0.5, give or take 0.035 over this many deals.
#[test]
fn hard_wins_most_games_against_medium() {
    let duel = |seed| arena::duel(BotLevel::Hard, BotLevel::Medium, &mut seeded(seed)).wins;
    let wins: f64 = std::thread::scope(|scope| {
        let halves = [0..30, 30..60].map(|seeds| scope.spawn(move || seeds.map(duel).sum::<f64>()));
        halves.into_iter().map(|half| half.join().unwrap()).sum()
    });
    assert!(wins / 60.0 > 0.58, "{wins} of 60");
}
