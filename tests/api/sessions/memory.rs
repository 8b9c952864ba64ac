//! Memory: turns, scores, personal bests and boards.

use serde_json::{Value, json};

use super::{
    assert_audit_is_clean,
    client::{
        Table,
        action::{flip, leave},
        each, list, number, options, story,
    },
    on_board, start_server, wallet,
};

/// Lower is better.
fn result(game: &Value) -> (i64, i64) {
    (number(&game["moves"]), number(&game["elapsed_ms"]))
}

#[tokio::test]
async fn a_game_is_scored_and_the_best_one_is_on_the_board() {
    let server = start_server().await;
    let player = server.guest().await;
    let mut best: Option<((i64, i64), String)> = None;
    for _ in 0..3 {
        let table = Table::create(&player, json!({"game": "memory"})).await;
        let end = table.play_out().await;
        assert_eq!(story(&end), "flipped matched finished");
        let game = &end["memory"];
        assert_eq!(each(&game["cards"], "state"), json!(vec!["matched"; 16]));
        assert_eq!(game["matched_pairs"], 8);
        let (moves, elapsed_ms) = result(game);
        let score = 1000 - 15 * (moves - 8) - 5 * (elapsed_ms / 3000);
        assert_eq!(game["score"], score);

        let is_best = best.as_ref().is_none_or(|(best, _)| result(game) < *best);
        assert_eq!(game["personal_best"], is_best);
        assert_eq!(table.view().await["memory"], *game);
        if is_best {
            best = Some((result(game), table.id));
        }
    }
    let ((moves, elapsed_ms), session_id) = best.unwrap();
    let board = player.get("/v1/leaderboards/memory_4x4").await.expect(200);
    assert_eq!(board["total"], 1);
    assert_eq!(board["items"][0]["value"], moves);
    assert_eq!(board["items"][0]["elapsed_ms"], elapsed_ms);
    assert_eq!(board["items"][0]["session_id"], session_id);
    assert_eq!(wallet(&player).await, (1000, 0));
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn four_by_six_counts_as_six_by_four() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::memory(4, 6)).await;
    let end = table.play_out().await;
    assert_eq!(
        on_board(&table.player, "memory_6x4").await,
        end["memory"]["moves"]
    );
    assert_eq!(on_board(&table.player, "memory_4x4").await, Value::Null);
}

#[tokio::test]
async fn every_even_board_holds_each_symbol_twice_and_leaving_cancels_it() {
    let server = start_server().await;
    let player = server.guest().await;
    let sizes = (2..=8).flat_map(|rows| (2..=8).map(move |cols| (rows, cols)));
    for (rows, cols) in sizes.filter(|(rows, cols)| rows * cols % 2 == 0) {
        let table = Table::create(&player, options::memory(rows, cols)).await;
        table.act(flip(rows * cols - 1)).await;
        let end = table.act(leave()).await;
        assert_eq!(end["status"], "cancelled");
        assert_eq!(end["memory"].get("score"), None);

        let board = each(
            &table.replay().await["session"]["memory"]["cards"],
            "symbol",
        );
        let mut symbols: Vec<i64> = list(&board).iter().map(number).collect();
        symbols.sort_unstable();
        let pairs = (0..rows * cols).map(|card| card as i64 / 2);
        assert_eq!(symbols, pairs.collect::<Vec<_>>(), "{rows} × {cols}");
    }
    assert_eq!(on_board(&player, "memory_4x4").await, Value::Null);
}

#[tokio::test]
async fn a_miss_stays_up_until_the_next_flip_and_a_refused_flip_is_no_move() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::memory(8, 8)).await;
    assert_eq!(table.view().await["memory"].get("started_at"), None);
    let mut first = 0;
    let missed = loop {
        table.act(flip(first)).await;
        table
            .try_act(flip(first))
            .await
            .problem(422, "invalid_flip");
        let turn = table.act(flip(first + 1)).await;
        if story(&turn) == "flipped missed" {
            break turn;
        }
        first += 2;
    };
    let states = |session: &Value| {
        let states = each(&session["memory"]["cards"], "state");
        json!(list(&states)[first..first + 3])
    };
    assert_eq!(states(&missed), json!(["up", "up", "hidden"]));
    assert_eq!(missed["events"][1]["indexes"], json!([first, first + 1]));
    assert_eq!(missed["memory"]["moves"], first + 2);
    assert_eq!(
        missed["memory"]["started_at"],
        table.since(1).await["events"][0]["at"]
    );

    let mut session = table.act(flip(first + 1)).await;
    assert_eq!(states(&session), json!(["hidden", "up", "hidden"]));
    while story(&session) != "flipped matched" {
        session = table.act(table.choose(&session).await).await;
    }
    let matched = number(&session["events"][1]["indexes"][0]) as usize;
    let refused = table.try_act(flip(matched)).await;
    assert!(refused.problem(422, "invalid_flip").contains("matched"));
    assert_eq!(table.play_out().await["memory"]["matched_pairs"], 32);
}
