//! What must hold across the whole list. A clash of boards fails the build.

use crate::{
    engine::{Board, Listed, Ranking},
    games::LIST,
};

const _: () = check(LIST);

const fn check(games: &[Listed]) {
    if let [game, later @ ..] = games {
        check_boards(game.boards, later);
        check(later);
    }
}

const fn check_boards(boards: &[Board], other_games: &[Listed]) {
    if let [board, later @ ..] = boards {
        assert!(
            !matches!(board.ranking, Ranking::Chips),
            "no game may rank chips"
        );
        check_apart(board, &[Board::CHIPS], false);
        check_apart(board, later, true);
        let mut others = other_games;
        while let [other, rest @ ..] = others {
            check_apart(board, other.boards, false);
            others = rest;
        }
        check_boards(later, other_games);
    }
}

const fn check_apart(board: &Board, others: &[Board], are_of_its_game: bool) {
    if let [other, later @ ..] = others {
        assert!(board.number != other.number, "two boards have one number");
        assert!(
            !board.name.eq_ignore_ascii_case(other.name),
            "two boards have one name"
        );
        let is_twin =
            board.ranking as u8 == other.ranking as u8 && !matches!(board.ranking, Ranking::Best);
        assert!(
            !(are_of_its_game && is_twin),
            "a game has two boards of winnings or of ratings"
        );
        check_apart(board, later, are_of_its_game);
    }
}

#[cfg(test)]
mod tests {
    use clap::Command;
    use serde_json::json;

    use crate::{
        catalog::GameKind,
        engine::{Action, Seating, Shape, TableEvent, trial::Trial},
    };

    #[test]
    fn every_game_has_the_properties_of_one_with_its_default_options() {
        for game in GameKind::all() {
            let settings = Command::new("").args((game.settings)());
            let settings = settings.get_matches_from([""]);
            let options = (game.options_for)(json!({}), &settings, true).unwrap();
            let open = |_| (game.open_table)(&options, Seating::Matchmaking, true).unwrap();
            Trial::check_tables(game.listed(), 2, open);
        }
    }

    #[test]
    fn no_game_takes_a_name_that_is_the_tables_or_another_games() {
        let table_events = Shape::all_of::<TableEvent>();
        let mut named = std::collections::BTreeMap::new();
        for game in GameKind::all() {
            assert!(
                GameKind::named(game.name) == Some(game),
                "{game} is listed twice"
            );
            let schemas = game.schemas();
            for shape in &schemas.moves {
                let sent = json!({"type": shape.name, "enabled": true, "reason": "operator", "player_id": uuid::Uuid::nil()});
                let action = serde_json::from_value(sent).unwrap();
                assert!(matches!(action, Action::Move(_)), "{game}: {}", shape.name);
            }
            for shape in &schemas.events {
                assert!(
                    table_events.iter().all(|ours| ours.name != shape.name),
                    "{game}: {}",
                    shape.name
                );
            }
            for (name, schema) in &schemas.named {
                assert_eq!(
                    *named.entry(name).or_insert(schema),
                    schema,
                    "{game}: {name}"
                );
            }
        }
    }
}
