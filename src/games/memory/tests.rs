use std::collections::BTreeMap;

use super::{results::score, review::Lapse, *};
use crate::engine::{Reviewed, Rules, Status, Viewer, trial::Trial};

fn flip(index: i64) -> Move {
    Move::Flip {
        index,
        client_seed: None,
    }
}

#[test]
fn the_score_at_its_edges() {
    assert_eq!(score(16, 8, 0), 880);
    assert_eq!(score(16, 8, 2_999), 880);
    assert_eq!(score(16, 8, 3_000), 875);
    assert_eq!(score(8, 8, 0), 1000);
    assert_eq!(score(2, 8, 0), 1000);
    assert_eq!(score(74, 8, 5_999), 5);
    assert_eq!(score(74, 8, 6_000), 0);
    assert_eq!(score(MAX_MOVES, 2, i64::MAX), 0);
}

#[test]
fn only_even_boards_of_two_to_eight_are_laid() {
    let sizes = (0..=255).flat_map(|rows| {
        (0..=255).map(move |cols| Options {
            rows,
            cols,
            seats: None,
        })
    });
    assert_eq!(
        sizes.filter(|size| Memory::new(*size).is_ok()).count(),
        7 * 7 - 3 * 3
    );
}

#[test]
fn small_boards_have_the_properties_of_a_game() {
    Trial::check_properties::<Memory>(|seed| Options {
        rows: 2 + (seed % 2) as u8,
        cols: 4,
        seats: Some(1 + (seed % 4) as u8),
    });
}

#[test]
fn the_layout_of_the_cards_that_are_down_is_hidden() {
    let mut views = BTreeMap::new();
    // Sixty layouts share eight first symbols. Whatever else differs must not show.
    for mut trial in (0..60).map(|seed| Trial::new::<Memory>(Options::default(), seed)) {
        trial.make(0, &flip(5)).unwrap();
        let events = crate::json::text(&trial.log[1].events);
        let view = trial.table.game_mut::<Memory>().view(Viewer::Seat(0));
        let seen = (view, trial.make(0, &flip(5)));
        assert_eq!(views.entry(events).or_insert(seen.clone()), &seen);
    }
    assert!(views.len() <= 8);
}

#[test]
fn a_game_is_cancelled_at_its_move_limit() {
    let mut trial = Trial::new::<Memory>(Options::default(), 1);
    trial.make(0, &flip(0)).unwrap();
    // Of three cards, at most two match, so some two can be flipped for ever.
    let symbols = &trial.table.game_mut::<Memory>().symbols;
    let other = if symbols[0] == symbols[1] { 2 } else { 1 };
    for index in [other, 0].into_iter().cycle().take(MAX_MOVES as usize - 1) {
        trial.make(0, &flip(index)).unwrap();
    }
    assert_eq!(
        (trial.table.status(), trial.effects.len()),
        (Status::Cancelled, 0)
    );
}

#[test]
fn a_review_marks_only_the_flips_that_forgot_a_card() {
    let mut trial = Trial::new::<Memory>(Options::default(), 1);
    trial.make(0, &flip(0)).unwrap();
    let symbols = trial.table.game_mut::<Memory>().symbols.clone();
    let pair = |symbol: u8| {
        [0, 1].map(|nth| {
            (0..16)
                .filter(|at| symbols[*at as usize] == symbol)
                .nth(nth)
                .unwrap()
        })
    };
    let [a, b, c] = [0, 1, 2].map(|offset| pair((symbols[0] + offset) % 8));
    // The first flip was a[0].
    let script = [
        (b[0], None),
        (a[1], None),
        (c[0], Some((Lapse::MissedPair, a[0]))),
        (b[0], Some((Lapse::SeenBefore, b[0]))),
        (c[0], Some((Lapse::SeenBefore, c[0]))),
        (a[0], None),
        (a[1], None),
        (b[1], None),
        (b[0], None),
    ];
    for (index, _) in script {
        trial.make(0, &flip(index)).unwrap();
    }
    let flips = trial.table.game_mut::<Memory>().review(&trial.log).flips;
    let marks = flips[1..]
        .iter()
        .map(|flip| flip.verdict.zip(flip.forgot_index.map(i64::from)));
    assert_eq!(Vec::from_iter(marks), script.map(|(_, mark)| mark));
}
